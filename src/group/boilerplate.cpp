#include "group/boilerplate.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

constexpr float figure_bonus = 1.6F;
constexpr float hedge_weight = 0.6F;
constexpr float pointer_weight = 0.1F;

constexpr std::uint32_t fewest_words = 5;
/// An item of a list needs no full stop, if it is long enough to say something.
constexpr std::uint32_t fewest_item_words = 8;
constexpr double most_numbers = 0.45;
constexpr double most_capitalized = 0.75;
/// What stands this often is a running note, and no statement.
constexpr int fewest_for_refrain = 3;
/// A sign marks boilerplate only while it is rare. A contract is legal throughout, and a deck or a
/// Thai text has no full stops.
constexpr double rare_share = 0.25;

/// Boxes to tick, leaders of dots, blanks to fill in, signatures and copyright.
constexpr auto form_marks =
    std::to_array<std::string_view>({"☐", "☒", "☑", "□", "©", ".....", ". . . .", "____", "/s/"});

struct Wording {
  bool is_scrap = false;
  bool is_open = false;
  bool is_legal = false;
  float weight = 1;
};

bool has_form_mark(std::string_view text) {
  return std::ranges::any_of(
      form_marks, [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; });
}

bool has_figure(std::string_view text, std::span<const Token> tokens) {
  constexpr auto units =
      std::to_array<std::string_view>({"%", "٪", "$", "€", "£", "¥", "₪", "percent", "per cent"});
  return std::ranges::any_of(tokens, [](Token token) { return token.is_number; }) &&
         std::ranges::any_of(units, [&](std::string_view unit) {
           return text.find(unit) != std::string_view::npos;
         });
}

/// Figures, names or capitals with no sentence around them.
bool is_scrap(const Sentence& sentence, std::span<const Token> tokens) {
  double numbers = 0;
  double capitalized = 0;
  for (const Token token : tokens) {
    numbers += token.is_number;
    capitalized += token.is_capitalized;
  }
  const auto size = static_cast<double>(tokens.size());
  return sentence.words < fewest_words || numbers > most_numbers * size ||
         capitalized + numbers > most_capitalized * size;
}

Wording wording_of(const Analysis& analysis, std::uint32_t s, SignFinder& signs) {
  const Sentence& sentence = analysis.sentences[s];
  const std::span<const Token> tokens = analysis.tokens_of(s);
  const std::string_view text = analysis.text_of(s);
  const bool is_item =
      sentence.in_list && sentence.words >= fewest_item_words && final_mark(text) != ':';
  // Arabic prose is also split at commas.
  const bool is_whole = is_item || is_stop(final_mark(text)) || final_mark(text) == U'،';
  Wording wording{.is_scrap = is_scrap(sentence, tokens),
                  .is_open = !is_whole,
                  .is_legal = has_form_mark(text)};
  bool hedges = false;
  bool points = false;
  bool reports_change = false;
  for (const SignMatch match : signs.find(tokens)) {
    wording.is_legal |= match.sign == Sign::legal;
    points |= match.sign == Sign::pointers;
    hedges |= match.sign == Sign::hedges && !tokens[match.start].is_capitalized;
    reports_change |= match.sign == Sign::changes;
  }
  if (points) wording.weight *= pointer_weight;
  if (hedges) wording.weight *= hedge_weight;
  if (reports_change && has_figure(text, tokens)) wording.weight *= figure_bonus;
  return wording;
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
    if (!wordings.back().is_scrap) ++occurrences[analysis.text_of(first + i)];
  }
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
    const bool is_barred = wording.is_scrap || (bars_open && wording.is_open) ||
                           (bars_legal && wording.is_legal) ||
                           occurrences[analysis.text_of(first + i)] >= fewest_for_refrain;
    weights[i] *= is_barred ? 0 : wording.weight;
  }
}

}  // namespace zubda
