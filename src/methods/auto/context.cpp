#include "methods/auto/context.hpp"

#include <algorithm>

namespace zubda {

Novelty::Novelty(const Forecast& forecast, std::size_t sentence) {
  const Profile& profile = forecast.profile;
  for (const Token token : profile.analysis.tokens_of(sentence)) {
    const Profile::Term& term = profile.terms[token.term];
    const int content = 1 - token.is_stop;
    const int is_first = content & static_cast<int>(term.first_sentence == sentence);
    introduced += is_first & static_cast<int>(term.count > 1);
    unique += content & static_cast<int>(term.count == 1);
    in_title += content & static_cast<int>(term.in_title);
    in_headings += content & static_cast<int>(term.in_heading);
    in_lead += content & static_cast<int>(term.top_position == 0);
    introduced_share += static_cast<float>(is_first) * forecast.term_shares[token.term];
  }
  for (const std::uint32_t index : profile.pairs_of(sentence)) {
    const Profile::Pair& pair = profile.pairs[index];
    said_before += static_cast<int>(pair.sentence < sentence);
    said_later += static_cast<int>(pair.last_sentence > sentence);
  }
}

std::vector<Surroundings> surroundings_of(const Forecast& forecast) {
  constexpr float fading = 0.2F;
  const Profile& profile = forecast.profile;
  const std::vector<float>& levels = forecast.sentence_pair_levels;
  std::vector<Surroundings> all(levels.size());
  all.front().best_before = levels.front();
  for (std::size_t s = 1; s < all.size(); ++s) {
    const bool opens = profile.analysis.sentences[s].position == 0;
    all[s].level_before =
        all[s - 1].level_before + fading * (levels[s - 1] - all[s - 1].level_before);
    all[s].best_before = opens ? levels[s] : std::max(all[s - 1].best_before, levels[s - 1]);
  }
  for (std::size_t s = all.size() - 1; s > 0; --s) {
    Surroundings& earlier = all[s - 1];
    earlier.level_after = all[s].level_after + fading * (levels[s] - all[s].level_after);
    if (profile.analysis.sentences[s].position_in_paragraph > 0)
      earlier.left_in_paragraph = all[s].left_in_paragraph + 1;
    if (profile.mixes[s].position_in_section > 0)
      earlier.left_in_section = all[s].left_in_section + 1;
  }
  return all;
}

}  // namespace zubda
