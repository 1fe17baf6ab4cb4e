#include "methods/muse/weights.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/parse.hpp"
#include "zubda/error.hpp"

namespace zubda::muse {
namespace {

/// Those that the paper's authors recommend.
constexpr std::string_view best_ten =
    "KEY,COV,KEY_DEG,COV_DEG,KEY_PR,COV_PR,D_COV_C,D_COV_J,LEN_W,LEN_CH";
/// Keeps every score finite.
constexpr double largest_weight = 1e6;

std::size_t index_of(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Metric& metric : metrics()) {
    if (ascii_lower(metric.name) == ascii_lower(name)) return names.size();
    names.push_back(metric.name);
  }
  throw UsageError(
      fmt::format("unknown metric \"{}\": choose from {}", name, fmt::join(names, ", ")));
}

Weights weights_from(std::span<const std::pair<std::string_view, double>> named) {
  Weights weights{};
  Subset seen;
  for (const auto& [name, weight] : named) {
    const std::size_t index = index_of(name);
    if (seen[index]) throw UsageError(fmt::format("{} has two weights", name));
    if (std::abs(weight) > largest_weight) {
      throw UsageError(fmt::format("the weight of {} is beyond ±{}", name, largest_weight));
    }
    seen.set(index);
    weights[index] = weight;
  }
  if (weights == Weights{}) throw UsageError("no metric has a weight other than 0");
  return weights;
}

}  // namespace

Subset parse_subset(std::string_view text) {
  if (ascii_lower(text) == "all") return Subset().set();
  Subset subset;
  for (const std::string_view name : split(ascii_lower(text) == "best10" ? best_ten : text, ", ")) {
    subset.set(index_of(name));
  }
  if (subset.none()) throw UsageError("metrics names no metric: give all, best10 or POS_F,KEY");
  return subset;
}

Weights parse_weights(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, ",:= ");
  std::vector<std::pair<std::string_view, double>> named;
  for (std::size_t i = 0; i < pieces.size(); i += 2) {
    const auto weight = i + 1 < pieces.size() ? parse_number(pieces[i + 1]) : std::nullopt;
    if (!weight) {
      throw UsageError(
          fmt::format("\"{}\" has no weight: write weights as POS_F:2,KEY:-0.5", pieces[i]));
    }
    named.emplace_back(pieces[i], *weight);
  }
  return weights_from(named);
}

TermMatrix::Words words_setting(const Settings& given) {
  return given.text("stop_words") == "keep" ? TermMatrix::Words::all : TermMatrix::Words::content;
}

Trained::Trained(Json parameters)
    : words(parameters.at("stop_words").boolean() ? TermMatrix::Words::all
                                                  : TermMatrix::Words::content) {
  std::vector<std::pair<std::string_view, double>> named;
  for (const auto& [name, weight] : parameters.at("weights").members()) {
    named.emplace_back(name, weight.number());
  }
  weights = weights_from(named);
}

}  // namespace zubda::muse
