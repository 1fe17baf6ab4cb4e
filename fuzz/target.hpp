#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "base/unicode.hpp"
#include "zubda/document.hpp"
#include "zubda/error.hpp"

namespace zubda::fuzz {

/// Each target defines this. It may refuse its input with an Error, and may fail in no other way.
void exercise(const std::string& bytes);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

/// What document.hpp promises of a reader's result.
inline void check(const Document& document) {
  const std::string_view text = document.text;
  require(!find_invalid_utf8(text) && !find_invalid_utf8(document.title), "text is UTF-8");
  require(text.find('\0') == std::string_view::npos, "text has no NUL");
  std::size_t end = 0;
  const auto check_span = [&](Span span) {
    require(end <= span.start && span.start < span.end && span.end <= text.size(),
            "spans are in order");
    require(!find_invalid_utf8(text.substr(span.start, span.end - span.start)),
            "spans hold whole characters");
    end = span.end;
  };
  for (const Block& block : document.blocks) check_span(block.span);
  end = 0;
  for (const Span& span : document.emphasis) check_span(span);
  end = 0;
  for (const std::size_t start : document.page_starts) {
    require(end <= start && start <= text.size(), "pages are in order");
    end = start;
  }
}

}  // namespace zubda::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is a program of one file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    zubda::fuzz::exercise({data, data + size});
  } catch (const zubda::Error& error) {
    zubda::fuzz::require(!zubda::find_invalid_utf8(error.what()), "messages are UTF-8");
  }
  return 0;
}
