#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace zubda::meaning {

/// A token of a pretrained model: a word, or a part of one.
using Piece = std::uint32_t;
inline constexpr Piece no_piece = UINT32_MAX;

/// The pieces as a trie, whose nodes are the slots of one hash table. It is used as stored, where
/// building a tokenizer's usual tables takes longer than answering a question.
class Vocabulary {
 public:
  using Node = std::uint32_t;
  static constexpr Node root = UINT32_MAX - 1;
  static constexpr Node no_node = UINT32_MAX;

  struct Slot {
    Node parent = no_node;
    char32_t letter = 0;
    /// The piece that ends here.
    Piece piece = no_piece;
  };

  /// The slots for pieces with these texts. An empty text is never found.
  static std::vector<Slot> build(std::span<const std::string_view> texts);

  explicit Vocabulary(std::span<const Slot> slots) : slots_(slots) {}

  Node child(Node parent, char32_t letter) const {
    const Node node = slot_for(parent, letter);
    return slots_[node].parent == no_node ? no_node : node;
  }

  /// Calls visit(piece, length) for each piece that goes on from `node` with the start of `text`,
  /// shortest first.
  void for_each_prefix(Node node, std::u32string_view text, const auto& visit) const {
    for (std::size_t length = 1; length <= text.size() && node != no_node; ++length) {
      node = child(node, text[length - 1]);
      if (node != no_node && slots_[node].piece != no_piece) visit(slots_[node].piece, length);
    }
  }

 private:
  /// Where that child is, or else would be put.
  Node slot_for(Node parent, char32_t letter) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const std::uint64_t hash = (std::uint64_t{parent} << 21 | letter) * golden_ratio >> 32;
    for (std::size_t at = hash * slots_.size() >> 32;; at = at + 1 == slots_.size() ? 0 : at + 1) {
      const Slot& slot = slots_[at];
      if (slot.parent == no_node || (slot.parent == parent && slot.letter == letter)) return at;
    }
  }

  std::span<const Slot> slots_;
};

}  // namespace zubda::meaning
