#include "meaning/weights.hpp"

#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "meaning/safetensors.hpp"

namespace zubda::meaning {
namespace {

/// Sentence encoders are trained on texts up to this long, and attention costs its square.
constexpr std::size_t most_positions = 128;
constexpr std::size_t fewest_positions = 3;

constexpr float largest_table_value = 127;
/// Without VNNI, a processor adds pairs of 8-bit products in 16 bits, where they saturate. Within
/// this range they cannot, so every processor computes the same sums.
constexpr float largest_weight = 64;

class WeightConverter {
 public:
  WeightConverter(const Shape& shape, std::string_view safetensors, ArchiveWriter& out)
      : shape_(shape), tensors_(safetensors), out_(out) {}

  void put_embeddings() {
    const auto table = [&](std::string_view name, std::size_t rows) {
      return tensors_.at(fmt::format("embeddings.{}_embeddings.weight", name), rows, shape_.width);
    };
    put_quantized({table("word", shape_.pieces)}, largest_table_value);
    const Tensor positions = table("position", shape_.positions);
    const std::vector<float> segment = table("token_type", shape_.segments).row(0);
    const std::size_t end = std::min(positions.rows, shape_.first_position + most_positions);
    std::vector<float> sums;
    for (std::size_t position = shape_.first_position; position < end; ++position) {
      std::ranges::transform(positions.row(position), segment, std::back_inserter(sums),
                             std::plus());
    }
    out_.put(sums);
    put_norm("embeddings");
  }

  void put_layer(std::size_t index) {
    const auto part = [&](std::string_view name) {
      return fmt::format("encoder.layer.{}.{}", index, name);
    };
    const std::size_t width = shape_.width;
    put_linear(
        {part("attention.self.query"), part("attention.self.key"), part("attention.self.value")},
        width, width);
    put_linear({part("attention.output.dense")}, width, width);
    put_norm(part("attention.output"));
    put_linear({part("intermediate.dense")}, shape_.inner_width, width);
    put_linear({part("output.dense")}, width, shape_.inner_width);
    put_norm(part("output"));
  }

 private:
  /// The rows of all, as one matrix.
  void put_quantized(const std::vector<Tensor>& tensors, float largest) {
    out_.begin(tensors.size() * tensors.front().rows * tensors.front().columns);
    std::vector<float> scales;
    std::vector<float> sums;
    for (const Tensor& tensor : tensors) {
      for (std::size_t index = 0; index < tensor.rows; ++index) {
        const std::vector<float> row = tensor.row(index);
        const Eigen::Map<const Eigen::ArrayXf> numbers(row.data(), std::ssize(row));
        const float scale = std::max(numbers.abs().maxCoeff() / largest, 1e-30F);
        const Eigen::ArrayXf steps = (numbers / scale).rint();
        const Eigen::ArrayX<std::int8_t> values = steps.cast<std::int8_t>();
        out_.append(std::span(values.data(), row.size()));
        scales.push_back(scale);
        sums.push_back(scale * steps.sum());
      }
    }
    out_.put(scales);
    out_.put(sums);
  }

  void put_linear(std::initializer_list<std::string> names, std::size_t outputs,
                  std::size_t inputs) {
    std::vector<Tensor> weights;
    std::vector<float> biases;
    for (const std::string& name : names) {
      weights.push_back(tensors_.at(name + ".weight", outputs, inputs));
      std::ranges::copy(tensors_.at(name + ".bias", 1, outputs).row(0), std::back_inserter(biases));
    }
    put_quantized(weights, largest_weight);
    out_.put(biases);
  }

  void put_norm(const std::string& name) {
    out_.put(tensors_.at(name + ".LayerNorm.weight", 1, shape_.width).row(0));
    out_.put(tensors_.at(name + ".LayerNorm.bias", 1, shape_.width).row(0));
  }

  const Shape& shape_;
  Safetensors tensors_;
  ArchiveWriter& out_;
};

QuantizedRows take_rows(ArchiveReader& in) {
  return {in.take<std::int8_t>(), in.take<float>(), in.take<float>()};
}
Linear take_linear(ArchiveReader& in) { return {take_rows(in), in.take<float>()}; }
LayerNorm take_norm(ArchiveReader& in) { return {in.take<float>(), in.take<float>()}; }

}  // namespace

Shape Shape::from_config(std::string_view json) {
  JsonParser parser;
  const Json config = parser.parse(json);
  const auto text = [&](std::string_view key, std::string_view usual) {
    const std::optional<Json> value = config.find(key);
    return value ? value->string() : usual;
  };
  const auto size = [&](std::string_view key, std::size_t most) {
    const std::size_t value = config.at(key).count();
    if (value == 0 || value > most) throw Error(fmt::format("{} must be 1 to {}", key, most));
    return static_cast<std::uint32_t>(value);
  };
  const std::string_view family = text("model_type", "unknown");
  if (family != "bert" && family != "xlm-roberta") {
    throw Error(fmt::format("its type is {}, and only bert and xlm-roberta are run", family));
  }
  if (text("hidden_act", "gelu") != "gelu" ||
      text("position_embedding_type", "absolute") != "absolute") {
    throw Error("only models with GELU and absolute positions are run");
  }
  const Shape shape{
      .pieces = size("vocab_size", 1 << 21),
      .width = size("hidden_size", 1 << 12),
      .inner_width = size("intermediate_size", 1 << 14),
      .layers = size("num_hidden_layers", 1 << 7),
      .heads = size("num_attention_heads", 1 << 7),
      .segments = size("type_vocab_size", 1 << 7),
      .positions = size("max_position_embeddings", 1 << 20),
      .first_position = family == "bert" ? 0 : size("pad_token_id", 1 << 7) + 1,
      .epsilon = static_cast<float>(std::clamp(config.at("layer_norm_eps").number(), 1e-30, 1.0))};
  if (shape.width % shape.heads != 0 || shape.positions < shape.first_position + fewest_positions) {
    throw Error("the sizes in config.json do not fit together");
  }
  return shape;
}

void Weights::convert(const Shape& shape, std::string_view safetensors, ArchiveWriter& out) {
  WeightConverter converter(shape, safetensors, out);
  out.put_one(shape);
  converter.put_embeddings();
  for (std::size_t index = 0; index < shape.layers; ++index) converter.put_layer(index);
}

Weights::Weights(ArchiveReader& in)
    : shape(in.take_one<Shape>()),
      pieces(take_rows(in)),
      positions(in.take<float>()),
      input_norm(take_norm(in)) {
  for (std::size_t index = 0; index < shape.layers; ++index) {
    layers.push_back({take_linear(in), take_linear(in), take_norm(in), take_linear(in),
                      take_linear(in), take_norm(in)});
  }
}

}  // namespace zubda::meaning
