#include "read/html/charset.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <utility>

#include "base/embedded.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/markup.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

/// The name after `key`, as in `text/html; charset=utf-8`.
std::string name_after(std::string_view key, std::string_view text) {
  const std::string lower = ascii_lower(text);
  const std::size_t found = lower.find(key);
  if (found == std::string::npos) return "";
  const std::size_t start = lower.find_first_not_of(" =\"'", found + key.size());
  if (start == std::string::npos) return "";
  return lower.substr(start, lower.find_first_of(" ;\"'", start) - start);
}

/// Browsers read many labels as the wider encodings that pages really use under them. Empty if
/// neither they nor ICU know the label.
std::string encoding_of_label(const std::string& label) {
  for (const auto line : split(find_embedded("data/html/encodings.txt").value_or(""), "\n")) {
    if (!line.starts_with('#') && is_among(label, line))
      return std::string(line.substr(0, line.find(' ')));
  }
  return !label.empty() && is_known_encoding(label) ? label : "";
}

struct CharsetFinder final : MarkupHandler {
  std::string charset;

  void open(const Tag& tag) override {
    if (tag.name != "meta" || !charset.empty()) return;
    charset = encoding_of_label(name_after("", tag["charset"]));
    if (charset.empty() && !tag["http-equiv"].empty())
      charset = encoding_of_label(name_after("charset", tag["content"]));
  }
};

std::string declared_encoding(std::string_view bytes) {
  constexpr std::size_t head_bytes = 64 << 10;
  std::string head(bytes.substr(0, head_bytes));
  std::ranges::replace_if(head, [](char byte) { return !absl::ascii_isprint(byte); }, ' ');
  CharsetFinder finder;
  parse_html(head, finder);
  if (!finder.charset.empty() || !head.starts_with("<?xml")) return finder.charset;
  return encoding_of_label(name_after("encoding", head.substr(0, head.find('>'))));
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

/// The one encoding of the standard that ICU lacks.
std::string from_iso_8859_16(std::string_view bytes) {
  constexpr std::u32string_view upper =
      U"\u00A0ĄąŁ€„Š§š©Ș«Ź\u00ADźŻ°±ČłŽ”¶·žčș»ŒœŸżÀÁÂĂÄĆÆÇÈÉÊËÌÍÎÏ"
      U"ĐŃÒÓÔŐÖŚŰÙÚÛÜĘȚßàáâăäćæçèéêëìíîïđńòóôőöśűùúûüęțÿ";
  constexpr unsigned first = 0xA0;
  std::string text;
  for (const unsigned char byte : bytes)
    append_char(text, byte < first ? byte : upper[byte - first]);
  return text;
}

std::string page_as_utf8(std::string bytes, const std::string& encoding) {
  if (!encoding.empty() || !marked_encoding(bytes).empty())
    return transcode(std::move(bytes), encoding);
  if (is_plainly_utf8(bytes)) return bytes;
  const std::string declared = declared_encoding(bytes);
  if (declared == "utf-8" && is_nearly_utf8(bytes)) return repair_utf8(std::move(bytes));
  if (declared == "iso-8859-16") return from_iso_8859_16(bytes);
  return transcode(std::move(bytes), declared);
}

}  // namespace

std::string decode_page(std::string bytes, const std::string& encoding) {
  std::string page = page_as_utf8(std::move(bytes), encoding);
  // Browsers ignore a stray NUL. One in the first character is a sign of UTF-16 instead.
  if (const std::size_t at = page.find('\0'); at != std::string::npos && at > 1)
    std::erase(page, '\0');
  check_is_text(page);
  page.erase(0, page.size() - without_mark(page).size());
  return page;
}

}  // namespace zubda
