#pragma once

#include <cstdint>
#include <vector>

#include "text/analysis.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// Sentences sorted into sections, topics or documents.
struct Grouping {
  /// By group: its sentences, in order.
  std::vector<std::vector<std::uint32_t>> sentences_by_group() const;

  /// Never GroupBy::automatic. With GroupBy::none, the rest is empty.
  GroupBy by = GroupBy::none;
  std::vector<Group> groups{};
  /// By sentence: an index into `groups`.
  std::vector<std::uint32_t> group_of{};
};

/// The groups that Options::by asks for; none if the text has no such groups.
Grouping find_groups(const Analysis& analysis, const Options& options);

/// Null if the document has none.
const Heading* title_of(const Analysis& analysis, std::size_t document);

/// A document's title, or else its source, or else its number.
std::string label_of_document(const Analysis& analysis, std::uint32_t document);

}  // namespace zubda
