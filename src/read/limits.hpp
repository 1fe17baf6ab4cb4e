#pragma once

#include <fmt/format.h>

#include <chrono>
#include <cstddef>

#include "zubda/error.hpp"

// docs/formats.md states these. The limit on a file's size is max_document_bytes.

namespace zubda {

inline constexpr std::size_t max_nesting = 1000;
/// The time that libxml2 takes grows with the square of these two.
inline constexpr std::size_t max_attributes = 1000;
inline constexpr std::size_t max_markup_names = 20'000;
inline constexpr int max_zip_parts = 20'000;
/// For all that is read of a ZIP archive, what pdftotext prints, and the targets of all Markdown
/// links.
inline constexpr std::size_t max_unpacked_bytes = std::size_t{512} << 20;
inline constexpr std::chrono::seconds max_pdf_time{60};
/// For recognising the text of one page.
inline constexpr std::chrono::seconds max_page_time{120};
inline constexpr std::size_t max_picture_pixels = 200'000'000;
inline constexpr std::size_t max_picture_pages = 10'000;

inline void check_nesting(std::size_t depth) {
  if (depth > max_nesting)
    throw Error(fmt::format("nested deeper than the limit of {} levels", max_nesting));
}

inline void check_attributes(std::size_t count) {
  if (count > max_attributes)
    throw Error(fmt::format("a tag is over the limit of {} attributes", max_attributes));
}

inline void check_markup_names(std::size_t count) {
  if (count > max_markup_names) {
    throw Error(
        fmt::format("over the limit of {} different tag and attribute names", max_markup_names));
  }
}

}  // namespace zubda
