#include "read/decode.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/unicode.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

std::string convert(std::string_view bytes, const std::string& encoding) {
  // No character of any encoding takes more than three times its bytes in UTF-8.
  std::string text(3 * bytes.size(), '\0');
  UErrorCode status = U_ZERO_ERROR;
  const std::int32_t size =
      ucnv_convert("UTF-8", encoding.c_str(), text.data(), static_cast<std::int32_t>(text.size()),
                   bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
  if (U_FAILURE(status) != 0) throw Error(fmt::format("cannot be read as {}", encoding));
  text.resize(size);
  text.shrink_to_fit();
  return text;
}

}  // namespace

bool is_known_encoding(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  return ucnv_countAliases(name.c_str(), &status) > 0;
}

std::string_view marked_encoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const std::string start(bytes.substr(0, 4));
  const char* name = ucnv_detectUnicodeSignature(
      start.data(), static_cast<std::int32_t>(start.size()), nullptr, &status);
  // ICU also knows signatures, such as UTF-7's "+/v8", with which ordinary text may begin.
  const std::string_view found = name == nullptr ? "" : name;
  return found == "UTF-8" || found.ends_with("LE") || found.ends_with("BE") ? found : "";
}

std::string repair_utf8(std::string bytes) {
  std::ranges::replace(bytes, '\0', ' ');
  return find_invalid_utf8(bytes) ? convert(bytes, "UTF-8") : std::move(bytes);
}

std::string transcode(std::string bytes, const std::string& encoding) {
  if (!encoding.empty() && !is_known_encoding(encoding))
    throw UsageError(fmt::format("unknown encoding '{}'", encoding));
  const std::string_view marked = marked_encoding(bytes);
  const std::string from = marked.empty() ? encoding : std::string(marked);
  if (!from.empty() && ucnv_compareNames(from.c_str(), "UTF-8") != 0) return convert(bytes, from);
  return bytes;
}

void check_is_text(std::string_view bytes) {
  if (bytes.find('\0') != std::string_view::npos) {
    throw Error("has NUL bytes, so it is not text (for UTF-16, pass --encoding utf-16le)");
  }
  if (const auto offset = find_invalid_utf8(bytes)) {
    throw Error(
        fmt::format("not UTF-8 at byte {}; save it as UTF-8, or name its encoding with --encoding: "
                    "windows-1252 (Western), windows-1251 (Cyrillic), windows-1255 (Hebrew), "
                    "windows-1256 (Arabic), gb18030 (Chinese), shift_jis (Japanese) or another",
                    *offset));
  }
}

std::string decode(std::string bytes, const std::string& encoding) {
  std::string text = transcode(std::move(bytes), encoding);
  check_is_text(text);
  return text;
}

}  // namespace zubda
