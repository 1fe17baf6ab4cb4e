#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "query/wording.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// A word of a short text that is not part of an Analysis.
struct LooseWord {
  Span span;
  std::string term;
  Token token;
};

/// Reads words as analyze() did for the documents of that language.
std::vector<LooseWord> read_loose_words(std::string_view text, const Language& language,
                                        const Analysis& analysis, const Options& options);

struct QuestionWord {
  /// As the user wrote it.
  std::string spelling;
  /// One for each way in which the text's languages stem it.
  std::vector<std::string> terms;
  /// A function word in some of the text's languages, and in all of them.
  bool may_be_stop = false;
  bool is_stop = true;
  /// It asks, as "year" does in "what year", or speaks of the asking, as "explain" does.
  bool is_framing = false;
  /// Capitalised, and not for being first.
  bool is_name = false;
  bool is_number = false;
  /// It names something that is told as a number.
  bool is_measure = false;
};

/// Options::query, read apart from the text, so that one Analysis serves many questions.
struct Question {
  Question(const Analysis& analysis, const Options& options);

  /// Each word once, in order.
  std::vector<QuestionWord> words;
  /// None for a topic, such as "budget risks".
  std::optional<AnswerKind> asks;
  /// The index of the first word after the question word.
  std::size_t focus = 0;
  /// Terms that such an answer tends to have.
  std::vector<std::string> clues;
};

}  // namespace zubda
