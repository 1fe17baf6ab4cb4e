#pragma once

#include <algorithm>
#include <cmath>

#include "methods/auto/forecast.hpp"

namespace zubda {

/// The weights in the word table that add to the scores of a stage's rows. For each row in turn,
/// calls `use` with the offset of each weight, and then `end_row` with the factor for their sum.
void visit_words(const Forecast& forecast, Stage stage, auto use, auto end_row) {
  const Profile& profile = forecast.profile;
  const Analysis& analysis = profile.analysis;
  const auto use_word = [&](TermId term, WordTable::WordField field) {
    use(forecast.words.terms[term].general, field);
    use(forecast.words.terms[term].of_kind, field);
  };
  switch (stage) {
    case term_stage:
      for (TermId term = 0; term < profile.terms.size(); ++term) {
        use_word(term, WordTable::as_term);
        end_row(1.0F);
      }
      return;
    case pair_stage:
      for (std::size_t pair = 0; pair < profile.pairs.size(); ++pair) {
        const Token* const left = &analysis.tokens[profile.pairs[pair].token];
        use_word(left[0].term, WordTable::as_left);
        use_word(left[1].term, WordTable::as_right);
        use(forecast.words.pairs[pair], WordTable::as_pair);
        end_row(1.0F);
      }
      return;
    case sentence_stage:
      for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
        const Profile::Mix& mix = profile.mixes[s];
        const std::span<const Token> tokens = analysis.tokens_of(s).subspan(mix.speaker_words);
        for (const Token token : tokens) use_word(token.term, WordTable::in_sentence);
        for (const std::uint32_t pair : profile.pairs_of(s))
          use(forecast.words.pairs[pair], WordTable::pair_in_sentence);
        if (!tokens.empty()) use_word(tokens.front().term, WordTable::as_opener);
        for (const Token token : mix.heading) use_word(token.term, WordTable::in_heading);
        // Between the words' sum, which would favour length, and their mean.
        end_row(2 / std::sqrt(static_cast<float>(tokens.size() + 4)));
      }
  }
}

}  // namespace zubda
