#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "zubda/error.hpp"

// A converted model is a series of arrays, each after its size and aligned, so that it is used
// straight from a mapped file. It is made on the machine that reads it.

namespace zubda::meaning {

inline constexpr std::size_t archive_alignment = 64;

class ArchiveWriter {
 public:
  using Sink = std::function<void(std::string_view)>;

  explicit ArchiveWriter(Sink sink) : sink_(std::move(sink)) {}

  void put(const std::ranges::contiguous_range auto& values) {
    begin(std::span(values).size_bytes());
    append(values);
  }

  void put_one(const auto& value) { put(std::span(&value, 1)); }

  /// Starts an array that is too large to hold, and is appended in parts.
  void begin(std::uint64_t bytes) {
    const std::size_t overhang = (written_ + sizeof bytes) % archive_alignment;
    append(std::string((archive_alignment - overhang) % archive_alignment, '\0'));
    append(std::span(&bytes, 1));
  }

  void append(const std::ranges::contiguous_range auto& values) {
    const auto bytes = std::as_bytes(std::span(values));
    sink_({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    written_ += bytes.size();
  }

 private:
  Sink sink_;
  std::size_t written_ = 0;
};

class ArchiveReader {
 public:
  explicit ArchiveReader(std::string_view bytes) : bytes_(bytes) {}

  template <class Value>
  std::span<const Value> take() {
    const std::size_t start = (at_ + sizeof(std::uint64_t) + archive_alignment - 1) /
                              archive_alignment * archive_alignment;
    if (start > bytes_.size()) throw Error("the converted model is cut short");
    const std::uint64_t size = reinterpret_cast<const std::uint64_t*>(bytes_.data() + start)[-1];
    if (size > bytes_.size() - start) throw Error("the converted model is cut short");
    at_ = start + size;
    return {reinterpret_cast<const Value*>(bytes_.data() + start), size / sizeof(Value)};
  }

  template <class Value>
  const Value& take_one() {
    return take<Value>().front();
  }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

}  // namespace zubda::meaning
