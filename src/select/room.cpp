#include "select/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "text/words.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

constexpr std::int64_t unlimited = std::int64_t{1} << 60;
constexpr double default_ratio = 0.2;
constexpr std::int64_t default_most_words = 250;

std::int64_t limit_of(std::optional<std::size_t> limit) {
  return static_cast<std::int64_t>(std::min<std::size_t>(limit.value_or(unlimited), unlimited));
}

std::int64_t share_of(std::size_t total, double ratio) {
  // 0.29 times 100 is a hair below 29 in binary.
  constexpr double rounding = 1e-9;
  return std::max<std::int64_t>(1, std::floor(static_cast<double>(total) * ratio + rounding));
}

}  // namespace

void check_budget(const Budget& budget) {
  for (const auto& [name, limit] : {std::pair{"sentences", budget.sentences},
                                    {"words", budget.words},
                                    {"chars", budget.chars},
                                    {"the budget", budget.units}}) {
    if (limit == 0U) throw UsageError(fmt::format("{} must be at least 1, not 0", name));
  }
  if (budget.ratio && (std::isnan(*budget.ratio) || *budget.ratio <= 0 || *budget.ratio > 1)) {
    throw UsageError(
        fmt::format("ratio must be above 0 and at most 1 (100%), not {}", *budget.ratio));
  }
  if (budget.units.has_value() != static_cast<bool>(budget.length)) {
    throw UsageError("a budget in your own unit needs both the limit and a length function");
  }
}

Room::Room(const Analysis& analysis, const Budget& budget, double method_ratio)
    : analysis_(analysis),
      budget_(budget),
      limit_{limit_of(budget.sentences), limit_of(budget.words), limit_of(budget.chars),
             limit_of(budget.units)},
      is_default_(!budget.is_set()) {
  const std::size_t all_words = analysis.words + measure_headers();
  if (budget.ratio || (is_default_ && method_ratio > 0)) {
    const bool whole = analysis.unit == Unit::whole_document;
    std::int64_t& limit = limit_[whole ? sentences : words];
    limit = std::min(limit, share_of(whole ? analysis.sentences.size() : all_words,
                                     budget.ratio.value_or(method_ratio)));
  } else if (is_default_) {
    limit_[words] = std::min(default_most_words, share_of(all_words, default_ratio));
  }
  // Each sentence pays for the space after it, and the last has none.
  if (budget.chars) ++limit_[chars];
  fewest_words_ = std::ranges::min(analysis.sentences, {}, &Sentence::words).words;
  for (std::size_t s = 0; (budget.chars || budget.units) && s < analysis.sentences.size(); ++s) {
    if (budget.chars) chars_.push_back(count_chars(analysis.text_of(s)) + 1);
    if (budget.units) units_.push_back(units_of(s));
  }
}

std::size_t Room::measure_headers() {
  std::size_t all_words = 0;
  for (std::size_t s = 0; s < analysis_.sentences.size(); ++s) {
    if (analysis_.sentences[s].header_distance == 0) continue;
    const std::string_view text = analysis_.header_of(s);
    const auto [entry, is_new] = headers_.try_emplace(text.data());
    if (!is_new) continue;
    entry->second.cost = {0, limit_of(count_words(text)), limit_of(count_chars(text) + 1),
                          budget_.units ? limit_of(budget_.length(unwrap(text))) : 0};
    all_words += entry->second.cost[words];
  }
  return all_words;
}

std::uint32_t Room::units_of(std::size_t sentence) const {
  const std::string_view text = analysis_.text_of(sentence);
  const bool keeps_lines = analysis_.block_of(sentence).kind == Block::Kind::code;
  return std::min<std::size_t>(budget_.length(keeps_lines ? text : unwrap(text)), UINT32_MAX);
}

Room::Amounts Room::cost(std::size_t sentence) const {
  Amounts amounts = {1, analysis_.sentences[sentence].words, chars_.empty() ? 0 : chars_[sentence],
                     units_.empty() ? 0 : units_[sentence]};
  if (analysis_.sentences[sentence].header_distance == 0) return amounts;
  const Header& header = headers_.at(analysis_.header_of(sentence).data());
  if (header.rows_taken == 0)
    std::ranges::transform(amounts, header.cost, amounts.begin(), std::plus());
  return amounts;
}

bool Room::fits(std::size_t first, std::size_t last) const {
  Amounts amounts = cost(first);
  if (is_default_ && used_[sentences] == 0 && first == last && amounts[words] <= default_most_words)
    return true;
  for (std::size_t s = first + 1; s <= last; ++s)
    std::ranges::transform(amounts, cost(s), amounts.begin(), std::plus());
  bool fitting = true;
  for (int measure = 0; measure < measures; ++measure) {
    fitting &= used_[measure] + amounts[measure] <= limit_[measure];
  }
  return fitting;
}

bool Room::fits_alone(std::string_view text) const {
  return limit_of(count_words(text)) <=
             std::max(limit_[words], is_default_ ? default_most_words : 0) &&
         limit_of(count_chars(text)) < limit_[chars] &&
         (!budget_.units || limit_of(budget_.length(unwrap(text))) <= limit_[units]);
}

void Room::take(std::size_t sentence) {
  std::ranges::transform(used_, cost(sentence), used_.begin(), std::plus());
  if (const auto header = analysis_.header_of(sentence); !header.empty()) {
    ++headers_.at(header.data()).rows_taken;
  }
}

void Room::give_back(std::size_t sentence) {
  if (const auto header = analysis_.header_of(sentence); !header.empty()) {
    --headers_.at(header.data()).rows_taken;
  }
  std::ranges::transform(used_, cost(sentence), used_.begin(), std::minus());
}

bool Room::is_used_up() const {
  return used_[sentences] >= limit_[sentences] ||
         (used_[sentences] > 0 && used_[words] + fewest_words_ > limit_[words]);
}

double Room::share(std::size_t sentence) const {
  const Amounts amounts = cost(sentence);
  double largest = 0;
  for (int measure = 0; measure < measures; ++measure) {
    if (limit_[measure] >= unlimited) continue;
    largest = std::max(
        largest, static_cast<double>(amounts[measure]) / static_cast<double>(limit_[measure]));
  }
  return std::max(largest, 1.0 / unlimited);
}

bool Room::counts_only_sentences() const {
  return std::min({limit_[words], limit_[chars], limit_[units]}) >= unlimited;
}

double Room::expected_words() const {
  double whole_text = 0;
  for (std::size_t s = 0; s < analysis_.sentences.size(); ++s) whole_text += share(s);
  return static_cast<double>(analysis_.words) / std::max(1.0, whole_text);
}

double Room::expected_sentences() const {
  // Chosen sentences are longer than most: a word is more likely to be in a long one.
  double mean_share = 0;
  for (std::size_t s = 0; s < analysis_.sentences.size(); ++s) {
    mean_share += share(s) * analysis_.sentences[s].words / std::max<double>(1, analysis_.words);
  }
  return std::min<double>(analysis_.sentences.size(),
                          std::round(1 / std::max(mean_share, 1.0 / unlimited)));
}

Budget Room::portion(double fraction) const {
  const auto part = [&](Measure measure, std::int64_t less = 0) -> std::optional<std::size_t> {
    if (limit_[measure] >= unlimited) return std::nullopt;
    const auto left = static_cast<double>(limit_[measure] - used_[measure]);
    return std::max<std::int64_t>(1, std::llround(fraction * left) - less);
  };
  return {.sentences = part(sentences),
          .words = part(words),
          .chars = part(chars, 1),
          .units = part(units),
          .length = budget_.length};
}

}  // namespace zubda
