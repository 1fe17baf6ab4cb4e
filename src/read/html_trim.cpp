#include "read/html_trim.hpp"

#include <absl/strings/ascii.h>
#include <strings.h>

#include <algorithm>
#include <utility>

namespace zubda {
namespace {

constexpr std::size_t npos = std::string_view::npos;
/// Enough for a headline or a list of classes.
constexpr std::size_t longest_value = 400;

bool starts_with_tag(std::string_view text, std::string_view opening) {
  return text.size() > opening.size() &&
         strncasecmp(text.data(), opening.data(), opening.size()) == 0 &&
         (text[opening.size()] == '>' || absl::ascii_isspace(text[opening.size()]));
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
    const std::size_t end = pass_tag(start);
    if (end == npos || html_[end - 2] == '/') return end;
    if (starts_with_tag(rest, "<script")) return drop(end, find_tag("</script", end));
    if (starts_with_tag(rest, "<style")) return drop(end, find_tag("</style", end));
    return end;
  }

  std::size_t pass_tag(std::size_t at) {
    for (char before = 0; at < html_.size(); ++at) {
      const char byte = html_[at];
      if (byte == '>') return at + 1;
      if (before == '=' && (byte == '"' || byte == '\'')) {
        const std::size_t start = at + 1;
        at = html_.find(byte, start);
        if (at == npos) break;
        if (at - start > longest_value) shorten_value(start, at);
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
    while (at != npos && !starts_with_tag(html_.substr(at), opening)) at = html_.find('<', at + 1);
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
