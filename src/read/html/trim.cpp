#include "read/html/trim.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <utility>

namespace zubda {
namespace {

constexpr std::size_t npos = std::string_view::npos;
/// Enough for a headline or a list of classes.
constexpr std::size_t longest_value = 400;
constexpr std::array<std::string_view, 4> new_void_tags{"<wbr", "<source", "<track", "<embed"};

/// Whether `text` begins with this tag's name, in any case.
bool starts_with_name(std::string_view text, std::string_view name) {
  return text.size() > name.size() &&
         std::ranges::equal(text.substr(0, name.size()), name, {}, absl::ascii_tolower) &&
         (text[name.size()] == '>' || absl::ascii_isspace(text[name.size()]));
}

class Trimmer {
 public:
  explicit Trimmer(std::string_view html) : html_(html) {}

  std::string trim() && {
    for (std::size_t at = html_.find('<'); at != npos; at = html_.find('<', at)) at = pass(at);
    return std::move(kept_ += html_.substr(copied_));
  }

 private:
  /// The end of whatever opens with the '<' at `start`; npos if it has none.
  std::size_t pass(std::size_t start) {
    const std::string_view rest = html_.substr(start);
    if (rest.starts_with("<!--")) {
      const std::size_t end = html_.find("-->", start + 2);
      return end == npos ? npos : drop(start, end + 3);
    }
    if (rest.size() < 2 || !absl::ascii_isalpha(rest[1])) return start + 1;
    // libxml2 takes the void elements that HTML5 added for parents of whatever follows them.
    const bool is_void =
        std::ranges::any_of(new_void_tags, [&](auto name) { return starts_with_name(rest, name); });
    const std::size_t end = pass_tag(start, !is_void);
    if (end != npos && is_void) return drop(start, end);
    if (end == npos || html_[end - 2] == '/') return end;
    if (starts_with_name(rest, "<script")) return drop(end, find_tag("</script", end));
    if (starts_with_name(rest, "<style")) return drop(end, find_tag("</style", end));
    return end;
  }

  std::size_t pass_tag(std::size_t at, bool shorten) {
    for (char before = 0; at < html_.size(); ++at) {
      const char byte = html_[at];
      if (byte == '>') return at + 1;
      if (before == '=' && (byte == '"' || byte == '\'')) {
        const std::size_t start = at + 1;
        at = html_.find(byte, start);
        if (at == npos) break;
        if (shorten && at - start > longest_value) shorten_value(start, at);
      }
      if (!absl::ascii_isspace(byte)) before = byte;
    }
    return npos;
  }

  /// To whole words, or else to its first character, so that a link still has a target.
  void shorten_value(std::size_t start, std::size_t end) {
    const std::size_t space = html_.substr(start, longest_value).rfind(' ');
    drop(start + (space != npos ? space : absl::ascii_isascii(html_[start]) ? 1 : 0), end);
  }

  std::size_t find_tag(std::string_view opening, std::size_t at) const {
    at = html_.find('<', at);
    while (at != npos && !starts_with_name(html_.substr(at), opening)) at = html_.find('<', at + 1);
    return std::min(at, html_.size());
  }

  std::size_t drop(std::size_t start, std::size_t end) {
    kept_ += html_.substr(copied_, start - copied_);
    return copied_ = end;
  }

  std::string_view html_;
  std::string kept_;
  std::size_t copied_ = 0;
};

}  // namespace

std::string trim_html(std::string_view html) { return Trimmer(html).trim(); }

}  // namespace zubda
