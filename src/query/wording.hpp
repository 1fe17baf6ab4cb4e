#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/document.hpp"

namespace zubda {

class Language;

/// What a question word asks for.
enum class AnswerKind : std::uint8_t { time, amount, person, place, reason, definition, other };
inline constexpr std::size_t answer_kinds = 7;

/// How a language words its questions: its section of data/questions/wording.txt.
class QuestionWording {
 public:
  struct Phrase {
    AnswerKind kind;
    /// Where it is in the question.
    Span span;
  };

  /// The result lives as long as the program.
  static const QuestionWording& of(const Language& language);
  explicit QuestionWording(std::string_view code);

  /// The first phrase that asks, such as "how many". All arguments are as normalize() gives them.
  std::optional<Phrase> find_asking(std::string_view question) const;
  /// Whether the word speaks of the asking and not of the subject, as "explain" does.
  bool is_framing(std::string_view word) const;
  /// Whether the word names something that is told as a number, as "price" does.
  bool is_measure(std::string_view word) const;
  /// Words that an answer of this kind tends to have, such as "because", split by spaces.
  std::string_view clues(AnswerKind kind) const { return clues_[static_cast<std::size_t>(kind)]; }

 private:
  void add(std::string_view key, std::string_view entry);

  std::vector<std::pair<std::string, AnswerKind>> asking_;
  std::vector<std::string> framing_;
  std::vector<std::string> measures_;
  std::array<std::string, answer_kinds> clues_;
};

}  // namespace zubda
