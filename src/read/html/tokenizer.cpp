// HTML's tags and text, as in the WHATWG HTML Standard, section 13.2.5. libxml2 knows only HTML 4,
// and Gumbo takes three times as long as the whole reader, and quadratic time on unclosed tags.

#include <absl/strings/ascii.h>

#include <algorithm>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "read/html/open_elements.hpp"
#include "read/html/references.hpp"
#include "read/limits.hpp"
#include "read/markup.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

/// What follows a start tag.
enum class Content : std::uint8_t { markup, only_text, unread };

Content content_of(std::string_view name) {
  static const NameTable<Content> contents(
      Content::markup, {{Content::only_text, "title textarea xmp"},
                        {Content::unread, "script style iframe noembed noframes"}});
  return contents[name];
}

bool is_html_space(char byte) { return static_cast<unsigned char>(byte) <= ' '; }
bool ends_tag_name(char byte) { return is_html_space(byte) || byte == '>' || byte == '/'; }

class HtmlTokenizer {
 public:
  HtmlTokenizer(std::string_view html, MarkupHandler& handler)
      : html_(html), handler_(handler), elements_(handler) {}

  void run() {
    while (at_ < html_.size()) {
      std::size_t end = find("<", at_);
      while (end < html_.size() && !opens_markup(end)) end = find("<", end + 1);
      pass_text(end);
      if (at_ < html_.size()) pass_markup();
    }
    elements_.close_all();
  }

 private:
  /// The end of the page if it is not there.
  std::size_t find(std::string_view what, std::size_t from) const {
    return std::min(what.size() == 1 ? html_.find(what[0], from) : html_.find(what, from),
                    html_.size());
  }
  char byte_at(std::size_t at) const { return at < html_.size() ? html_[at] : '\0'; }
  bool has(std::string_view what, std::size_t at) const {
    return at <= html_.size() && html_.substr(at).starts_with(what);
  }
  bool has_tag_name(std::string_view name, std::size_t at) const {
    return at + name.size() < html_.size() && ends_tag_name(html_[at + name.size()]) &&
           std::ranges::equal(html_.substr(at, name.size()), name, {}, absl::ascii_tolower);
  }

  template <typename Test>
  std::string_view take_until(const Test& is_end) {
    const std::size_t start = at_;
    while (at_ < html_.size() && !is_end(html_[at_])) ++at_;
    return html_.substr(start, at_ - start);
  }
  void skip_spaces() {
    take_until([](char byte) { return !is_html_space(byte); });
  }

  bool opens_markup(std::size_t at) const {
    const char next = byte_at(at + 1);
    return absl::ascii_isalpha(next) || next == '/' || next == '!' || next == '?';
  }

  void pass_text(std::size_t end) {
    const std::string_view text = html_.substr(at_, end - at_);
    at_ = end;
    if (text.find('&') != std::string_view::npos) {
      handler_.text(resolve_references(text));
    } else if (!text.empty()) {
      handler_.text(text);
    }
  }

  void pass_markup() {
    const bool is_end_tag = byte_at(at_ + 1) == '/';
    if (absl::ascii_isalpha(byte_at(at_ + (is_end_tag ? 2 : 1)))) {
      at_ += is_end_tag ? 2 : 1;
      pass_tag(is_end_tag);
    } else if (has("<!--", at_)) {
      std::size_t end = find("--", at_ + 2);
      while (end < html_.size() && !has("-->", end) && !has("--!>", end)) end = find("--", end + 1);
      at_ = find(">", end) + 1;
    } else if (constexpr std::string_view cdata = "<![CDATA["; has(cdata, at_) && has("<?xml", 0)) {
      const std::size_t start = at_ + cdata.size();
      const std::size_t end = find("]]>", start);
      handler_.text(html_.substr(start, end - start));
      at_ = find(">", end) + 1;
    } else {
      at_ = find(">", at_) + 1;
    }
  }

  void pass_tag(bool is_end_tag) {
    attributes_.clear();
    lowered_.clear();
    const std::string_view name = in_lower_case(take_until(ends_tag_name));
    // Browsers ignore the slash of <div/>, but XHTML needs it, and HTML's authors mean it.
    bool is_empty = false;
    for (skip_spaces(); at_ < html_.size() && html_[at_] != '>'; skip_spaces()) {
      is_empty = html_[at_] == '/';
      if (is_empty) {
        ++at_;
      } else {
        read_attribute();
      }
    }
    if (at_++ >= html_.size()) return;
    if (is_end_tag) return elements_.end_tag(name);
    elements_.start_tag({name, attributes_}, is_empty);
    const Content content = is_empty ? Content::markup : content_of(name);
    if (content == Content::only_text) pass_text(find_end_tag(name));
    if (content != Content::unread) return;
    const std::size_t start = std::exchange(at_, find_end_tag(name));
    if (name == "style") handler_.style_sheet(html_.substr(start, at_ - start));
  }

  void read_attribute() {
    const std::size_t start = at_++;
    take_until([](char byte) { return ends_tag_name(byte) || byte == '='; });
    Attribute attribute{in_lower_case(html_.substr(start, at_ - start)), {}};
    skip_spaces();
    if (byte_at(at_) == '=') {
      ++at_;
      skip_spaces();
      if (byte_at(at_) == '"' || byte_at(at_) == '\'') {
        const std::size_t end = find(html_.substr(at_, 1), at_ + 1);
        attribute.value = html_.substr(at_ + 1, end - at_ - 1);
        at_ = std::min(end + 1, html_.size());
      } else {
        attribute.value = take_until([](char byte) { return is_html_space(byte) || byte == '>'; });
      }
    }
    attributes_.push_back(attribute);
    check_attributes(attributes_.size());
  }

  std::string_view in_lower_case(std::string_view name) {
    if (std::ranges::none_of(name, absl::ascii_isupper)) return name;
    return lowered_.emplace_back(absl::AsciiStrToLower(std::string(name)));
  }

  /// Between <!-- and -->, a script may write the two tags of another.
  std::size_t find_end_tag(std::string_view name) const {
    std::size_t comment_end = 0;
    bool in_inner_script = false;
    for (std::size_t at = find("<", at_); at < html_.size(); at = find("<", at + 1)) {
      in_inner_script &= at < comment_end;
      if (byte_at(at + 1) == '/' && has_tag_name(name, at + 2)) {
        if (!in_inner_script) return at;
        in_inner_script = false;
      } else if (name == "script" && at < comment_end) {
        in_inner_script |= has_tag_name(name, at + 1);
      } else if (name == "script" && has("<!--", at)) {
        comment_end = at < next_comment_end_ ? next_comment_end_ : find("-->", at + 2);
        next_comment_end_ = comment_end;
      }
    }
    return html_.size();
  }

  std::string_view html_;
  MarkupHandler& handler_;
  OpenElements elements_;
  std::size_t at_ = 0;
  /// Remembered, so that scripts whose comments never end do not each search the whole page.
  mutable std::size_t next_comment_end_ = 0;
  std::vector<Attribute> attributes_;
  /// The names of the current tag that had capitals.
  std::deque<std::string> lowered_;
};

}  // namespace

void parse_html(std::string_view html, MarkupHandler& handler) {
  HtmlTokenizer(html, handler).run();
}

}  // namespace zubda
