#pragma once

#include <optional>
#include <span>
#include <vector>

#include "methods/tweets/post_words.hpp"

namespace zubda {

/// A feature's value for each row of a topic.
using Column = std::vector<double>;

/// The posts that are ranked together. Those that are not near-empty are its rows.
struct Topic {
  Column column(auto value_of_row) const {
    Column values(words.rows());
    for (std::size_t row = 0; row < values.size(); ++row) values[row] = value_of_row(row);
    return values;
  }

  std::string_view text_of(std::size_t row) const {
    return analysis.text_of(words.sentence_of(row));
  }

  /// Empty for a sentence of a document.
  const Post& post_of(std::size_t row) const {
    static const Post none;
    return posts.empty() ? none : posts[analysis.sentences[words.sentence_of(row)].document];
  }

  /// The logarithm of one more than a count, which spans many powers of ten. A post without the
  /// count gets the mean of those that have it.
  Column log_counts(std::optional<double> Post::* count) const;

  const Analysis& analysis;
  std::span<const Post> posts;
  PostWords words;
};

}  // namespace zubda
