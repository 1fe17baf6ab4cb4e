#include "query/features.hpp"

#include <algorithm>
#include <cmath>

#include "base/fast_log.hpp"
#include "base/punctuation.hpp"

namespace zubda {
namespace {

using F = QueryFeatures;

/// What is left of a match one sentence further on.
constexpr float near_decay = 0.6F;
constexpr float far_decay = 0.93F;

/// From 0 towards 1, and a half at `half`.
float saturated(float amount, float half) { return amount / (amount + half); }

/// Texts longer than those of training must not give values that the model never saw.
float capped_log(std::size_t count, std::size_t most) {
  return fast_log(1.0F + static_cast<float>(std::min(count, most)));
}

/// The first sentence of each stretch, and then the number of sentences.
using Starts = std::vector<std::size_t>;

Starts starts_where(const Analysis& analysis, auto starts) {
  Starts found = {0};
  for (std::size_t s = 1; s < analysis.sentences.size(); ++s) {
    if (starts(analysis.sentences[s - 1], analysis.sentences[s])) found.push_back(s);
  }
  found.push_back(analysis.sentences.size());
  return found;
}

void for_each_stretch(const Starts& starts, auto visit) {
  for (std::size_t i = 1; i < starts.size(); ++i) visit(starts[i - 1], starts[i]);
}

// Each of the next functions adds one telling word's part to the features of some sentences.

void add_own(const TellingWord& word, const QuestionWord& asked, F& f) {
  for (std::size_t s = 0; s < word.in_sentence.size(); ++s) {
    const float own = word.in_sentence[s];
    const float above = word.in_heading[s];
    if (own + above == 0) continue;
    const float share = word.weight * own;
    f(s, F::share) += share;
    f(s, F::exact_share) += own == 1 ? share : 0;
    f(s, F::names_share) += asked.is_name ? share : 0;
    f(s, F::numbers_share) += asked.is_number ? share : 0;
    f(s, F::heading_share) += word.weight * above;
    f(s, F::beyond_heading) += share * (1 - above);
    f(s, F::with_heading) += word.weight * std::max(own, above);
  }
}

void add_neighbours(const TellingWord& word, std::size_t first, std::size_t end, F& f) {
  const std::vector<float>& own = word.in_sentence;
  for (std::size_t s = first + 1; s < end; ++s) {
    if (own[s] + own[s - 1] == 0) continue;
    f(s, F::previous_share) += word.weight * own[s - 1];
    f(s, F::previous_adds) += word.weight * std::max(0.0F, own[s - 1] - own[s]);
    f(s - 1, F::next_share) += word.weight * own[s];
  }
}

/// `before` is scratch space, a number for each sentence.
void add_surroundings(const TellingWord& word, std::size_t first, std::size_t end,
                      std::vector<float>& before, F& f) {
  // Smaller numbers would become subnormal, and slow.
  constexpr float faded = 1e-6F;
  constexpr float matches_in_a_passage = 4;
  const auto fade = [](float value, float decay) { return value > faded ? value * decay : 0; };
  float near = 0;
  float far = 0;
  for (std::size_t s = first; s < end; ++s) {
    near = std::max(fade(near, near_decay), word.in_sentence[s]);
    before[s] = far = fade(far, far_decay) + word.in_sentence[s];
    f(s, F::near_before) += word.weight * near;
  }
  near = far = 0;
  for (std::size_t s = end; s-- > first;) {
    near = std::max(fade(near, near_decay), word.in_sentence[s]);
    far = fade(far, far_decay);
    f(s, F::near_after) += word.weight * near;
    f(s, F::far_around) += word.weight * saturated(before[s] + far, 1);
    f(s, F::passage_of_best) += word.weight * saturated(before[s] + far, matches_in_a_passage);
    far += word.in_sentence[s];
  }
}

void add_paragraph(const TellingWord& word, std::size_t first, std::size_t end, F& f) {
  float best = 0;
  float sum = 0;
  for (std::size_t s = first; s < end; ++s) {
    best = std::max(best, word.in_sentence[s]);
    sum += word.in_sentence[s];
  }
  for (std::size_t s = first; s < end && best > 0; ++s) {
    f(s, F::paragraph_share) += word.weight * best;
    // A word that its whole paragraph has does not tell one sentence of it from another.
    f(s, F::local_share) += word.weight * word.in_sentence[s] * best / sum;
  }
}

void add_section(const TellingWord& word, std::size_t first, std::size_t end, F& f) {
  constexpr float sentences_a_heading = 2;
  constexpr float half_of_a_section = 0.7F;
  float best = 0;
  float sum = sentences_a_heading * word.in_heading[first];
  for (std::size_t s = first; s < end; ++s) {
    const float own = word.in_sentence[s];
    if (own > best) f(s, F::first_mention) += word.weight * (own - std::exchange(best, own));
    sum += own;
  }
  for (std::size_t s = first; s < end && sum > 0; ++s) {
    f(s, F::section_of_best) += word.weight * saturated(sum, half_of_a_section);
  }
  // An opening counts only when it is on the subject.
  f(first, F::opens_section) +=
      word.weight * std::max(word.in_sentence[first], word.in_heading[first]);
}

/// "Paris" is nearer to a question on Paris than "Paris Hilton" is.
void add_headings_matched(const Analysis& analysis, const Matches& matches, F& f) {
  for (std::size_t index = 0; index < analysis.headings.size(); ++index) {
    const Heading& heading = analysis.headings[index];
    float matched = 0;
    float content = 0;
    for (const Token token : heading.tokens) {
      matched += matches.of(token).likeness;
      content += token.is_stop ? 0 : 1;
    }
    std::size_t end = analysis.document_starts[heading.document + 1];
    if (index + 1 < analysis.headings.size()) {
      end = std::min<std::size_t>(end, analysis.headings[index + 1].next_sentence);
    }
    for (std::size_t s = heading.next_sentence; s < end && matched > 0; ++s) {
      f(s, F::heading_matched) = matched / std::max(content, matched);
    }
  }
}

/// Reads the features that need a sentence's words one by one.
class WordReader {
 public:
  WordReader(const Analysis& analysis, const Question& question, const Matches& matches)
      : analysis_(analysis),
        question_(question),
        matches_(matches),
        usual_length_(static_cast<float>(analysis.tokens.size() + 1) / analysis.sentences.size()),
        last_seen_(question.words.size(), SIZE_MAX) {
    const auto focus =
        std::ranges::lower_bound(matches.found, question.focus, {}, &TellingWord::word);
    focus_ = (focus == matches.found.end() ? matches.found.back() : *focus).word;
  }

  void add_order(std::size_t s, F& f) {
    TermMatch last;
    float gap = 0;
    float matched = 0;
    for (const Token token : analysis_.tokens_of(s)) {
      const TermMatch match = matches_.of(token);
      if (match.likeness == 0) {
        if (token.is_stop) add_stop_word(matches_.by_term[token.term], s, f);
        gap += token.is_stop ? 0 : 1;
        continue;
      }
      matched += weight_of(match);
      if (last.likeness == 0) {
        f(s, F::first_match) = 1 - saturated(gap, 2);
      } else if (last.word != match.word) {
        const float both = (weight_of(match) + weight_of(last)) / 2;
        const bool is_pair = gap == 0 && match.word > last.word && match.word <= last.word + 2;
        f(s, F::nearness) = std::min(1.0F, f(s, F::nearness) + both / (1 + gap));
        f(s, F::pairs) = std::min(1.0F, f(s, F::pairs) + (is_pair ? both : 0));
      }
      last = match;
      gap = 0;
    }
    // BM25 with k1 = 1.2 and b = 0.75, for the mean count of the matched words.
    const float share = f(s, F::share);
    const float length = static_cast<float>(analysis_.tokens_of(s).size()) / usual_length_;
    if (share == 0) return;
    f(s, F::bm25_of_best) =
        share * saturated(std::max(1.0F, matched / share), 0.3F + 0.9F * length);
  }

  void add_kinds(std::size_t s, F& f) const {
    constexpr std::size_t most_words = 100;
    const std::span<const Token> tokens = analysis_.tokens_of(s);
    std::size_t content = 0;
    float names = 0;
    float years = 0;
    float amounts = 0;
    float clues = 0;
    float fillers = 0;
    for (const Token& token : tokens) {
      const TermMatch match = matches_.by_term[token.term];
      fillers += token.role == Role::filler ? 1 : 0;
      clues += match.is_clue ? 1 : 0;
      if (token.is_stop || match.likeness > 0) continue;
      ++content;
      names += token.is_capitalized && &token != tokens.data() ? 1 : 0;
      if (token.is_number) ++(is_year(analysis_.terms[token.term]) ? years : amounts);
    }
    f(s, F::length) = capped_log(tokens.size(), most_words);
    f(s, F::new_content) = capped_log(content, most_words);
    f(s, F::new_names) = saturated(names, 2);
    f(s, F::new_numbers) = saturated(years + amounts, 1);
    f(s, F::fillers) = fillers / static_cast<float>(tokens.size() + 1);
    const auto set_if_asked = [&](AnswerKind kind, F::Name name, float value) {
      if (question_.asks == kind) f(s, name) = value;
    };
    set_if_asked(AnswerKind::time, F::time_answer, saturated(years + clues, 0.5F));
    set_if_asked(AnswerKind::amount, F::amount_answer, saturated(amounts + clues, 0.5F));
    if (question_.asks == AnswerKind::amount) f(s, F::counts_focus) = number_by_focus(tokens);
    set_if_asked(AnswerKind::person, F::name_answer, saturated(names, 0.5F));
    set_if_asked(AnswerKind::place, F::name_answer, saturated(names, 0.5F));
    set_if_asked(AnswerKind::reason, F::reason_answer, saturated(clues, 0.5F));
    set_if_asked(AnswerKind::definition, F::definition_answer,
                 f(s, F::first_match) * f(s, F::first_mention));
  }

 private:
  static bool is_year(std::string_view term) {
    return (term.starts_with('1') || term.starts_with("20")) &&
           std::min(term.find_first_not_of("0123456789"), term.size()) == 4;
  }

  float number_by_focus(std::span<const Token> tokens) const {
    // As in "300 part-time workers" and "workers: 300".
    constexpr std::size_t reach = 4;
    const auto is_amount = [&](Token token) {
      const TermMatch match = matches_.by_term[token.term];
      return match.is_clue ||
             (token.is_number && match.likeness == 0 && !is_year(analysis_.terms[token.term]));
    };
    float best = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const TermMatch match = matches_.of(tokens[at]);
      if (match.likeness <= best || match.word != focus_) continue;
      const std::size_t first = at - std::min(at, reach);
      const std::size_t end = std::min(tokens.size(), at + 2);
      if (std::ranges::any_of(tokens.subspan(first, end - first), is_amount)) best = match.likeness;
    }
    return best;
  }

  float weight_of(TermMatch match) const { return matches_.weights[match.word] * match.likeness; }

  void add_stop_word(TermMatch match, std::size_t s, F& f) {
    if (match.likeness == 1 && std::exchange(last_seen_[match.word], s) != s) {
      f(s, F::stop_words_share) += 1 / static_cast<float>(question_.words.size());
    }
  }

  const Analysis& analysis_;
  const Question& question_;
  const Matches& matches_;
  float usual_length_;
  /// The first telling word after the question word.
  std::uint32_t focus_ = 0;
  /// By word of the question: the last sentence that has it.
  std::vector<std::size_t> last_seen_;
};

/// The earlier sentences' features must be there.
void add_form(const Analysis& analysis, std::size_t s, F& f) {
  constexpr std::size_t opening_words = 3;
  const std::span<const Token> tokens = analysis.tokens_of(s);
  const std::string_view text = analysis.text_of(s);
  const char32_t last = char_before(text, text.size());
  f(s, F::is_question) = is_question_mark(last) ? 1 : 0;
  if (std::ranges::any_of(tokens.first(std::min(opening_words, tokens.size())),
                          [](Token token) { return token.role == Role::pronoun; })) {
    f(s, F::leans) = 1;
    f(s, F::pronoun_adds) = f(s, F::previous_adds);
  }
  if (s == analysis.document_starts[analysis.sentences[s].document]) return;
  f(s, F::reply_share) = std::max(f(s - 1, F::is_question) * f(s, F::previous_share),
                                  near_decay * f(s - 1, F::reply_share));
}

/// A row answers when its words are just what was asked about, and it gives no reasons.
float row_offset(std::span<const Token> tokens, const Question& question, const Matches& matches) {
  constexpr float label_weight = 3;
  constexpr float no_reason = -2;
  float matched = 0;
  float words = 0;
  for (const Token token : tokens) {
    if (token.is_stop || token.is_number) continue;
    matched += matches.of(token).likeness;
    ++words;
  }
  return label_weight * (matched / std::max(1.0F, words) - 0.5F) +
         (question.asks == AnswerKind::reason ? no_reason : 0);
}

float sentence_offset(const Analysis& analysis, std::size_t s, const F& f) {
  // Natural logarithms: a fifth as likely, and down to a seventh.
  constexpr float unclosed = -1.6F;
  constexpr float echo = -2;
  constexpr std::size_t enough_content = 3;
  const bool is_prose =
      analysis.unit == Unit::sentence && analysis.block_of(s).kind == Block::Kind::paragraph;
  const float offset = is_prose && is_word_char(final_mark(analysis.text_of(s))) ? unclosed : 0;
  if (f(s, F::new_numbers) > 0 || f(s, F::share) == 0) return offset;
  const float said = f(s, F::new_content) / capped_log(enough_content, enough_content);
  return offset + echo * std::max(0.0F, 1 - said);
}

/// Returns the best.
float scale_to_best(F::Name name, std::size_t sentences, F& f) {
  float best = 0;
  for (std::size_t s = 0; s < sentences; ++s) best = std::max(best, f(s, name));
  for (std::size_t s = 0; s < sentences && best > 0; ++s) f(s, name) /= best;
  return best;
}

}  // namespace

QueryFeatures::QueryFeatures(const Analysis& analysis, const Question& question,
                             const Matches& matches)
    : rows(analysis.sentences.size() * count) {
  constexpr std::size_t most_sentences = 15;
  constexpr std::size_t most_words = 15;
  const std::size_t sentences = analysis.sentences.size();
  F& f = *this;
  const Starts documents = starts_where(
      analysis, [](const Sentence& a, const Sentence& b) { return a.document != b.document; });
  const Starts paragraphs = starts_where(
      analysis, [](const Sentence& a, const Sentence& b) { return a.paragraph != b.paragraph; });
  const Starts sections = starts_where(analysis, [](const Sentence& a, const Sentence& b) {
    return a.document != b.document || (b.after_heading && a.paragraph != b.paragraph);
  });
  std::vector<float> scratch(sentences);
  for (const TellingWord& word : matches.found) {
    add_own(word, question.words[word.word], f);
    for_each_stretch(documents, [&](std::size_t first, std::size_t end) {
      add_neighbours(word, first, end, f);
      add_surroundings(word, first, end, scratch, f);
    });
    for_each_stretch(paragraphs, [&](auto first, auto end) { add_paragraph(word, first, end, f); });
    for_each_stretch(sections, [&](auto first, auto end) { add_section(word, first, end, f); });
  }
  add_headings_matched(analysis, matches, f);
  for_each_stretch(paragraphs, [&](std::size_t first, std::size_t end) {
    f(first, opens_paragraph) = 1;
    for (std::size_t s = first; s < end; ++s)
      f(s, paragraph_length) = capped_log(end - first - 1, most_sentences);
  });
  WordReader words(analysis, question, matches);
  for (std::size_t s = 0; s < sentences; ++s) {
    words.add_order(s, f);
    words.add_kinds(s, f);
    add_form(analysis, s, f);
    const bool is_row = analysis.block_of(s).kind == Block::Kind::row;
    offsets.push_back(is_row ? row_offset(analysis.tokens_of(s), question, matches)
                             : sentence_offset(analysis, s, f));
    f(s, share_of_best) = f(s, share);
  }
  const float best = scale_to_best(share_of_best, sentences, f);
  for (const Name name : {bm25_of_best, passage_of_best, section_of_best})
    scale_to_best(name, sentences, f);
  for (std::size_t s = 0; s < sentences; ++s) {
    f(s, question_length) = capped_log(matches.found.size() - 1, most_words);
    f(s, best_share) = best;
    f(s, missing_share) = matches.missing_share;
  }
}

}  // namespace zubda
