#include "meaning/safetensors.hpp"

#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "base/json.hpp"
#include "zubda/error.hpp"

namespace zubda::meaning {
namespace {

/// 0 for a type that is not read.
std::size_t bytes_a_value(std::string_view type) {
  if (type == "F32") return sizeof(float);
  return type == "F16" || type == "BF16" ? sizeof(Eigen::half) : 0;
}

template <class Stored>
std::vector<float> widened(const char* bytes, std::size_t count) {
  std::vector<Stored> stored(count);
  std::memcpy(static_cast<void*>(stored.data()), bytes, count * sizeof(Stored));
  return {stored.begin(), stored.end()};
}

[[noreturn]] void fail_as_cut_short() { throw Error("the weights are damaged or cut short"); }

}  // namespace

std::vector<float> Tensor::row(std::size_t index) const {
  const char* start = bytes.data() + index * columns * bytes_a_value(type);
  std::vector<float> values = type == "F32"   ? widened<float>(start, columns)
                              : type == "F16" ? widened<Eigen::half>(start, columns)
                                              : widened<Eigen::bfloat16>(start, columns);
  if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
    throw Error("a weight is not a finite number");
  }
  return values;
}

Safetensors::Safetensors(std::string_view bytes) {
  std::uint64_t header_size = 0;
  if (bytes.size() < sizeof header_size) fail_as_cut_short();
  std::memcpy(&header_size, bytes.data(), sizeof header_size);
  bytes.remove_prefix(sizeof header_size);
  if (header_size > bytes.size()) fail_as_cut_short();
  const std::string_view data = bytes.substr(header_size);

  JsonParser parser;
  for (const auto& [name, entry] : parser.parse(bytes.substr(0, header_size)).members()) {
    if (name == "__metadata__") continue;
    const std::vector<Json> ends = entry.at("data_offsets").array();
    if (ends.size() != 2 || ends[0].count() > ends[1].count() || ends[1].count() > data.size()) {
      fail_as_cut_short();
    }
    const std::vector<Json> shape = entry.at("shape").array();
    if (shape.empty() || shape.size() > 2) continue;
    tensors_[std::string(name)] = {
        .type = std::string(entry.at("dtype").string()),
        .rows = shape.size() == 2 ? shape.front().count() : 1,
        .columns = shape.back().count(),
        .bytes = data.substr(ends[0].count(), ends[1].count() - ends[0].count())};
  }
}

const Tensor& Safetensors::at(std::string_view name, std::size_t rows, std::size_t columns) const {
  for (const std::string_view prefix : {"", "bert.", "roberta."}) {
    const auto found = tensors_.find(fmt::format("{}{}", prefix, name));
    if (found == tensors_.end()) continue;
    const Tensor& tensor = found->second;
    const std::size_t value_size = bytes_a_value(tensor.type);
    if (value_size == 0) throw Error(fmt::format("{} is not of the type F32, F16 or BF16", name));
    if (tensor.rows != rows || tensor.columns != columns) {
      throw Error(fmt::format("{} does not have the shape that config.json gives", name));
    }
    if (tensor.bytes.size() != rows * columns * value_size) fail_as_cut_short();
    return tensor;
  }
  throw Error(fmt::format("the weights lack {}", name));
}

}  // namespace zubda::meaning
