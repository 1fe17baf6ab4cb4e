#include "read/posts/plain_text.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/decode.hpp"
#include "read/markup.hpp"

namespace zubda {
namespace {

class HtmlText : public MarkupHandler {
 public:
  void open(const Tag& tag) override {
    if (tag.name == "br") text_ += '\n';
    is_raised_ = tag.name == "sup";
    mark(tag.name);
  }

  void close(std::string_view name) override {
    is_raised_ = false;
    mark(name);
  }

  void text(std::string_view text) override { text_ += is_raised_ ? raised(text) : text; }

  std::string result() const { return std::string(trim(text_)); }

 private:
  void mark(std::string_view name) {
    constexpr auto blocks = std::to_array<std::string_view>(
        {"p", "div", "li", "blockquote", "pre", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"});
    // What is struck out must not read as said.
    if (name == "del" || name == "s") text_ += "~~";
    if (std::ranges::count(blocks, name) == 0) return;
    while (!text_.ends_with("\n\n")) text_ += '\n';
  }

  std::string text_;
  bool is_raised_ = false;
};

/// Only marks that can be nothing else go: a Markdown parser would make 234 of 2*3*4.
std::string without_markdown(std::string_view text) {
  constexpr std::size_t longest_span = 500;
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at, longest_span);
    if (rest.starts_with('\\') && rest.size() > 1 && absl::ascii_ispunct(rest[1])) {
      plain += text[++at];
    } else if (const std::size_t end = rest.starts_with("**") ? rest.find("**", 3) : rest.npos;
               end != rest.npos && rest[2] != ' ' && !is_word_char(char_before(text, at)) &&
               !is_word_char(char_at(text, at + end + 2))) {
      plain += rest.substr(2, end - 2);
      at += end + 1;
    } else if (const std::size_t label = rest.starts_with('[') ? rest.find(']') : rest.npos;
               label != rest.npos && rest.substr(label).starts_with("](http")) {
      (plain += rest.substr(1, label - 1)) += ' ';
      at += label;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

}  // namespace

std::string unescaped(std::string_view text) {
  static constexpr auto entities = std::to_array<std::pair<absl::string_view, absl::string_view>>(
      {{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#39;", "'"}});
  std::string plain(text);
  if (text.find('&') == std::string_view::npos) return plain;
  const auto marks = std::ranges::count_if(
      text, [](char byte) { return byte == '&' || byte == '<' || byte == '>'; });
  return absl::StrReplaceAll(entities, &plain) == marks ? plain : std::string(text);
}

std::string text_of_html(std::string_view html) {
  HtmlText text;
  parse_html(repair_utf8(std::string(html)), text);
  return text.result();
}

std::string text_of_reddit_post(std::string_view title, std::string_view body) {
  if (body == "[deleted]" || body == "[removed]") body = {};
  std::string markdown = unescaped(body);
  // Reddit's editor fills empty paragraphs with these.
  absl::StrReplaceAll({{"&#x200B;", ""}, {"&nbsp;", " "}, {"&#x20;", " "}}, &markdown);
  const std::string plain = without_markdown(trim(markdown));
  return unescaped(title) + (title.empty() || plain.empty() ? "" : "\n\n") + plain;
}

std::string text_of_facebook_bytes(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = next_char(text, at);
    if (code > 0xFF) return std::string(text);
    bytes += static_cast<char>(code);
  }
  return find_invalid_utf8(bytes) ? std::string(text) : bytes;
}

}  // namespace zubda
