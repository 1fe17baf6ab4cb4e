#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/formats.hpp"
#include "read/html/page.hpp"

namespace zubda {
namespace {

/// The name after `key`, as in `text/html; charset=utf-8`.
std::string name_after(std::string_view key, std::string_view text) {
  const std::string lower = absl::AsciiStrToLower(std::string(text));
  const std::size_t found = lower.find(key);
  if (found == std::string::npos) return "";
  const std::size_t start = lower.find_first_not_of(" =\"'", found + key.size());
  if (start == std::string::npos) return "";
  return lower.substr(start, lower.find_first_of(" ;\"'", start) - start);
}

struct CharsetFinder final : MarkupHandler {
  std::string charset;

  void open(const Tag& tag) override {
    if (tag.name != "meta" || !charset.empty()) return;
    charset = name_after("", tag["charset"]);
    if (charset.empty() && !tag["http-equiv"].empty())
      charset = name_after("charset", tag["content"]);
  }
};

/// Browsers read these labels as the wider encodings that pages really use under them.
std::string as_browsers_read(const std::string& label) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> wider{{
      {"iso-8859-1", "windows-1252"},
      {"latin1", "windows-1252"},
      {"us-ascii", "windows-1252"},
      {"iso-8859-9", "windows-1254"},
      {"tis-620", "windows-874"},
      {"gb2312", "gb18030"},
      {"gbk", "gb18030"},
      {"euc-kr", "windows-949"},
      {"utf-16", "utf-8"},
  }};
  for (const auto& [narrow, wide] : wider) {
    if (label == narrow) return std::string(wide);
  }
  return label;
}

/// Empty if the page declares none that ICU knows.
std::string declared_encoding(std::string_view bytes) {
  std::string head(bytes.substr(0, 64 << 10));
  std::ranges::replace_if(head, [](char byte) { return !absl::ascii_isprint(byte); }, ' ');
  CharsetFinder finder;
  parse_html(head, finder);
  if (finder.charset.empty() && head.starts_with("<?xml"))
    finder.charset = name_after("encoding", head.substr(0, head.find('>')));
  const std::string encoding = as_browsers_read(finder.charset);
  return is_known_encoding(encoding) ? encoding : "";
}

/// Programs that save a page as UTF-8 leave its old declaration in place, and other encodings do
/// not pass for UTF-8 by chance. ISO 2022 does, but shows its escapes.
bool is_plainly_utf8(std::string_view bytes) {
  return !find_invalid_utf8(bytes) && bytes.find("\x1B$") == std::string_view::npos;
}

/// Pages cut their teasers in the middle of a character. More faults mean a false declaration.
bool is_nearly_utf8(std::string_view bytes) {
  constexpr int most_faults = 16;
  for (int faults = 0; faults <= most_faults; ++faults) {
    const auto fault = find_invalid_utf8(bytes);
    if (!fault) return true;
    bytes.remove_prefix(*fault + 1);
  }
  return false;
}

std::string decode_page(std::string bytes, const std::string& encoding) {
  if (!encoding.empty() || !marked_encoding(bytes).empty() || is_plainly_utf8(bytes))
    return decode(std::move(bytes), encoding);
  const std::string declared = declared_encoding(bytes);
  if (declared == "utf-8" && is_nearly_utf8(bytes)) return repair_utf8(std::move(bytes));
  return decode(std::move(bytes), declared);
}

}  // namespace

Document read_html(std::string bytes, const ReadOptions& options) {
  const Page page = parse_page(without_mark(decode_page(std::move(bytes), options.encoding)));
  Document article = extract_article(page);
  if (article.text.empty())
    throw Error("the page has no text; if scripts write it, save it from a browser");
  return article;
}

}  // namespace zubda
