#include "methods/auto/style.hpp"

#include <algorithm>
#include <numeric>

#include "base/fast_log.hpp"

namespace zubda {
namespace {

/// By Student's t with four degrees of freedom, whose tails forgive an odd measure or two. In bits.
float log_likelihood(const TextKind& kind, const Style& style) {
  Style bits;
  for (std::size_t i = 0; i < style.size(); ++i) {
    const float z = (style[i] - kind.means[i]) / kind.spreads[i];
    bits[i] = -2.5F * fast_log(1 + z * z / 4) - fast_log(kind.spreads[i]);
  }
  return std::accumulate(bits.begin(), bits.end(), 0.0F);
}

}  // namespace

Style style_of(const Profile& profile) {
  const Analysis& analysis = profile.analysis;
  std::array<std::size_t, static_cast<std::size_t>(Role::count)> roles{};
  std::size_t numbers = 0;
  std::size_t capitals = 0;
  std::size_t quotations = 0;
  std::size_t questions = 0;
  std::size_t spoken = 0;
  for (const Profile::Mix& mix : profile.mixes) {
    for (std::size_t role = 0; role < roles.size(); ++role) roles[role] += mix.roles[role];
    numbers += mix.numbers;
    capitals += mix.capitalized;
    quotations += mix.is_quoted ? 1 : 0;
    questions += mix.asks ? 1 : 0;
    spoken += mix.is_spoken ? 1 : 0;
  }
  // A rate is the logarithm of 1 more than the count in so many words or sentences.
  const auto rate = [](std::size_t count, std::size_t among, float in) {
    return fast_log(1 + in * static_cast<float>(count) / static_cast<float>(among + 1));
  };
  const auto of_words = [&](std::size_t count) { return rate(count, analysis.tokens.size(), 200); };
  const auto of_role = [&](Role role) { return of_words(roles[static_cast<std::size_t>(role)]); };
  const std::size_t sentences = analysis.sentences.size();
  const auto of_sentences = [&](std::size_t count) { return rate(count, sentences, 20); };
  const auto headings = std::ranges::count(analysis.headings, false, &Heading::is_title);
  return {std::clamp(fast_log(static_cast<float>(analysis.words + 1)), 7.0F, 14.0F),
          magnitude(analysis.documents.size(), 3),
          std::min(rate(analysis.words, sentences, 1), 6.0F),
          std::min(rate(sentences, analysis.sentences.back().paragraph, 1), 4.0F),
          of_sentences(std::min<std::size_t>(headings, sentences / 4)),
          rate(spoken, sentences, 3),
          of_role(Role::personal),
          of_role(Role::authorial),
          of_role(Role::filler),
          of_role(Role::pronoun),
          of_role(Role::cue),
          of_role(Role::reporting),
          of_words(numbers),
          of_words(capitals),
          of_sentences(quotations),
          of_sentences(questions)};
}

std::vector<ExpertShare> recognize(std::span<const TextKind> kinds, const Style& style,
                                   std::string_view language) {
  // The measures are far from independent, so their evidence is discounted.
  constexpr float trust = 0.5F;
  constexpr float other_language = -3;
  constexpr std::size_t most_kinds = 2;
  constexpr float least_share = 0.1F;
  std::vector<float> shares;
  shares.reserve(kinds.size());
  for (const TextKind& kind : kinds) {
    const bool suits = kind.language.empty() || kind.language == language;
    shares.push_back(trust * log_likelihood(kind, style) + (suits ? 0 : other_language));
  }
  softmax(shares);
  std::vector<ExpertShare> likely;
  for (std::size_t kind = 1; kind < kinds.size(); ++kind) {
    if (shares[kind] >= least_share) likely.push_back({kind, shares[kind]});
  }
  std::ranges::stable_sort(likely, std::greater(), &ExpertShare::share);
  likely.resize(std::min(likely.size(), most_kinds));
  return likely;
}

}  // namespace zubda
