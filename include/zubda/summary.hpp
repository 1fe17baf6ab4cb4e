#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace zubda {

struct SummarySentence {
  /// The index of its document, or of the post.
  std::size_t document = 0;
  /// `text` is exactly the bytes from `start` up to `end` of that document's text.
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text{};
  /// Higher is better. Scores compare only within one summary.
  double score = 0;
  /// False only with Options::all.
  bool selected = true;
  /// It was cut, since no whole sentence fitted the budget, or since it is the best answer.
  bool truncated = false;
  /// The document's `source`.
  std::string source{};
  /// From 1, in a document that has pages.
  std::optional<std::size_t> page{};
  /// For a post: how many other posts are near-copies of it.
  std::optional<std::size_t> copies{};
  /// By name, with Options::explain.
  std::vector<std::pair<std::string, double>> features{};
  /// Beside the original, when the summary has been translated.
  std::optional<std::string> translation{};
  /// An index into Summary::groups.
  std::optional<std::size_t> group{};
  /// The nearest heading above it.
  std::optional<std::string> section{};
  /// Who says it, and after how many seconds.
  std::optional<std::string> speaker{};
  std::optional<double> time{};
  /// For a table's row: the table's column names.
  std::optional<std::string> header{};
  /// With a query: whether it was chosen for it, and is not context or filling.
  std::optional<bool> answers{};
  /// It is a block of code, whose line ends matter.
  bool code = false;
  /// It was recognised in a picture, and can be wrong.
  bool recognized = false;

  bool operator==(const SummarySentence&) const = default;
};

/// A section, a topic or a document.
struct Group {
  /// The heading; for a topic, a title or phrases from its own text.
  std::string label{};
  /// For a topic or a document: the indices of its documents or posts.
  std::vector<std::size_t> members{};

  bool operator==(const Group&) const = default;
};

struct Summary {
  /// The chosen sentences, unwrapped and joined by spaces.
  std::string text{};
  /// That of most of the text: ISO 639-1 where there is such a code, "und" when unknown.
  std::string language{};
  /// The title of a single document, given or found on top of its text.
  std::string title{};
  /// In reading order; posts by falling score.
  std::vector<SummarySentence> sentences{};
  /// What the user should know, such as that the query matched nothing.
  std::vector<std::string> warnings{};
  /// Sections in reading order, or topics, largest first: all of them, even those that got no
  /// sentence. Empty when nothing was grouped.
  std::vector<Group> groups{};

  bool operator==(const Summary&) const = default;
};

}  // namespace zubda
