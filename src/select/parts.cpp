#include "select/parts.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "text/part.hpp"

namespace zubda {
namespace {

using SentenceIndices = std::vector<std::uint32_t>;

std::vector<float> gather(std::span<const float> values, std::span<const std::uint32_t> indices) {
  std::vector<float> gathered;
  if (values.empty()) return gathered;
  for (const std::uint32_t index : indices) gathered.push_back(values[index]);
  return gathered;
}

/// A part repeats neither itself nor what the whole has taken.
RepeatTest repeats_in_part(Selection& whole, const Analysis& part,
                           std::span<const std::uint32_t> sentences) {
  RepeatTest test = same_statement(part);
  test.repeats = [&whole, sentences, own = std::move(test.repeats)](std::size_t s) {
    return own(s) || whole.repeats(sentences[s]);
  };
  test.rewords = [&whole, sentences, own = std::move(test.rewords)](std::size_t s) {
    return own(s) || whole.rewords(sentences[s]);
  };
  return test;
}

void copy_features(const Explanation& part, std::span<const std::uint32_t> sentences,
                   Selection& whole) {
  if (part.names.empty()) return;
  Explanation& explanation = whole.explanation;
  explanation.names = part.names;
  explanation.columns.resize(part.names.size());
  for (std::size_t c = 0; c < part.names.size(); ++c) {
    explanation.columns[c].resize(whole.analysis().sentences.size());
    for (std::size_t s = 0; s < sentences.size(); ++s) {
      explanation.columns[c][sentences[s]] = part.columns[c][s];
    }
  }
}

/// A count of sentences is to be met, even where the parts had too few.
void fill_count(Selection& whole) {
  if (whole.room().counts_only_sentences()) whole.take_by_scores();
}

struct Share {
  SentenceIndices sentences;
  /// In words.
  double size = 0;
  /// Of the budget, in typical sentences.
  double quota = 0;
};

bool is_off_query(const Selection& whole, std::size_t sentence) {
  constexpr float least_relevance = 0.02F;
  const Relevance& relevance = whole.relevance();
  return whole.has_answers() && !relevance.answers[sentence] &&
         relevance.scores[sentence] < least_relevance;
}

/// The groups that the budget reaches, largest first.
std::vector<Share> shares_of(const Selection& whole, const Grouping& grouping) {
  const Analysis& analysis = whole.analysis();
  std::vector<Share> shares;
  for (SentenceIndices& sentences : grouping.sentences_by_group()) {
    std::erase_if(sentences,
                  [&](std::uint32_t s) { return whole.is_barred(s) || is_off_query(whole, s); });
    double size = 0;
    for (const std::uint32_t s : sentences) size += analysis.sentences[s].words;
    if (!sentences.empty()) shares.push_back({std::move(sentences), std::max(size, 1.0)});
  }
  std::ranges::stable_sort(shares, std::greater(), &Share::size);
  const double capacity = whole.room().expected_sentences();
  shares.resize(std::min<std::size_t>(shares.size(), std::max(1.0, capacity)));
  double total = 0;
  for (const Share& share : shares) total += share.size;
  const double spare = std::max(0.0, capacity - static_cast<double>(shares.size()));
  for (Share& share : shares) share.quota = 1 + spare * share.size / total;
  return shares;
}

}  // namespace

SentenceIndices propose_among(Selection& whole, std::span<const std::uint32_t> sentences,
                              const Budget& budget, const Chooser& choose) {
  const Analysis analysis = part_of(whole.analysis(), sentences);
  Guidance guidance;
  guidance.relevance = whole.relevance().of_part(sentences);
  guidance.weights = gather(whole.weights(), sentences);
  guidance.repeats = repeats_in_part(whole, analysis, sentences);
  Selection part(analysis, budget, 0, std::move(guidance));
  choose(part, sentences);
  whole.set_scores(sentences, part.scores());
  copy_features(part.explanation, sentences, whole);
  SentenceIndices proposed;
  for (const std::uint32_t s : part.chosen()) proposed.push_back(sentences[s]);
  return proposed;
}

void choose_among(Selection& whole, std::span<const std::uint32_t> sentences, const Budget& budget,
                  const Chooser& choose) {
  for (const std::uint32_t s : propose_among(whole, sentences, budget, choose)) whole.try_take(s);
}

void choose_unbarred(Selection& whole, const Chooser& choose) {
  const std::span<const float> weights = whole.weights();
  if (std::ranges::count(weights, 0) == 0) return choose(whole, {});
  SentenceIndices kept;
  for (std::uint32_t s = 0; s < weights.size(); ++s) {
    if (!whole.is_barred(s)) kept.push_back(s);
  }
  choose_among(whole, kept, whole.room().portion(1), choose);
  fill_count(whole);
}

void choose_in_shares(Selection& whole, const Grouping& grouping, const Chooser& choose) {
  if (whole.has_answers()) {
    // The best answer is not left to its group's share.
    whole.set_scores({whole.relevance().scores.begin(), whole.relevance().scores.end()});
    whole.try_take(whole.best());
  }
  const std::vector<Share> shares = shares_of(whole, grouping);
  double quotas_left = 0;
  for (const Share& share : shares) quotas_left += share.quota;
  // The largest comes last, and so gets what the others leave.
  for (const Share& share : shares | std::views::reverse) {
    const double fraction = std::min(1.0, share.quota / quotas_left);
    const std::size_t before = whole.chosen().size();
    choose_among(whole, share.sentences, whole.room().portion(fraction), choose);
    if (whole.chosen().size() == before) {
      // Its sentences are longer than is typical, so it may borrow for one.
      Budget one = whole.room().portion(std::min(1.0, 2 * fraction));
      one.sentences = 1;
      choose_among(whole, share.sentences, one, choose);
    }
    quotas_left -= share.quota;
  }
  fill_count(whole);
}

}  // namespace zubda
