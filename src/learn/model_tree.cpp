#include "learn/model_tree.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "zubda/error.hpp"

namespace zubda {
namespace {

/// Values, and gains, that are closer than this count as equal.
constexpr double tolerance = 1e-6;

struct Split {
  std::size_t attribute;
  double threshold;
  double gain;
};

struct Sums {
  void add(double value, double sign) {
    count += sign;
    sum += sign * value;
    squares += sign * value * value;
  }
  /// The fifth root of the variance, where the papers have the square root.
  double impurity() const { return std::pow(std::abs((squares - sum * sum / count) / count), 0.2); }

  double count = 0;
  double sum = 0;
  double squares = 0;
};

/// The cut that most lowers the impurity, of those that leave over a fifth of the rows on each
/// side.
std::optional<Split> best_cut(const Dataset& data, Rows rows, std::size_t attribute) {
  std::vector<std::pair<double, double>> cases;
  cases.reserve(rows.size());
  Sums left;
  Sums right;
  for (const std::uint32_t row : rows) {
    cases.emplace_back(data.attributes[attribute][row], data.target[row]);
    right.add(data.target[row], 1);
  }
  std::ranges::sort(cases);
  const double impurity = right.impurity();
  const std::size_t margin = std::max<std::size_t>(1, cases.size() / 5);
  std::optional<Split> best;
  for (std::size_t i = 0; i + margin + 1 < cases.size(); ++i) {
    const auto [value, target] = cases[i];
    left.add(target, 1);
    right.add(target, -1);
    const double next = cases[i + 1].first;
    if (i < margin || next - value < tolerance) continue;
    const double gain = impurity - (left.count * left.impurity() + right.count * right.impurity()) /
                                       static_cast<double>(cases.size());
    if (!best || gain > best->gain) best = {attribute, std::midpoint(value, next), gain};
  }
  return best;
}

std::optional<Split> best_split(const Dataset& data, Rows rows,
                                std::span<const std::size_t> subspace) {
  std::optional<Split> best;
  for (std::size_t attribute = 0; attribute < data.attributes.size(); ++attribute) {
    if (!subspace.empty() && !std::ranges::binary_search(subspace, attribute)) continue;
    const auto cut = best_cut(data, rows, attribute);
    if (cut && (!best || cut->gain > best->gain + tolerance)) best = cut;
  }
  return best;
}

/// How well a model does on the rows that it was fitted to.
struct Quality {
  /// The error to expect on new rows.
  double estimate(std::size_t rows) const {
    constexpr double overfitted = 10;
    const auto n = static_cast<double>(rows);
    const auto v = static_cast<double>(parameters);
    return std::sqrt(squared_error / n) * (n <= v ? overfitted : (n + 2 * v) / (n - v));
  }

  double squared_error = 0;
  std::size_t parameters = 0;
};

/// Smoothing: p' = (n p + k q) / (n + k), for a child of n rows that predicts p, and its parent's
/// q.
LinearModel smoothed(const LinearModel& child, std::size_t rows, const LinearModel& parent) {
  constexpr double k = 15;
  const auto n = static_cast<double>(rows);
  LinearModel blend{.intercept = (n * child.intercept + k * parent.intercept) / (n + k)};
  std::map<std::size_t, double> weights;
  for (const auto [attribute, weight] : child.terms) weights[attribute] += n * weight;
  for (const auto [attribute, weight] : parent.terms) weights[attribute] += k * weight;
  for (const auto& [attribute, sum] : weights) blend.terms.push_back({attribute, sum / (n + k)});
  return blend;
}

}  // namespace

/// Grows, prunes and smooths in one walk, since each needs only what lies below a node.
class ModelTree::Grower {
 public:
  Grower(const Dataset& data, Rows rows, const TreeSettings& settings)
      : data_(data),
        settings_(settings),
        deviation_(moments_of(gather(data.target, rows)).deviation) {
    std::vector<std::uint32_t> all(rows.begin(), rows.end());
    grow(all);
  }

  std::vector<Node> nodes;

 private:
  struct Subtree {
    Quality quality;
    /// The attributes that its splits test, pruned splits too.
    std::set<std::size_t> tested;
  };

  Subtree grow(std::span<std::uint32_t> rows) {
    constexpr double settled_share = 0.05;
    constexpr double negligible_share = 1e-5;
    const double deviation = moments_of(gather(data_.target, rows)).deviation;
    const bool is_settled = rows.size() < settings_.fewest_to_split || deviation == 0 ||
                            deviation < settled_share * deviation_;
    const std::size_t index = nodes.size();
    const std::optional<Split> split =
        is_settled ? std::nullopt : best_split(data_, rows, settings_.subspace);
    Subtree subtree = split ? branch(rows, *split) : Subtree{};

    const std::vector<std::size_t> tested(subtree.tested.begin(), subtree.tested.end());
    const LinearModel model =
        fit_linear_model(data_, rows, settings_.subspace.empty() ? tested : settings_.subspace);
    const Quality own{squared_error(model, data_, rows), model.terms.size() + 1};
    const double error = own.estimate(rows.size());
    if (!split || (settings_.prune && (error <= subtree.quality.estimate(rows.size()) ||
                                       error < negligible_share * deviation_))) {
      nodes.resize(index);
      nodes.push_back({.model = model});
      subtree.quality = own;
    } else if (settings_.smooth) {
      const std::size_t on_left = std::ranges::count_if(rows, goes_left(*split));
      smooth(index + 1, nodes[index].right, on_left, model);
      smooth(nodes[index].right, nodes.size(), rows.size() - on_left, model);
    }
    return subtree;
  }

  Subtree branch(std::span<std::uint32_t> rows, const Split& split) {
    const std::size_t index = nodes.size();
    nodes.push_back({.attribute = split.attribute, .threshold = split.threshold});
    const std::size_t on_right = std::ranges::stable_partition(rows, goes_left(split)).size();
    Subtree both = grow(rows.first(rows.size() - on_right));
    nodes[index].right = nodes.size();
    Subtree right = grow(rows.last(on_right));
    both.quality.squared_error += right.quality.squared_error;
    both.quality.parameters += right.quality.parameters + 1;
    both.tested.merge(right.tested);
    both.tested.insert(split.attribute);
    return both;
  }

  std::function<bool(std::uint32_t)> goes_left(const Split& split) const {
    return [this, split](std::uint32_t row) {
      return data_.attributes[split.attribute][row] <= split.threshold;
    };
  }

  void smooth(std::size_t first, std::size_t end, std::size_t rows, const LinearModel& parent) {
    for (Node& node : std::span(nodes).subspan(first, end - first)) {
      if (node.right == 0) node.model = smoothed(node.model, rows, parent);
    }
  }

  const Dataset& data_;
  const TreeSettings& settings_;
  double deviation_;
};

ModelTree ModelTree::fit(const Dataset& data, Rows rows, const TreeSettings& settings) {
  ModelTree tree;
  tree.nodes_ = Grower(data, rows, settings).nodes;
  return tree;
}

ModelTree ModelTree::fit(const Dataset& data, const TreeSettings& settings) {
  std::vector<std::uint32_t> rows(data.target.size());
  std::iota(rows.begin(), rows.end(), 0);
  return fit(data, rows, settings);
}

double ModelTree::predict(const Columns& attributes, std::size_t row) const {
  std::size_t at = 0;
  while (nodes_[at].right != 0) {
    const Node& split = nodes_[at];
    at = attributes[split.attribute][row] <= split.threshold ? at + 1 : split.right;
  }
  return nodes_[at].model.predict(attributes, row);
}

void ModelTree::write(JsonWriter& writer) const {
  writer.begin_array();
  for (const Node& node : nodes_) {
    writer.begin_array();
    if (node.right != 0) {
      writer.value(node.attribute).value(static_cast<float>(node.threshold)).value(node.right);
    } else {
      writer.value(static_cast<float>(node.model.intercept)).begin_array();
      for (const auto [attribute, weight] : node.model.terms) {
        writer.value(attribute).value(static_cast<float>(weight));
      }
      writer.end_array();
    }
    writer.end_array();
  }
  writer.end_array();
}

ModelTree ModelTree::read(Json json, std::size_t attributes) {
  // Keeps every prediction finite.
  constexpr double largest = 1e38;
  const auto require = [](bool holds) {
    if (!holds) throw Error("a tree is malformed");
  };
  const auto attribute_of = [&](Json value) {
    require(value.count() < attributes);
    return value.count();
  };
  const auto weight_of = [&](Json value) {
    require(std::abs(value.number()) < largest);
    return value.number();
  };
  const std::vector<Json> listed = json.array();
  require(!listed.empty());
  ModelTree tree;
  for (const Json item : listed) {
    const std::vector<Json> parts = item.array();
    Node& node = tree.nodes_.emplace_back();
    if (parts.size() == 3) {
      node = {attribute_of(parts[0]), parts[1].number(), parts[2].count()};
      require(node.right > tree.nodes_.size() && node.right < listed.size());
      continue;
    }
    require(parts.size() == 2);
    node.model.intercept = weight_of(parts[0]);
    const std::vector<Json> terms = parts[1].array();
    require(terms.size() % 2 == 0);
    for (std::size_t i = 0; i < terms.size(); i += 2) {
      node.model.terms.push_back({attribute_of(terms[i]), weight_of(terms[i + 1])});
    }
  }
  return tree;
}

}  // namespace zubda
