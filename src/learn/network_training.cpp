#include "learn/network_training.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/random.hpp"

namespace zubda {
namespace {

constexpr int units = Network::units;
using Units = Eigen::Matrix<float, units, 1>;
using Layer = Eigen::Matrix<float, units, Eigen::Dynamic>;

/// Training sees each input with mean 0 and spread 1; the result takes them as they come.
class Scaling {
 public:
  Scaling(std::span<const RowGroup> groups, std::size_t inputs) : means_(inputs), scales_(inputs) {
    std::vector<double> sums(inputs);
    std::vector<double> squares(inputs);
    double total = 0;
    for (const RowGroup& group : groups) {
      const double share = group.weight / static_cast<double>(group.targets.size());
      for (std::size_t at = 0; at < group.rows.size(); at += inputs) {
        for (std::size_t i = 0; i < inputs; ++i) {
          sums[i] += share * group.rows[at + i];
          squares[i] += share * group.rows[at + i] * group.rows[at + i];
        }
      }
      total += group.weight;
    }
    for (std::size_t i = 0; i < inputs; ++i) {
      // The floor keeps an input that hardly varied in training from counting for much later.
      constexpr double least_variance = 0.01;
      const double mean = sums[i] / total;
      const double variance = squares[i] / total - mean * mean;
      means_[i] = mean;
      scales_[i] = 1 / std::sqrt(variance + least_variance);
      varies_.push_back(variance > 1e-9);
    }
  }

  void apply(RowGroup& group) const {
    for (std::size_t at = 0; at < group.rows.size(); at += means_.size()) {
      for (std::size_t i = 0; i < means_.size(); ++i) {
        group.rows[at + i] = varies_[i] ? (group.rows[at + i] - means_[i]) * scales_[i] : 0;
      }
    }
  }

  void fold_into(Network& network) const {
    auto hidden = Layer::Map(network.hidden.data(), units, std::ssize(means_) + 1);
    for (Eigen::Index i = 0; i < std::ssize(means_); ++i) {
      hidden.col(i) *= scales_[i];
      hidden.rightCols<1>() -= means_[i] * hidden.col(i);
    }
  }

  Network unfolded(Network network) const {
    auto hidden = Layer::Map(network.hidden.data(), units, std::ssize(means_) + 1);
    for (Eigen::Index i = 0; i < std::ssize(means_); ++i) {
      hidden.rightCols<1>() += means_[i] * hidden.col(i);
      hidden.col(i) /= scales_[i];
    }
    return network;
  }

  bool varies(std::size_t input) const { return varies_[input]; }

 private:
  std::vector<bool> varies_;
  std::vector<float> means_;
  std::vector<float> scales_;
};

Network random_network(const Scaling& scaling, std::size_t inputs, Random& random) {
  Network network;
  for (std::size_t i = 0; i <= inputs; ++i) {
    // Nothing would correct the weights of an input that never varies.
    const double spread = i == inputs || scaling.varies(i) ? 0.5 / std::sqrt(inputs) : 0;
    for (int unit = 0; unit < units; ++unit) network.hidden.push_back(spread * random.normal());
  }
  for (int unit = 0; unit < units; ++unit) network.output.push_back(unit % 2 == 0 ? 0.1F : -0.1F);
  return network;
}

/// Of the cross-entropy between the targets' shares and the softmax.
Network gradient(const Network& network, const RowGroup& group) {
  const std::size_t inputs = network.inputs();
  const auto row = [&](std::size_t r) { return std::span(group.rows).subspan(r * inputs, inputs); };
  const Units output = Units::Map(network.output.data());
  std::vector<float> shares = group.offsets;
  Layer active(units, shares.size());
  network.add_scores(group.rows, shares, std::span(active.data(), active.size()));
  softmax(shares);

  const float total = std::accumulate(group.targets.begin(), group.targets.end(), 0.0F);
  Network slope{std::vector<float>(network.hidden.size()), std::vector<float>(units)};
  for (Eigen::Index r = 0; r < active.cols(); ++r) {
    const float error = shares[r] - group.targets[r] / total;
    Units::Map(slope.output.data()) += error * active.col(r);
    // 1 where the unit fired and 0 elsewhere, in a form that vectorises.
    const Units fired = (active.col(r) * 1e20F).cwiseMin(1);
    const Units blame = fired.cwiseProduct(error * output);
    float* weights = slope.hidden.data();
    for (const float input : row(r))
      Units::Map(std::exchange(weights, weights + units)) += input * blame;
    Units::Map(weights) += blame;
  }
  return slope;
}

class AdamW {
 public:
  explicit AdamW(std::span<const float> anchor)
      : anchor_(anchor), momentum_(anchor.size()), energy_(anchor.size()) {}

  void step(std::span<float> weights, std::span<const float> slopes, float rate, float decay) {
    constexpr float momentum_share = 0.1F;
    constexpr float energy_share = 0.005F;
    warmth_ += energy_share * (1 - warmth_);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      momentum_[i] += momentum_share * (slopes[i] - momentum_[i]);
      energy_[i] += energy_share * (slopes[i] * slopes[i] - energy_[i]);
      weights[i] -= rate * (momentum_[i] / std::sqrt(energy_[i] / warmth_ + 1e-12F) +
                            decay * (weights[i] - anchor_[i]));
    }
  }

 private:
  std::span<const float> anchor_;
  std::vector<float> momentum_;
  std::vector<float> energy_;
  float warmth_ = 0;
};

}  // namespace

Network fit_network(std::vector<RowGroup> groups, const NetworkTraining& training) {
  const std::size_t inputs = groups.front().rows.size() / groups.front().targets.size();
  const Scaling scaling(groups, inputs);
  std::vector<double> bounds;
  for (RowGroup& group : groups) {
    scaling.apply(group);
    bounds.push_back(group.weight + (bounds.empty() ? 0 : bounds.back()));
  }
  Random random(training.seed);
  Network anchor{std::vector<float>((inputs + 1) * units), std::vector<float>(units)};
  if (training.start != nullptr) anchor = scaling.unfolded(*training.start);
  Network network = training.start != nullptr ? anchor : random_network(scaling, inputs, random);

  AdamW hidden(anchor.hidden);
  AdamW output(anchor.output);
  for (std::size_t step = 0; step < training.steps; ++step) {
    const auto drawn = std::ranges::lower_bound(bounds, random.uniform() * bounds.back());
    const Network slope = gradient(network, groups[drawn - bounds.begin()]);
    const float rate = training.rate * (1 - static_cast<float>(step) / training.steps);
    hidden.step(network.hidden, slope.hidden, rate, training.decay);
    output.step(network.output, slope.output, rate, training.decay);
  }
  scaling.fold_into(network);
  return network;
}

}  // namespace zubda
