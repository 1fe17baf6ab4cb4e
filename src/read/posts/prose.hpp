#pragma once

#include <absl/container/flat_hash_set.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

// Finds the column of posts by what it holds, where its name does not tell.

namespace zubda {

/// How many rows from the top a table is judged by.
inline constexpr std::size_t sampled_rows = 200;

/// The words of a cell, less links, numbers and codes.
std::size_t count_prose_words(std::string_view cell);

/// Whether a name has a word such as "review" or "text" in it.
bool suggests_prose(std::string_view name);

class ColumnSample {
 public:
  explicit ColumnSample(std::string name) : name_(std::move(name)) {}

  void add(std::string_view cell);

  const std::string& name() const { return name_; }
  bool is_empty() const { return distinct_cells_.empty(); }
  /// The words in its distinct cells; 0 if those are too short to be prose.
  std::size_t prose_words() const;

 private:
  std::string name_;
  absl::flat_hash_set<std::size_t> distinct_cells_;
  std::size_t words_ = 0;
};

/// The index of the column that has far more prose than any other. Of several with about as much,
/// the only one whose name suggests prose.
std::optional<std::size_t> evident_column(std::span<const ColumnSample> columns);

/// Tells the user of that choice.
std::string evident_column_warning(std::string_view name);

}  // namespace zubda
