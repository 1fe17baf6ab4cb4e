#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/numeric/int128.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "zubda/document.hpp"

namespace zubda {

/// A hash map from words, which hold no NUL. Most fit in two integers, which hash and compare
/// faster than a string, and need no memory of their own.
template <typename Value>
class WordMap {
 public:
  /// Null if the word is absent.
  const Value* find(std::string_view word) const { return find(word, {0, word.size()}); }

  /// Faster for a word within a longer text.
  [[gnu::always_inline]] const Value* find(std::string_view text, Span word) const {
    const std::size_t size = word.end - word.start;
    if (size > sizeof(ShortWord)) [[unlikely]]
      return find_long({text.data() + word.start, size});
    const auto found = short_words_.find(ShortWord(text, word));
    return found == short_words_.end() ? nullptr : &found->second;
  }

  /// Adds a word that is absent, with a value of zeros.
  Value& operator[](std::string_view word) {
    if (word.size() > sizeof(ShortWord)) return long_words_[std::string(word)];
    return short_words_[ShortWord(word, {0, word.size()})];
  }

 private:
  /// Up to 16 bytes, and then zeros.
  struct ShortWord {
    using Bytes = std::array<std::uint64_t, 2>;

    ShortWord(std::string_view text, Span word) {
      static constexpr auto ones_then_zeros = [] {
        std::array<unsigned char, 2 * sizeof(Bytes)> masks{};
        std::fill_n(masks.begin(), sizeof(Bytes), 0xFF);
        return masks;
      }();
      const std::size_t size = word.end - word.start;
      if (word.start + sizeof(Bytes) > text.size()) {
        text.copy(reinterpret_cast<char*>(bytes.data()), size, word.start);
        return;
      }
      // A fixed-size load and a mask spare a branch on the word's length.
      Bytes mask{};
      std::memcpy(&bytes, text.data() + word.start, sizeof(Bytes));
      std::memcpy(&mask, &ones_then_zeros[sizeof(Bytes) - size], sizeof(Bytes));
      bytes = {bytes[0] & mask[0], bytes[1] & mask[1]};
    }

    bool operator==(const ShortWord& other) const {
      return ((bytes[0] ^ other.bytes[0]) | (bytes[1] ^ other.bytes[1])) == 0;
    }

    Bytes bytes{};
  };

  struct ShortWordHash {
    std::size_t operator()(const ShortWord& word) const {
      const absl::uint128 product =
          absl::uint128(word.bytes[0] ^ 0x9E3779B97F4A7C15) * (word.bytes[1] ^ 0xC2B2AE3D27D4EB4F);
      return absl::Uint128High64(product) ^ absl::Uint128Low64(product);
    }
  };

  [[gnu::noinline]] const Value* find_long(absl::string_view word) const {
    const auto found = long_words_.find(word);
    return found == long_words_.end() ? nullptr : &found->second;
  }

  absl::flat_hash_map<ShortWord, Value, ShortWordHash> short_words_;
  absl::flat_hash_map<std::string, Value> long_words_;
};

}  // namespace zubda
