#include "meaning/encoder.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <unsupported/Eigen/SpecialFunctions>

#include "meaning/products.hpp"

namespace zubda::meaning {
namespace {

using Row = Eigen::Array<float, 1, Eigen::Dynamic>;

/// Applies linear maps in 8 bits. It keeps its buffers, so it serves one size of map.
class Projection {
 public:
  Vectors& operator()(const Linear& linear, const Vectors& inputs) {
    quantize(inputs);
    const QuantizedRows& weights = linear.weights;
    sums_.resize(inputs.rows(), std::ssize(linear.biases));
    multiply_integers(steps_, weights.values.data(), sums_);
    outputs_.resize(sums_.rows(), sums_.cols());
    for (Eigen::Index row = 0; row < inputs.rows(); ++row) {
      outputs_.row(row) =
          sums_.row(row).array().cast<float>() * step_sizes_[row] * as_row(weights.scales) +
          lowest_[row] * as_row(weights.sums) + as_row(linear.biases);
    }
    return outputs_;
  }

 private:
  /// Each row in steps up from its own lowest value: no precision is spent on another's range.
  void quantize(const Vectors& inputs) {
    const Eigen::Index columns = inputs.cols();
    steps_.resize(inputs.rows(), columns);
    lowest_ = inputs.rowwise().minCoeff();
    step_sizes_ = ((inputs.rowwise().maxCoeff().array() - lowest_) / UINT8_MAX).max(1e-30F);
    // Zero falls on a step, since most of what GELU gives is close to it.
    lowest_ = (lowest_ / step_sizes_).rint() * step_sizes_;
    for (Eigen::Index row = 0; row < inputs.rows(); ++row) {
      const float lowest = lowest_[row];
      const float steps_a_unit = 1 / step_sizes_[row];
      const float* values = inputs.row(row).data();
      std::transform(values, values + columns, steps_.row(row).data(), [=](float value) {
        // This order of arguments also tames a NaN, which absurd weights can give.
        const float steps =
            std::min(float{UINT8_MAX}, std::max(0.0F, (value - lowest) * steps_a_unit + 0.5F));
        return static_cast<std::uint8_t>(static_cast<std::int32_t>(steps));
      });
    }
  }

  Rows<std::uint8_t> steps_;
  Eigen::ArrayXf lowest_;
  Eigen::ArrayXf step_sizes_;
  Rows<std::int32_t> sums_;
  Vectors outputs_;
};

void normalize_rows(const LayerNorm& norm, float epsilon, Vectors& states) {
  Row centred;
  for (auto state : states.rowwise()) {
    centred = state;
    centred -= centred.mean();
    const float scale = 1 / std::sqrt(centred.square().mean() + epsilon);
    state = centred * scale * as_row(norm.gains) + as_row(norm.biases);
  }
}

void apply_gelu(Vectors& states) {
  auto values = states.array();
  values *= 0.5F + 0.5F * (values * (1 / std::numbers::sqrt2_v<float>)).erf();
}

void apply_softmax(float scale, Vectors& scores) {
  for (auto row : scores.rowwise()) row.array() -= row.maxCoeff();
  // Smaller shares change nothing, and subnormal numbers are slow.
  constexpr float lowest_exponent = -30;
  scores.array() = (scores.array() * scale).max(lowest_exponent).exp();
  for (auto row : scores.rowwise()) row *= 1 / row.sum();
}

/// softmax(Q Kᵀ / √d) V for each head, within one text.
void attend(const Shape& shape, const Eigen::Ref<const Vectors>& queries_keys_values,
            Eigen::Ref<Vectors> out) {
  const Eigen::Index size = shape.width / shape.heads;
  for (Eigen::Index start = 0; start < shape.width; start += size) {
    const auto part = [&](Eigen::Index index) {
      return queries_keys_values.middleCols(index * shape.width + start, size);
    };
    Vectors shares = dot_products(part(0), part(1));
    apply_softmax(1 / std::sqrt(static_cast<float>(size)), shares);
    multiply(shares, part(2), out.middleCols(start, size));
  }
}

Vectors look_up(const Weights& weights, std::span<const std::vector<Piece>> texts) {
  const std::size_t width = weights.shape.width;
  Eigen::Index count = 0;
  for (const std::vector<Piece>& text : texts) count += std::ssize(text);
  Vectors states(count, width);
  Eigen::Index row = 0;
  for (const std::vector<Piece>& text : texts) {
    for (std::size_t position = 0; position < text.size(); ++position) {
      states.row(row++) = weights.pieces.row(text[position]) +
                          as_row(weights.positions.subspan(position * width, width));
    }
  }
  return states;
}

}  // namespace

Vectors run_encoder(const Weights& weights, std::span<const std::vector<Piece>> texts) {
  const Shape& shape = weights.shape;
  Vectors states = look_up(weights, texts);
  normalize_rows(weights.input_norm, shape.epsilon, states);

  Projection into_heads;
  Projection out_of_heads;
  Projection expand;
  Projection contract;
  Vectors attended(states.rows(), states.cols());
  for (const Layer& layer : weights.layers) {
    const Vectors& heads = into_heads(layer.queries_keys_values, states);
    Eigen::Index start = 0;
    for (const std::vector<Piece>& text : texts) {
      const Eigen::Index length = std::ssize(text);
      attend(shape, heads.middleRows(start, length), attended.middleRows(start, length));
      start += length;
    }
    states += out_of_heads(layer.attention_output, attended);
    normalize_rows(layer.attention_norm, shape.epsilon, states);

    Vectors& inner = expand(layer.expansion, states);
    apply_gelu(inner);
    states += contract(layer.contraction, inner);
    normalize_rows(layer.output_norm, shape.epsilon, states);
  }
  return states;
}

}  // namespace zubda::meaning
