#include "group/boilerplate.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <initializer_list>
#include <map>
#include <string_view>
#include <vector>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

/// For a change that is given in per cent, and for one given as an amount.
constexpr float rate_bonus = 2.5F;
constexpr float amount_bonus = 1.6F;
/// In words, from the change to its figure.
constexpr std::size_t figure_reach = 5;
/// A section's first paragraph makes its point, and the others qualify it.
constexpr float opening_bonus = 1.3F;
constexpr float hedge_weight = 0.6F;
/// Shorter sentences seldom stand alone, and longer ones are lists.
constexpr float usual_fewest_words = 14;
constexpr float usual_most_words = 45;

constexpr std::uint32_t fewest_words = 5;
/// An item of a list needs no full stop, if it is long enough to say something.
constexpr std::uint32_t fewest_item_words = 8;
constexpr double most_numbers = 0.45;
constexpr double most_capitalized = 0.9;
/// What stands this often is a running note, and no statement.
constexpr int fewest_for_refrain = 3;
/// A sign marks boilerplate only while it is rare. A contract is legal throughout, and a deck or a
/// Thai text has no full stops.
constexpr double rare_share = 0.25;

/// A page with so many sentences that have boxes to tick is a form.
constexpr int fewest_for_form = 3;

/// An imprint is within the first pages, and the first twentieth of the sentences.
constexpr std::size_t last_imprint_page = 4;
constexpr std::size_t imprint_share = 20;

using Marks = std::initializer_list<std::string_view>;
const Marks boxes = {"☐", "☒", "☑", "□", "◻", "⌧"};
/// Leaders of dots, blanks to fill in, signatures, copyright and statutes.
const Marks legal_marks = {".....", ". . . .", "____", "/s/", "©", "§"};
const Marks rate_marks = {"%", "٪", "％", "percent", "per cent"};
const Marks currencies = {"$", "€", "£", "¥", "₪"};

struct Wording {
  bool is_scrap = false;
  bool is_open = false;
  bool is_legal = false;
  bool has_box = false;
  float weight = 1;
};

bool has_any(std::string_view text, Marks marks) {
  return std::ranges::any_of(
      marks, [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; });
}

/// Figures, names or a heading, with no sentence around them.
bool is_scrap(const Sentence& sentence, std::span<const Token> tokens) {
  double content = 0;
  double numbers = 0;
  double capitalized = 0;
  for (const Token token : tokens) {
    content += 1 - token.is_stop;
    numbers += token.is_number;
    capitalized += token.is_capitalized & (1 - token.is_stop);
  }
  return sentence.words < fewest_words ||
         numbers > most_numbers * static_cast<double>(tokens.size()) ||
         capitalized + numbers > most_capitalized * content;
}

/// A word such as "see" points elsewhere only as an order: not in "we see" or "to see".
bool is_pointer(SignMatch match, std::span<const Token> tokens) {
  return match.sign == Sign::pointers &&
         (match.end - match.start > 1 || match.start == 0 || !tokens[match.start - 1].is_stop);
}

/// "Rose by 4%", "a 4% rise" or "up 4%", but not "up to 4%".
bool is_measured_change(SignMatch match, std::span<const Token> tokens) {
  if (match.sign != Sign::changes) return false;
  const bool is_particle = tokens[match.start].is_stop;
  const std::size_t from = match.start - (is_particle || match.start == 0 ? 0 : 1);
  const std::size_t to =
      std::min<std::size_t>(tokens.size(), match.end + (is_particle ? 1 : figure_reach));
  return std::ranges::any_of(tokens.subspan(from, to - from),
                             [](Token token) { return token.is_number; });
}

float length_weight(const Sentence& sentence) {
  const auto words = static_cast<float>(std::max(sentence.words, 1U));
  return std::min({1.0F, words / usual_fewest_words, usual_most_words / words});
}

Wording wording_of(const Analysis& analysis, std::uint32_t s, SignFinder& signs) {
  const Sentence& sentence = analysis.sentences[s];
  const std::span<const Token> tokens = analysis.tokens_of(s);
  const std::string_view text = analysis.text_of(s);
  const char32_t mark = final_mark(text);
  const bool is_item = sentence.in_list && sentence.words >= fewest_item_words && mark != ':' &&
                       !tokens.empty() && !tokens.back().is_stop;
  // Arabic prose is also split at commas.
  const bool is_whole = is_item || is_stop(mark) || mark == U'،';
  Wording wording{.is_scrap = is_scrap(sentence, tokens),
                  .is_open = !is_whole,
                  .is_legal = has_any(text, legal_marks),
                  .has_box = has_any(text, boxes),
                  .weight = length_weight(sentence) * (sentence.after_heading ? opening_bonus : 1)};
  bool hedges = false;
  bool points = false;
  bool changes = false;
  for (const SignMatch match : signs.find(tokens)) {
    wording.is_legal |= match.sign == Sign::legal;
    points |= is_pointer(match, tokens);
    hedges |= match.sign == Sign::hedges && !tokens[match.start].is_capitalized;
    changes |= is_measured_change(match, tokens);
  }
  if (hedges) wording.weight *= hedge_weight;
  if (changes && has_any(text, rate_marks)) {
    wording.weight *= rate_bonus;
  } else if (changes && has_any(text, currencies)) {
    wording.weight *= amount_bonus;
  } else {
    wording.is_scrap |= points;
  }
  return wording;
}

/// Marks as legal every sentence of a page that is a form.
void mark_forms(const Document& document, std::span<const Sentence> sentences,
                std::span<Wording> wordings) {
  std::map<std::size_t, int> boxes_by_page;
  const auto page_of = [&](std::size_t i) {
    return page_at(document, sentences[i].start).value_or(0);
  };
  for (std::size_t i = 0; i < sentences.size(); ++i) {
    if (wordings[i].has_box) ++boxes_by_page[page_of(i)];
  }
  boxes_by_page.erase(0);
  for (std::size_t i = 0; i < sentences.size(); ++i) {
    wordings[i].is_legal |= wordings[i].has_box || (!boxes_by_page.empty() &&
                                                    boxes_by_page[page_of(i)] >= fewest_for_form);
  }
}

/// "[12] Smith, ..." in a list of references, or "³ See ..." at the foot of a page.
bool opens_note(std::string_view text) {
  return (text.starts_with('[') && is_digit(char_at(text, 1))) ||
         is_one_of(char_at(text, 0), U"¹²³⁴⁵⁶⁷⁸⁹");
}

/// Marks what belongs to a marked sentence: the rest of a note, and the rest of an imprint, which
/// is a legal notice near the front that runs on to the next heading or page.
void mark_continuations(const Analysis& analysis, std::uint32_t first,
                        std::span<Wording> wordings) {
  const Document& document = analysis.documents[analysis.sentences[first].document];
  bool in_note = false;
  // Pages count from 1.
  std::size_t imprint_page = 0;
  for (std::uint32_t i = 0; i < wordings.size(); ++i) {
    const Sentence& sentence = analysis.sentences[first + i];
    if (sentence.position_in_paragraph == 0) in_note = opens_note(analysis.text_of(first + i));
    wordings[i].is_legal |= in_note;
    if (i > wordings.size() / imprint_share) continue;
    const std::size_t page = page_at(document, sentence.start).value_or(0);
    if (page != imprint_page || (sentence.after_heading && sentence.position_in_paragraph == 0))
      imprint_page = 0;
    if (wordings[i].is_legal && !in_note && page <= last_imprint_page) imprint_page = page;
    wordings[i].is_legal |= imprint_page > 0;
  }
}

}  // namespace

void weigh_wording(const Analysis& analysis, std::uint32_t first, SignFinder& signs,
                   std::span<float> weights) {
  const std::span<const Sentence> sentences =
      std::span(analysis.sentences).subspan(first, weights.size());
  std::vector<Wording> wordings;
  wordings.reserve(weights.size());
  absl::flat_hash_map<std::string_view, int> occurrences(weights.size());
  for (std::uint32_t i = 0; i < weights.size(); ++i) {
    wordings.push_back(wording_of(analysis, first + i, signs));
    ++occurrences[analysis.text_of(first + i)];
  }
  mark_forms(analysis.documents[sentences.front().document], sentences, wordings);
  mark_continuations(analysis, first, wordings);
  const auto is_rare = [&](bool Wording::* sign) {
    double marked = 0;
    double all = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (weights[i] == 0) continue;
      all += sentences[i].words;
      marked += wordings[i].*sign ? sentences[i].words : 0;
    }
    return marked <= rare_share * all;
  };
  const bool bars_open = is_rare(&Wording::is_open);
  const bool bars_legal = is_rare(&Wording::is_legal);
  for (std::uint32_t i = 0; i < weights.size(); ++i) {
    const Wording& wording = wordings[i];
    const bool is_refrain = occurrences[analysis.text_of(first + i)] >= fewest_for_refrain;
    const bool is_barred = wording.is_scrap || is_refrain || (bars_open && wording.is_open) ||
                           (bars_legal && wording.is_legal);
    weights[i] *= is_barred ? 0 : wording.weight;
  }
}

}  // namespace zubda
