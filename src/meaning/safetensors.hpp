#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace zubda::meaning {

/// A matrix in a file's bytes. A vector is one row.
struct Tensor {
  std::string type;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::string_view bytes;

  /// Throws Error for a value that is not finite.
  std::vector<float> row(std::size_t index) const;
};

/// The tensors of a file in the safetensors format, whose bytes must outlive it.
class Safetensors {
 public:
  /// Throws Error for a damaged file.
  explicit Safetensors(std::string_view bytes);

  /// The tensor of that name, which may follow a prefix such as "bert.". Throws Error unless it
  /// holds floating-point numbers, in that shape.
  const Tensor& at(std::string_view name, std::size_t rows, std::size_t columns) const;

 private:
  std::map<std::string, Tensor, std::less<>> tensors_;
};

}  // namespace zubda::meaning
