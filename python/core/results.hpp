#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include "request/answer.hpp"
#include "request/toolkit.hpp"
#include "values.hpp"

namespace zubda::python {

/// Turns the `start` and `end` of sentences or keywords from bytes into str indices, in one pass.
template <typename Item>
void to_indices(std::vector<Item>& items, std::span<const Document> documents) {
  std::vector<Item*> in_order(items.size());
  std::ranges::transform(items, in_order.begin(), [](Item& item) { return &item; });
  std::ranges::sort(in_order, {}, [](Item* item) { return std::tie(item->document, item->start); });
  std::size_t document = 0;
  std::size_t byte = 0;
  std::size_t index = 0;
  for (Item* item : in_order) {
    if (std::exchange(document, item->document) != item->document) byte = index = 0;
    const std::string_view text = documents[document].text;
    index += count_chars(text.substr(byte, item->start - byte));
    byte = std::exchange(item->start, index);
    item->end = index + count_chars(text.substr(byte, item->end - byte));
  }
}

/// Python's Summary. Its strings and sentences become Python objects only when asked for.
struct Result {
  /// It keeps the documents, to draw the highlighted view.
  static Result of(Answer answer, const Request& request);

  /// With str indices for offsets.
  Summary summary;
  std::vector<Document> documents{};
  /// Each sentence's bytes in `documents`.
  std::vector<Span> spans{};
  OutputStyle style{};
};

/// Summary, Sentence and Group.
void bind_results(nb::module_& module);

}  // namespace zubda::python
