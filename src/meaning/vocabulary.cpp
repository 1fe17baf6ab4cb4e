#include "meaning/vocabulary.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace zubda::meaning {
namespace {

/// An upper bound on the nodes of their trie.
std::size_t count_prefixes(std::vector<std::string_view> sorted) {
  std::ranges::sort(sorted);
  std::size_t count = 0;
  std::string_view previous;
  for (const std::string_view text : sorted) {
    std::size_t shared = std::ranges::mismatch(text, previous).in1 - text.begin();
    while (shared < text.size() && is_trail_byte(text[shared])) --shared;
    count += count_chars(text.substr(shared));
    previous = text;
  }
  return count;
}

}  // namespace

std::vector<Vocabulary::Slot> Vocabulary::build(std::span<const std::string_view> texts) {
  // Half of the slots stay free, which keeps searches short and ends each one.
  std::vector<Slot> slots(2 * count_prefixes({texts.begin(), texts.end()}) + 1);
  const Vocabulary growing(slots);
  for (Piece piece = 0; piece < texts.size(); ++piece) {
    Node node = root;
    for (const char32_t letter : to_utf32(texts[piece])) {
      const Node next = growing.slot_for(node, letter);
      slots[next].parent = node;
      slots[next].letter = letter;
      node = next;
    }
    if (node != root) slots[node].piece = piece;
  }
  return slots;
}

}  // namespace zubda::meaning
