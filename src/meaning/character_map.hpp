#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/unicode.hpp"

namespace zubda::meaning {

/// SentencePiece's normalization rules as it stores them: the size of a double-array trie, the
/// trie, and the replacements that its leaves point to, each ending in NUL.
class CharacterMap {
 public:
  static bool is_valid(std::string_view bytes) {
    return bytes.size() >= unit_size && unit_at(bytes, 0) <= bytes.size() - unit_size &&
           !find_invalid_utf8(CharacterMap(bytes).replacements_);
  }

  explicit CharacterMap(std::string_view bytes)
      : trie_(bytes.substr(unit_size, unit_at(bytes, 0))),
        replacements_(bytes.substr(unit_size + trie_.size())) {}

  /// Takes off `text` the longest start that has a rule, or else one character, and gives what
  /// stands for it.
  std::string_view take(std::string_view& text) const {
    std::size_t taken = 0;
    next_char(text, taken);
    std::string_view result = text.substr(0, taken);
    std::uint32_t node = offset_of(unit_at(trie_, 0));
    for (std::size_t length = 1; length <= text.size(); ++length) {
      const auto byte = static_cast<unsigned char>(text[length - 1]);
      const std::uint32_t unit = unit_at(trie_, node ^ byte);
      if (byte == 0 || (unit & label_mask) != byte) break;
      node ^= byte ^ offset_of(unit);
      if ((unit & has_leaf) == 0 || (length < text.size() && is_trail_byte(text[length]))) continue;
      const std::size_t start = unit_at(trie_, node) & value_mask;
      if (start >= replacements_.size() || is_trail_byte(replacements_[start])) break;
      result = replacements_.substr(start, replacements_.find('\0', start) - start);
      taken = length;
    }
    text.remove_prefix(taken);
    return result;
  }

 private:
  static constexpr std::size_t unit_size = sizeof(std::uint32_t);
  static constexpr std::uint32_t label_mask = 0x800000FF;
  static constexpr std::uint32_t value_mask = 0x7FFFFFFF;
  static constexpr std::uint32_t has_leaf = 1 << 8;
  static constexpr std::uint32_t has_far_offset = 1 << 9;

  /// 0 past the end.
  static std::uint32_t unit_at(std::string_view bytes, std::size_t index) {
    std::uint32_t unit = 0;
    if (index < bytes.size() / unit_size) std::memcpy(&unit, &bytes[index * unit_size], unit_size);
    return unit;
  }

  static std::uint32_t offset_of(std::uint32_t unit) {
    return unit >> 10 << ((unit & has_far_offset) != 0 ? 8 : 0);
  }

  std::string_view trie_;
  std::string_view replacements_;
};

}  // namespace zubda::meaning
