#pragma once

#include <absl/hash/hash.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace zubda {

/// Numbers distinct keys from 1. In a short text, whether a key is new is a coin toss to the
/// processor, so unlike a general hash map this never branches on it.
template <typename Key>
class Numbering {
 public:
  explicit Numbering(std::size_t most_keys = 0)
      : slots_(std::bit_ceil(2 * most_keys + std::min(8 * most_keys, spare_slots) + 1)),
        keys_(most_keys + 2) {}

  /// 0 for a key that was never added.
  std::uint32_t find(const Key& key) const { return slots_[slot_of(key)]; }

  std::uint32_t add(const Key& key) {
    std::uint32_t& number = slots_[slot_of(key)];
    const auto is_new = static_cast<std::uint32_t>(number == 0);
    keys_[size_ + 1] = key;
    size_ += is_new;
    return number |= size_ & -is_new;
  }

  std::size_t size() const { return size_; }

 private:
  /// A small table can afford to be so empty that keys seldom collide.
  static constexpr std::size_t spare_slots = 2048;

  std::size_t slot_of(const Key& key) const {
    for (std::size_t slot = absl::Hash<Key>()(key);; ++slot) {
      slot &= slots_.size() - 1;
      const std::uint32_t number = slots_[slot];
      if (number * static_cast<std::uint32_t>(keys_[number] != key) == 0) return slot;
    }
  }

  std::vector<std::uint32_t> slots_;
  std::vector<Key> keys_;
  std::uint32_t size_ = 0;
};

}  // namespace zubda
