#include "query/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <ranges>
#include <stdexcept>

#include "base/char_class.hpp"
#include "base/embedded.hpp"
#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "text/language.hpp"

namespace zubda {
namespace {

AnswerKind answer_kind_named(std::string_view name) {
  constexpr std::array<std::string_view, answer_kinds> names = {
      "time", "amount", "person", "place", "reason", "definition", "other"};
  const auto* found = std::ranges::find(names, name);
  if (found == names.end()) throw std::logic_error(fmt::format("{} is no kind of answer", name));
  return static_cast<AnswerKind>(found - names.begin());
}

bool is_word_boundary(std::string_view text, std::size_t at) {
  const auto continues = [](char32_t code) { return is_word_char(code) && !is_unspaced(code); };
  return !continues(char_before(text, at)) || !continues(char_at(text, at));
}

std::optional<Span> find_whole_words(std::string_view text, std::string_view phrase) {
  for (std::size_t at = text.find(phrase); at != std::string_view::npos;
       at = text.find(phrase, at + 1)) {
    const std::size_t end = at + phrase.size();
    if (is_word_boundary(text, at) && is_word_boundary(text, end)) return Span{at, end};
  }
  return std::nullopt;
}

}  // namespace

QuestionWording::QuestionWording(std::string_view code) {
  std::string_view section = find_embedded("data/questions/wording.txt").value_or("");
  const std::string header = fmt::format("[{}]\n", code);
  const std::size_t start = section.find(header);
  if (start == std::string_view::npos) return;
  section.remove_prefix(start + header.size());
  for (const auto row : std::views::split(section.substr(0, section.find('[')), '\n')) {
    const std::string_view line(row.begin(), row.end());
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    for (const auto entry : std::views::split(line.substr(colon + 1), ',')) {
      add(line.substr(0, colon), trim({entry.begin(), entry.end()}));
    }
  }
}

void QuestionWording::add(std::string_view key, std::string_view entry) {
  if (key == "framing" || key == "measures") {
    (key == "framing" ? framing_ : measures_).push_back(normalize(entry));
    return;
  }
  const AnswerKind kind = answer_kind_named(key.substr(key.find(' ') + 1));
  if (key.starts_with("ask")) {
    asking_.emplace_back(normalize(entry), kind);
  } else {
    (clues_[static_cast<std::size_t>(kind)] += entry) += ' ';
  }
}

const QuestionWording& QuestionWording::of(const Language& language) {
  static std::mutex mutex;
  static std::map<const Language*, QuestionWording> wordings;
  const std::scoped_lock lock(mutex);
  return wordings.try_emplace(&language, language.code()).first->second;
}

std::optional<QuestionWording::Phrase> QuestionWording::find_asking(
    std::string_view question) const {
  std::optional<Phrase> first;
  for (const auto& [phrase, kind] : asking_) {
    const std::optional<Span> span = find_whole_words(question, phrase);
    if (span && (!first || span->start < first->span.start ||
                 (span->start == first->span.start && span->end > first->span.end))) {
      first = {kind, *span};
    }
  }
  return first;
}

bool QuestionWording::is_framing(std::string_view word) const {
  return std::ranges::find(framing_, word) != framing_.end();
}

bool QuestionWording::is_measure(std::string_view word) const {
  return std::ranges::find(measures_, word) != measures_.end();
}

}  // namespace zubda
