#include "methods/tweets/paper_features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "features/term_scores.hpp"

namespace zubda {
namespace {

constexpr std::array thresholds = {0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.99};
constexpr std::string_view pagerank_suffix = "_pagerank";

/// Sets to 0 the weights that are below a share of the greatest: those terms are not important.
std::vector<double> important_only(std::vector<double> weights, double threshold) {
  const double least = weights.empty() ? 0 : threshold * std::ranges::max(weights);
  std::ranges::replace_if(weights, [&](double weight) { return weight < least; }, 0);
  return weights;
}

/// Equations 2 and 3: the mean over a post's important terms of their count in it, times their
/// count in all posts, over the greatest count.
Column term_frequency(const Topic& topic, double threshold) {
  const TermMatrix& counts = topic.words.counts();
  const std::vector<double> totals = important_only(counts.column_sums(), threshold);
  const double greatest = totals.empty() ? 0 : std::ranges::max(totals);
  return topic.column([&](std::size_t row) {
    const auto important = std::ranges::count_if(
        counts.row(row), [&](TermMatrix::Cell cell) { return totals[cell.index] > 0; });
    return important == 0 ? 0 : counts.dot(row, totals) / greatest / static_cast<double>(important);
  });
}

/// SumBasic's steps 2 to 5: a post's weight at the turn in which it is picked, or else after the
/// last turn.
Column sumbasic_in_turns(const TermMatrix& counts, std::vector<double> probabilities) {
  constexpr std::size_t most_turns = 100;
  const TermMatrix holders = counts.transposed();
  const auto weight_of = [&](std::size_t row) { return mean_weight(counts, row, probabilities); };
  std::vector<std::optional<double>> picked(counts.rows());
  for (std::size_t turn = 0; turn < most_turns && !probabilities.empty(); ++turn) {
    const auto likeliest = std::ranges::max_element(probabilities);
    if (*likeliest == 0) break;
    std::optional<std::pair<double, std::uint32_t>> best;
    for (const TermMatrix::Cell post : holders.row(likeliest - probabilities.begin())) {
      if (!picked[post.index])
        best = std::max(best, std::optional(std::pair(weight_of(post.index), post.index)));
    }
    if (!best) {
      *likeliest = 0;
      continue;
    }
    picked[best->second] = best->first;
    for (const TermMatrix::Cell word : counts.row(best->second)) {
      probabilities[word.index] *= probabilities[word.index];  // Equation 12
    }
  }
  Column weights;
  for (std::size_t row = 0; row < picked.size(); ++row)
    weights.push_back(picked[row].value_or(weight_of(row)));
  return weights;
}

/// Equation 13: a post's mean similarity to those that it is linked with.
Column mean_similarity(const Graph& graph) {
  Column sums = graph.column_sums();
  const std::vector<std::uint32_t> links_in = graph.column_counts();
  for (std::size_t row = 0; row < graph.rows(); ++row) {
    const std::size_t links = links_in[row] + graph.row(row).size();
    sums[row] = links == 0 ? 0 : (sums[row] + row_sum(graph, row)) / static_cast<double>(links);
  }
  return sums;
}

Graph links_from(const Graph& graph, double threshold) {
  Graph strong(graph.rows());
  std::vector<Graph::Cell> links;
  for (std::size_t row = 0; row < graph.rows(); ++row) {
    links.clear();
    std::ranges::copy_if(graph.row(row), std::back_inserter(links),
                         [&](Graph::Cell link) { return link.value >= threshold; });
    strong.add_row(links);
  }
  return strong;
}

}  // namespace

const std::vector<std::string>& PaperFeatures::names() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> list = {"length", "retweets", "followers"};
    for (const std::string_view measure : {"tf", "tfidf", "sumbasic", "sumbasic-turns"}) {
      for (const double at : thresholds) list.push_back(fmt::format("{}@{}", measure, at));
    }
    for (const std::string_view measure : Similarity::names) {
      for (const double at : thresholds) {
        list.push_back(fmt::format("{}@{}", measure, at));
        list.push_back(fmt::format("{}{}@{}", measure, pagerank_suffix, at));
      }
    }
    return list;
  }();
  return all;
}

Column PaperFeatures::column(std::string_view name) {
  if (name == "retweets") return topic_.log_counts(&Post::retweets);
  if (name == "followers") return topic_.log_counts(&Post::followers);
  if (name == "length") {
    return topic_.column([&](std::size_t row) { return count_chars(topic_.text_of(row)); });
  }
  const std::string_view measure = name.substr(0, name.find_first_of("_@"));
  const double threshold = parse_number(name.substr(name.find('@') + 1)).value_or(0);
  const auto* const similarity = std::ranges::find(Similarity::names, measure);
  if (similarity == Similarity::names.end()) return significance(measure, threshold);
  const Graph& links =
      graph(static_cast<Similarity::Kind>(similarity - Similarity::names.begin()), threshold);
  if (name.find(pagerank_suffix) == std::string_view::npos) return mean_similarity(links);
  // Equation 17 counts links and does not weigh them.
  return pagerank(presence_of(links), Links::undirected);
}

Column PaperFeatures::significance(std::string_view measure, double threshold) const {
  // Equation 9's minimum threshold: about the content words of a full post.
  constexpr double full_length = 11;
  if (measure == "tf") return term_frequency(topic_, threshold);
  const TermMatrix& counts = topic_.words.counts();
  const bool is_hybrid = measure == "tfidf";
  const std::vector<double> weights = important_only(
      is_hybrid ? hybrid_tfidf_weights(counts) : term_probabilities(counts), threshold);
  if (measure == "sumbasic-turns") return sumbasic_in_turns(counts, weights);
  return topic_.column([&](std::size_t row) {
    return mean_weight(counts, row, weights, is_hybrid ? full_length : 1);
  });
}

const Graph& PaperFeatures::graph(Similarity::Kind kind, double threshold) {
  if (!last_ || last_->kind != kind || last_->threshold > threshold) {
    const Similarity similarity(topic_.words, kind);
    const auto weight_of = [&](std::uint32_t a, std::uint32_t b, float dot) {
      const float weight = similarity(a, b, dot);
      return weight >= threshold ? weight : 0;
    };
    last_.reset();
    last_ = {kind, threshold, similarity_graph(similarity.matrix(), weight_of, exact_posts)};
  } else if (last_->threshold < threshold) {
    last_ = {kind, threshold, links_from(last_->graph, threshold)};
  }
  return last_->graph;
}

}  // namespace zubda
