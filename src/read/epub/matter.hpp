#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "read/html/page.hpp"

namespace zubda {

/// A heading of a book and what follows it, up to the next heading or the end of its file.
struct BookSection {
  const Page* page = nullptr;
  std::vector<std::size_t> passages{};
  /// From the table of contents, for a file that has no heading of its own.
  std::string_view label{};
  bool is_declared_matter = false;
};

/// Removes the title pages, contents, index and their like. Only what lies near an end of the book
/// goes, so that a chapter that is called "Copyright" stays.
void drop_front_and_back_matter(std::vector<BookSection>& sections);

}  // namespace zubda
