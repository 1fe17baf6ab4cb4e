#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "meaning/archive.hpp"
#include "meaning/vectors.hpp"

namespace zubda::meaning {

/// The sizes of a BERT encoder.
struct Shape {
  /// Reads a `config.json`. Throws Error for a model of another family.
  static Shape from_config(std::string_view json);

  std::uint32_t pieces = 0;
  std::uint32_t width = 0;
  /// Of the feed-forward step.
  std::uint32_t inner_width = 0;
  std::uint32_t layers = 0;
  std::uint32_t heads = 0;
  std::uint32_t segments = 0;
  std::uint32_t positions = 0;
  /// RoBERTa counts from past its padding piece.
  std::uint32_t first_position = 0;
  float epsilon = 0;
};

/// Rows of small integers, each with the scale that gives back its numbers.
struct QuantizedRows {
  std::span<const std::int8_t> values;
  std::span<const float> scales;
  /// Of each row's numbers.
  std::span<const float> sums;

  auto row(std::size_t index) const {
    const std::size_t columns = values.size() / scales.size();
    return as_row(values.subspan(index * columns, columns)).cast<float>() * scales[index];
  }
};

/// A row of weights and a bias for each output.
struct Linear {
  QuantizedRows weights;
  std::span<const float> biases;
};

struct LayerNorm {
  std::span<const float> gains;
  std::span<const float> biases;
};

struct Layer {
  Linear queries_keys_values;
  Linear attention_output;
  LayerNorm attention_norm;
  Linear expansion;
  Linear contraction;
  LayerNorm output_norm;
};

/// A converted encoder, in its archive's bytes.
struct Weights {
  /// Converts a `model.safetensors`. Throws Error if it is damaged, or not of that shape.
  static void convert(const Shape& shape, std::string_view safetensors, ArchiveWriter& out);

  explicit Weights(ArchiveReader& in);

  /// The most pieces in a text, with those that open and close it.
  std::size_t longest_text() const { return positions.size() / shape.width; }

  Shape shape;
  QuantizedRows pieces;
  /// With the first segment's vector added.
  std::span<const float> positions;
  LayerNorm input_norm;
  std::vector<Layer> layers;
};

}  // namespace zubda::meaning
