#include "learn/network_training.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "learn/lanes.hpp"

namespace zubda {
namespace {

/// Training sees each input with mean 0 and spread 1; the result takes them as they come.
class Scaling {
 public:
  Scaling(std::span<const RowGroup> groups, std::size_t inputs) {
    std::vector<double> sums(inputs);
    std::vector<double> squares(inputs);
    const auto count = [&](std::span<const float> values, std::size_t first, double weight) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        sums[first + i] += weight * values[i];
        squares[first + i] += weight * values[i] * values[i];
      }
    };
    double total = 0;
    for (const RowGroup& group : groups) {
      const std::size_t width = inputs - group.context.size();
      count(group.context, 0, group.weight);
      for (std::size_t at = 0; at < group.rows.size(); at += width) {
        count({&group.rows[at], width}, group.context.size(),
              group.weight / static_cast<double>(group.targets.size()));
      }
      total += group.weight;
    }
    for (std::size_t i = 0; i < inputs; ++i) {
      // The floor keeps an input that hardly varied in training from counting for much later.
      constexpr double least_variance = 0.01;
      const double mean = sums[i] / total;
      const double variance = squares[i] / total - mean * mean;
      means_.push_back(mean);
      scales_.push_back(1 / std::sqrt(variance + least_variance));
      factors_.push_back(variance > 1e-9 ? scales_.back() : 0);
    }
  }

  void apply(RowGroup& group) const {
    const std::size_t first = group.context.size();
    apply(group.context, 0);
    const std::size_t width = means_.size() - first;
    for (std::size_t at = 0; at < group.rows.size(); at += width)
      apply({&group.rows[at], width}, first);
  }

  /// Makes a network of scaled inputs one of raw inputs.
  void fold_into(Network& network) const {
    for (std::size_t i = 0; i < means_.size(); ++i) {
      for (float& weight : network.row(i)) weight *= scales_[i];
      add_scaled(network.row(network.bias_row()), network.row(i), -means_[i]);
    }
  }

  void unfold_from(Network& network) const {
    for (std::size_t i = 0; i < means_.size(); ++i) {
      add_scaled(network.row(network.bias_row()), network.row(i), means_[i]);
      for (float& weight : network.row(i)) weight /= scales_[i];
    }
  }

  bool varies(std::size_t input) const { return factors_[input] != 0; }

 private:
  void apply(std::span<float> values, std::size_t first) const {
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = (values[i] - means_[first + i]) * factors_[first + i];
  }

  std::vector<float> means_;
  std::vector<float> scales_;
  /// The scales, but 0 for an input that never varies.
  std::vector<float> factors_;
};

void randomize(Network& network, const Scaling& scaling, Random& random) {
  for (std::size_t i = 0; i <= network.bias_row(); ++i) {
    // Nothing would correct the weights of an input that never varies.
    if (i < network.inputs && !scaling.varies(i)) continue;
    for (float& weight : network.row(i)) weight = 0.5 / std::sqrt(network.inputs) * random.normal();
  }
  float sign = -1;
  for (float& weight : network.row(network.output_row())) weight = 0.1F * (sign = -sign);
}

/// Adds the slopes of the loss by the weights of a network without context, given those by its
/// scores. `slopes` is laid out as the weights are.
ALSO_FOR_AVX2 void backpropagate(const Network& network, const float* rows,
                                 const float* activations, std::span<const float> errors,
                                 float* slopes) {
  // Four rows at once share each load and store of the slopes.
  constexpr std::size_t together = 4;
  const std::size_t stride = network.units / lanes;
  const auto* output = reinterpret_cast<const Lanes*>(network.row(network.output_row()).data());
  for (std::size_t first = 0; first < errors.size(); first += together) {
    for (std::size_t part = 0; part < stride; ++part) {
      auto* const column = reinterpret_cast<Lanes*>(slopes) + part;
      // NOLINTNEXTLINE(modernize-avoid-c-arrays): templates drop a vector's attributes
      struct {
        const float* row;
        Lanes blame;
      } each[together];
#pragma GCC unroll 4
      for (std::size_t k = 0; k < together; ++k) {
        const std::size_t r = std::min(first + k, errors.size() - 1);
        const float error = r == first + k ? errors[r] : 0;
        const Lanes active = reinterpret_cast<const Lanes*>(activations)[r * stride + part];
        each[k] = {rows + r * network.inputs, active > 0 ? error * output[part] : 0};
        column[network.bias_row() * stride] += each[k].blame;
        column[network.output_row() * stride] += error * active;
      }
      for (std::size_t i = 0; i < network.inputs; ++i) {
        column[i * stride] += (each[0].row[i] * each[0].blame + each[1].row[i] * each[1].blame) +
                              (each[2].row[i] * each[2].blame + each[3].row[i] * each[3].blame);
      }
    }
  }
}

class AdamW {
 public:
  AdamW(const Network& anchor, float decay)
      : anchor_(anchor.weights),
        momentum_(anchor_.size()),
        energy_(anchor_.size()),
        decay_(decay) {}

  void step(Network& network, std::span<const float> slopes, float rate) {
    constexpr float momentum_share = 0.1F;
    constexpr float energy_share = 0.005F;
    // Denormal numbers are slow, and a dead unit's sums would decay to them.
    constexpr float least = 1e-15F;
    warmth_ += energy_share * (1 - warmth_);
    const float per_warmth = 1 / warmth_;
    const float decay = decay_;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      const float slope = slopes[i] + least;
      momentum_[i] += momentum_share * (slope - momentum_[i]);
      energy_[i] += energy_share * (slope * slope - energy_[i]);
      network.weights[i] -= rate * (momentum_[i] / std::sqrt(energy_[i] * per_warmth + 1e-12F) +
                                    decay * (network.weights[i] - anchor_[i]));
    }
  }

 private:
  std::vector<float> anchor_;
  std::vector<float> momentum_;
  std::vector<float> energy_;
  float decay_;
  float warmth_ = 0;
};

/// Lowers the cross-entropy between a group's targets and the softmax of its scores.
class Descent {
 public:
  Descent(Scorer& scorer, std::span<const RowGroup> groups, const NetworkTraining& training)
      : scorer_(scorer),
        base_(scorer.base, training.decay),
        sparse_(scorer.sparse, training.sparse_rate, training.sparse_penalty) {
    std::vector<float> uses(scorer.experts.size(), 1);
    for (const RowGroup& group : groups) {
      for (const auto [expert, share] : group.experts) uses[expert] += share;
    }
    for (std::size_t expert = 0; expert < uses.size(); ++expert)
      experts_.emplace_back(scorer.experts[expert],
                            training.expert_decay / std::sqrt(uses[expert]));
  }

  void step(const RowGroup& group, float rate) {
    network_ = scorer_.base;
    for (const auto [expert, share] : group.experts)
      add_scaled(network_.weights, scorer_.experts[expert].weights, share);
    network_.fix_first_inputs(group.context);
    find_errors(group);
    find_slopes(group);
    sparse_.step(group.sparse, errors_);
    base_.step(scorer_.base, slopes_.weights, rate);
    for (const auto [expert, share] : group.experts)
      experts_[expert].step(scorer_.experts[expert], slopes_.weights, rate * share);
  }

  std::vector<float> sparse_weights() const { return sparse_.weights(); }

 private:
  void find_errors(const RowGroup& group) {
    errors_ = group.offsets;
    activations_.resize(std::max(activations_.size(), errors_.size() * network_.units));
    network_.add_scores(group.rows, errors_, activations_);
    sparse_.add_scores(group.sparse, errors_);
    softmax(errors_);
    add_scaled(errors_, group.targets,
               -1 / std::accumulate(group.targets.begin(), group.targets.end(), 0.0F));
  }

  void find_slopes(const RowGroup& group) {
    slopes_ = Network(scorer_.base.inputs, scorer_.base.units);
    backpropagate(network_, group.rows.data(), activations_.data(), errors_,
                  slopes_.row(group.context.size()).data());
    for (std::size_t i = 0; i < group.context.size(); ++i)
      add_scaled(slopes_.row(i), slopes_.row(slopes_.bias_row()), group.context[i]);
  }

  Scorer& scorer_;
  AdamW base_;
  std::vector<AdamW> experts_;
  SparseWeights sparse_;
  /// Of the present step.
  Network network_;
  Network slopes_;
  std::vector<float> activations_;
  std::vector<float> errors_;
};

}  // namespace

Scorer fit_scorer(std::vector<RowGroup> groups, Scorer start, const NetworkTraining& training) {
  const Scaling scaling(groups, start.base.inputs);
  std::vector<double> bounds;
  for (RowGroup& group : groups) {
    scaling.apply(group);
    bounds.push_back(group.weight + (bounds.empty() ? 0 : bounds.back()));
  }
  Scorer scorer = std::move(start);
  scaling.unfold_from(scorer.base);
  for (Network& expert : scorer.experts) scaling.unfold_from(expert);

  Random random(training.seed);
  Descent descent(scorer, groups, training);
  if (std::ranges::all_of(scorer.base.weights, [](float weight) { return weight == 0; }))
    randomize(scorer.base, scaling, random);
  for (std::size_t step = 0; step < training.steps; ++step) {
    const auto drawn = std::ranges::lower_bound(bounds, random.uniform() * bounds.back());
    descent.step(groups[drawn - bounds.begin()],
                 training.rate * (1 - static_cast<float>(step) / training.steps));
  }
  scorer.sparse = descent.sparse_weights();
  scaling.fold_into(scorer.base);
  for (Network& expert : scorer.experts) scaling.fold_into(expert);
  return scorer;
}

Network fit_network(std::vector<RowGroup> groups, const NetworkTraining& training) {
  const RowGroup& first = groups.front();
  const Network zeros(first.context.size() + first.rows.size() / first.targets.size(),
                      Network::block);
  return fit_scorer(std::move(groups), {.base = zeros}, training).base;
}

}  // namespace zubda
