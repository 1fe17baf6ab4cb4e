#include "keywords/phrases.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "keywords/wording.hpp"

namespace zubda {
namespace {

using Role = Word::Role;
using Starts = std::span<const std::uint32_t>;

constexpr std::uint32_t no_term = UINT32_MAX;

/// A word's tenth occurrence says less than its second.
constexpr double frequency_power = 0.7;
constexpr double title_factor = 1.6;
constexpr double heading_factor = 1.2;
constexpr double name_factor = 1.3;
constexpr double general_factor = 0.4;
/// What is left of a word that only ever describes others, or only ever acts as a verb.
constexpr double modifier_factor = 0.4;
constexpr double verb_factor = 0.2;
/// The bonus of the first sentence, and the sentences after which half of it is left.
constexpr double opening_bonus = 0.8;
constexpr double opening_sentences = 4;

/// How much a phrase's other words add to its weightiest.
constexpr double others_once = 0.3;
constexpr double others_recurring = 0.8;
/// A phrase with a function word must account for this share of one of its words.
constexpr double least_linked_cohesion = 0.5;

/// How the text uses a term.
struct Usage {
  std::uint32_t count = 0;
  std::uint32_t first = 0;
  std::uint32_t capitalized = 0;
  std::uint32_t lower_case = 0;
  double heading = 1;

  bool is_name() const { return capitalized > 2 * lower_case; }
  double weight() const {
    return std::pow(count, frequency_power) * heading * (is_name() ? name_factor : 1);
  }
};

std::vector<Usage> usage_of_terms(const RunningText& text) {
  std::vector<Usage> usages(text.terms.size());
  for (std::uint32_t at = 0; at < text.words.size(); ++at) {
    const Word& word = text.words[at];
    Usage& usage = usages[word.term];
    if (usage.count++ == 0) usage.first = at;
    usage.capitalized += word.is_capitalized && !word.case_tells_nothing ? 1 : 0;
    usage.lower_case += word.is_capitalized ? 0 : 1;
  }
  for (const Heading& heading : text.analysis.headings) {
    for (const Token token : heading.tokens) {
      double& factor = usages[token.term].heading;
      factor = std::max(factor, heading.is_title ? title_factor : heading_factor);
    }
  }
  return usages;
}

/// Grows every word into the longer and longer phrases that begin with it.
class PhraseFinder {
 public:
  PhraseFinder(const RunningText& text, std::size_t max_words)
      : text_(text),
        words_(text.words),
        usages_(usage_of_terms(text)),
        max_words_(max_words),
        is_head_first_(Wording::of(Language::named(text.analysis.language)).is_head_first) {}

  std::vector<Phrase> find() && {
    std::vector<std::uint32_t> starts;
    for (std::uint32_t at = 0; at < words_.size(); ++at) {
      if (words_[at].role >= Role::participle) starts.push_back(at);
    }
    extend(starts, 0);
    return std::move(phrases_);
  }

 private:
  /// Whether the words at `at` and before it can stand together in a phrase.
  bool joins(std::size_t at, Role least = Role::link) const {
    return at < words_.size() && words_[at].continues && words_[at].role >= least &&
           words_[at - 1].role >= least;
  }

  bool stutters(std::size_t at) const {
    return words_[at].term == words_[at - 1].term && !words_[at].is_capitalized;
  }

  bool is_name_word(std::size_t at) const {
    const Word& word = words_[at];
    return word.is_capitalized && word.role >= Role::participle &&
           (!word.case_tells_nothing || usages_[word.term].lower_case == 0);
  }

  bool has_only_name_words(std::size_t start, std::size_t length) const {
    for (std::size_t at = start; at < start + length; ++at) {
      if (!is_name_word(at)) return false;
    }
    return true;
  }

  /// A whole run of capitalized words, such as a person's full name.
  bool is_full_name(std::size_t start, std::size_t length) const {
    const std::size_t end = start + length;
    return has_only_name_words(start, length) && !words_[end - 1].case_tells_nothing &&
           !(joins(start) && is_name_word(start - 1)) && !(joins(end) && is_name_word(end));
  }

  /// A dictionary splits a Chinese name that it lacks into characters, each of which is half a
  /// word.
  bool has_room(std::size_t start, std::size_t length) const {
    std::size_t halves = 0;
    for (const Word& word : std::span(words_).subspan(start, length)) {
      const std::string& term = text_.terms[word.term];
      halves += is_ideographic(char_at(term, 0)) && count_chars(term) == 1 ? 1 : 2;
    }
    return max_words_ > 1 && halves + 2 <= 2 * max_words_;
  }

  /// Sorts the occurrences of a phrase by their next word, and goes on with each group.
  void extend(Starts starts, std::size_t length) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> by_next;
    for (const std::uint32_t start : starts) {
      if (length == 0 || (joins(start + length) && !stutters(start + length))) {
        by_next.emplace_back(words_[start + length].term, start);
      }
    }
    std::ranges::sort(by_next);
    std::vector<std::uint32_t> group;
    for (std::size_t i = 0; i < by_next.size(); ++i) {
      group.push_back(by_next[i].second);
      if (i + 1 < by_next.size() && by_next[i + 1].first == by_next[i].first) continue;
      if (length == 0 || group.size() > 1 || has_only_name_words(group.front(), length + 1)) {
        consider(group, length + 1);
        if (has_room(group.front(), length + 1)) extend(group, length + 1);
      }
      group.clear();
    }
  }

  void consider(Starts starts, std::size_t length) {
    Phrase phrase{.starts = {}, .length = length};
    for (const std::uint32_t start : starts) {
      const Word& last = words_[start + length - 1];
      if (last.role >= (length == 1 ? Role::content : Role::general))
        phrase.starts.push_back(start);
    }
    if (phrase.starts.empty()) return;
    phrase.score = length == 1 ? word_score(phrase.starts) : phrase_score(phrase.starts, length);
    phrase.score *= opening_factor(phrase.starts.front());
    if (phrase.score > 0) phrases_.push_back(std::move(phrase));
  }

  double opening_factor(std::size_t first) const {
    const double position = text_.analysis.sentences[words_[first].sentence].position;
    return 1 + opening_bonus * opening_sentences / (opening_sentences + position);
  }

  /// A word alone is a keyword as far as it heads its noun phrases.
  double word_score(Starts starts) const {
    const Usage& usage = usages_[words_[starts.front()].term];
    double heads = 0;
    double verbs = 0;
    for (const std::uint32_t at : starts) {
      heads += joins(is_head_first_ ? at : at + 1, Role::general) ? 0 : 1;
      verbs += words_[at].takes_object ? 1 : 0;
    }
    const auto count = static_cast<double>(starts.size());
    // A name stands before its verb as a modifier does before its noun.
    if (usage.is_name()) heads = std::min(count, 2 * heads);
    return usage.weight() * count / usage.count * std::lerp(modifier_factor, 1, heads / count) *
           std::lerp(1, verb_factor, verbs / count);
  }

  /// Whether the same content word comes before every occurrence, or after every one, or a name
  /// always goes on.
  bool is_fragment(Starts starts, std::size_t length) const {
    const auto name_goes_on = [&](std::size_t at) {
      return joins(at + length) && is_name_word(at + length - 1) && is_name_word(at + length);
    };
    if (std::ranges::all_of(starts, name_goes_on)) return true;
    const auto always = [&](const auto& neighbour) {
      const std::uint32_t term = neighbour(starts.front());
      return term != no_term &&
             std::ranges::all_of(starts, [&](std::uint32_t at) { return neighbour(at) == term; });
    };
    return always([&](std::size_t at) {
             return joins(at, Role::general) ? words_[at - 1].term : no_term;
           }) ||
           always([&](std::size_t at) {
             return joins(at + length, Role::general) ? words_[at + length].term : no_term;
           });
  }

  /// A phrase has the weight of each of its words, as far as it accounts for that word. The full
  /// name that brings a name into the text accounts for all of it.
  double phrase_score(Starts starts, std::size_t length) const {
    const std::size_t first = starts.front();
    const bool is_name = is_full_name(first, length);
    if (!is_name && (starts.size() == 1 || is_fragment(starts, length))) return 0;
    double sum = 0;
    double largest = 0;
    double cohesion = 0;
    bool has_link = false;
    bool has_content = is_name;
    for (std::size_t at = first; at < first + length; ++at) {
      const Word& word = words_[at];
      has_link = has_link || word.role == Role::link;
      if (word.role == Role::link) continue;
      const Usage& usage = usages_[word.term];
      const bool introduces = is_name && usage.is_name() && usage.first == at;
      const double share = static_cast<double>(starts.size()) / usage.count;
      const bool is_general = word.role != Role::content && !is_name;
      const double weight =
          usage.weight() * (introduces ? 1 : std::sqrt(share)) * (is_general ? general_factor : 1);
      sum += weight;
      largest = std::max(largest, weight);
      cohesion = std::max(cohesion, share);
      has_content =
          has_content || !is_general || is_ideographic(char_at(text_.terms[word.term], 0));
    }
    if (!has_content || (has_link && cohesion < least_linked_cohesion)) return 0;
    // The other words count in part, or the longest phrase would always win.
    const double others = (sum - largest) / std::sqrt(length - 1);
    return largest + others * (starts.size() == 1 ? others_once : others_recurring);
  }

  const RunningText& text_;
  const std::vector<Word>& words_;
  std::vector<Usage> usages_;
  std::size_t max_words_;
  bool is_head_first_;
  std::vector<Phrase> phrases_;
};

}  // namespace

std::vector<Phrase> find_phrases(const RunningText& text, std::size_t max_words) {
  return PhraseFinder(text, max_words).find();
}

}  // namespace zubda
