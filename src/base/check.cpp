#include "base/check.hpp"

#include <fmt/format.h>

#include "base/file.hpp"
#include "base/unicode.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

[[noreturn]] void fail(std::string_view name, std::string_view cause) {
  throw Error(name.empty() ? std::string(cause) : fmt::format("{}: {}", name, cause));
}

}  // namespace

void check_text(std::string_view text, std::string_view name) {
  check_size(text.size(), name.empty() ? "the text" : name);
  if (const std::size_t at = text.find('\0'); at != std::string_view::npos) {
    fail(name, fmt::format("binary data, not text (a NUL byte at offset {})", at));
  }
  if (const auto at = find_invalid_utf8(text)) {
    fail(name, fmt::format("invalid UTF-8 at offset {}", *at));
  }
}

void check_not_blank(std::string_view text, std::string_view name) {
  if (trim(text).empty()) fail(name, "the text is empty or only white space");
}

}  // namespace zubda
