#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace zubda {

/// Longer documents are refused.
inline constexpr std::size_t max_document_bytes = std::size_t{256} << 20;

/// A range of UTF-8 bytes; `end` is exclusive.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;

  bool operator==(const Span&) const = default;
};

/// A stretch of text that no sentence crosses.
struct Block {
  enum class Kind : std::uint8_t {
    paragraph,
    list_item,
    /// Headings and titles inform the methods, and are chosen only when there is nothing else.
    heading,
    title,
    /// A table's column names, which head the rows right below it.
    header,
    /// A table's row, with " | " between its cells. Rows and code are chosen whole, for a query.
    row,
    /// With its fences and line ends.
    code,
  };

  Span span;
  Kind kind = Kind::paragraph;
  /// A heading's depth, from 1; 0 if it is not known.
  std::uint8_t level = 0;
  /// The text was recognised in a picture, and can be wrong.
  bool recognized = false;
  /// Who says it, and after how many seconds.
  std::string speaker{};
  std::optional<double> time{};

  bool operator==(const Block&) const = default;
};

/// A text to summarize. Only `text` is needed; the readers fill in the rest.
struct Document {
  /// UTF-8. All offsets point into it.
  std::string text{};
  /// When empty, a title line on top of the text serves.
  std::string title{};
  /// Where the text came from, such as a file name. Results and errors repeat it.
  std::string source{};
  /// In order and not overlapping. When empty, they are inferred from the text's lines.
  std::vector<Block> blocks{};
  /// Bold and italic text, in order.
  std::vector<Span> emphasis{};
  /// The offset at which each page begins, for formats that have pages.
  std::vector<std::size_t> page_starts{};
  /// Documents of one thread, such as a mail and its replies, are one topic.
  std::string thread{};
  /// What could not be read. A summary repeats them.
  std::vector<std::string> warnings{};
};

/// A short message, such as a tweet, that is chosen whole or not at all.
struct Post {
  std::string text{};
  std::optional<double> retweets{};
  std::optional<double> followers{};
  /// How much the post belongs in a summary. Only training and evaluation read it.
  std::optional<double> grade{};
};

}  // namespace zubda
