#include "query/term_matcher.hpp"

#include <algorithm>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "text/stem/arabic_root.hpp"

namespace zubda {
namespace {

/// Later words of a longer query match only exactly, which keeps the time linear.
constexpr std::size_t most_forms = 256;
/// Dice's coefficient of two terms' grams, below which they are alike by chance.
constexpr float least_likeness = 0.5F;
constexpr float most_likeness = 0.9F;
constexpr float root_likeness = 0.6F;

/// These letters of an Arabic root change or vanish from one form to the next.
bool is_weak_letter(char32_t code) {
  return code == U'ا' || code == U'و' || code == U'ي' || code == U'ء';
}

/// Five Hebrew letters have another form at a word's end.
char32_t without_final_form(char32_t code) {
  const bool is_final =
      code == U'ך' || code == U'ם' || code == U'ן' || code == U'ף' || code == U'ץ';
  return is_final ? code + 1 : code;
}

/// Han characters and Hangul syllables each tell as much as a few letters.
bool is_gram_alone(char32_t code) {
  return (code >= U'㐀' && code <= U'鿿') || (code >= U'가' && code <= U'힣');
}

/// Visits the term's runs of three characters, of which its edges are two, and counts them.
std::uint32_t for_each_gram(std::string_view term, auto visit) {
  constexpr int char_bits = 21;
  constexpr std::uint64_t edge = ' ';
  constexpr std::uint64_t gram_mask = (std::uint64_t{1} << 3 * char_bits) - 1;
  std::uint32_t count = 0;
  std::uint64_t run = edge;
  const auto extend = [&](std::uint64_t code) {
    const bool is_full = run != edge;
    run = (run << char_bits | code) & gram_mask;
    if (is_full) visit(run);
    count += is_full ? 1 : 0;
  };
  for (std::size_t at = 0; at < term.size();) {
    const char32_t code = next_char(term, at);
    if (is_gram_alone(code)) {
      visit(code);
      ++count;
    } else {
      extend(without_final_form(code));
    }
  }
  extend(edge);
  return count;
}

std::size_t filter_slot(std::uint64_t gram, std::size_t slots) {
  return (gram * 0x9E3779B97F4A7C15 >> 40) % slots;
}

std::string arabic_root_of(std::string_view term) {
  thread_local const Stemmer stemmer = make_arabic_root_stemmer(nullptr);
  return stemmer(term);
}

/// A cheap test that spares most terms the search for their root.
bool has_strong_letters(std::string_view term, std::string_view root) {
  std::size_t reached = 0;
  for (std::size_t at = 0; at < root.size() && reached != std::string_view::npos;) {
    const std::size_t start = at;
    const char32_t letter = next_char(root, at);
    if (is_weak_letter(letter)) continue;
    reached = term.find(root.substr(start, at - start), reached);
  }
  return reached != std::string_view::npos;
}

}  // namespace

TermMatcher::TermMatcher(const Question& question) {
  for (std::uint32_t index = 0; index < question.words.size(); ++index) {
    const QuestionWord& word = question.words[index];
    for (const std::string& term : word.terms) {
      exact_.try_emplace(term, TermMatch{.word = index, .likeness = 1});
      if (!word.may_be_stop && !word.is_number && forms_.size() < most_forms) add_form(index, term);
    }
  }
  for (const std::string& clue : question.clues)
    exact_.try_emplace(clue, TermMatch{.is_clue = true});
}

void TermMatcher::add_form(std::uint32_t word, std::string_view term) {
  const auto form = static_cast<std::uint32_t>(forms_.size());
  const std::uint32_t grams = for_each_gram(term, [&](std::uint64_t gram) {
    std::vector<std::uint32_t>& holders = forms_by_gram_[gram];
    if (holders.empty() || holders.back() != form) holders.push_back(form);
    gram_filter_.set(filter_slot(gram, filter_bits));
  });
  forms_.push_back({word, grams});
  if (is_arabic_script(char_at(term, 0))) roots_.emplace_back(arabic_root_of(term), word);
}

TermMatch TermMatcher::match(std::string_view term) {
  const absl::string_view key(term.data(), term.size());
  if (const auto found = exact_.find(key); found != exact_.end()) return found->second;
  TermMatch best = match_spelling(term);
  if (!roots_.empty() && best.likeness < root_likeness) match_root(term, best);
  return best;
}

TermMatch TermMatcher::match_spelling(std::string_view term) {
  touched_.clear();
  const std::uint32_t grams = for_each_gram(term, [&](std::uint64_t gram) {
    if (!gram_filter_[filter_slot(gram, filter_bits)]) return;
    const auto found = forms_by_gram_.find(gram);
    if (found == forms_by_gram_.end()) return;
    for (const std::uint32_t form : found->second) {
      if (forms_[form].shared++ == 0) touched_.push_back(form);
    }
  });
  TermMatch best;
  for (const std::uint32_t index : touched_) {
    Form& form = forms_[index];
    const std::uint32_t shared = std::min(std::exchange(form.shared, 0), form.grams);
    const float dice = 2.0F * shared / (form.grams + grams);
    if (dice >= least_likeness && dice > best.likeness) {
      best = {.word = form.word, .likeness = std::min(dice, most_likeness)};
    }
  }
  return best;
}

void TermMatcher::match_root(std::string_view term, TermMatch& best) const {
  if (!is_arabic_script(char_at(term, 0))) return;
  for (const auto& [root, word] : roots_) {
    if (has_strong_letters(term, root) && arabic_root_of(term) == root) {
      best = {.word = word, .likeness = root_likeness};
      return;
    }
  }
}

}  // namespace zubda
