#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "methods/auto/packed.hpp"
#include "methods/auto/profile.hpp"

namespace zubda {

/// A hash of a word or a pair of words, with its language. Stored models depend on how it is made.
using WordKey = std::uint64_t;

/// By term. Numbers of one shape, such as years or decimals, share a key.
std::vector<WordKey> word_keys(const Analysis& analysis);

inline WordKey joined_key(WordKey first, std::uint64_t second) {
  const WordKey mixed = (first + 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9 + second;
  return (mixed ^ (mixed >> 29)) * 0x94D049BB133111EB;
}

/// What a model knows of words, as packed numbers under their keys. It holds no word itself.
/// An entry is named by its offset, and the first is blank, for all that the table lacks.
struct WordTable {
  using Entry = std::uint32_t;
  /// An entry's first digit is part of its key, or 0 if it is free. The others are weights, in the
  /// places that they name, but for `commonness`, which is a feature.
  enum WordField : std::uint8_t {
    commonness = 1,
    as_term,
    as_left,
    as_right,
    in_sentence,
    as_opener,
    in_heading,
    word_width
  };
  enum PairField : std::uint8_t { as_pair = 1, pair_in_sentence, pair_width };
  /// The weight of a packed 1.
  static constexpr float weight_step = 1.0F / 16;

  /// Any digit but 0.
  static char check_of(WordKey key) {
    const auto check =
        static_cast<int>(((key >> 16) & 0xFFFF) * (packed::radix - 1) >> 16) - packed::limit;
    return static_cast<char>(packed::zero + check + static_cast<int>(check >= 0));
  }

  std::size_t size() const { return (1 + word_slots) * word_width + pair_slots * pair_width; }
  /// The only entries that the key can have.
  Entry word_slot(WordKey key) const { return (1 + ((key >> 32) * word_slots >> 32)) * word_width; }
  Entry pair_slot(WordKey key) const {
    return (1 + word_slots) * word_width + ((key >> 32) * pair_slots >> 32) * pair_width;
  }
  Entry find_word(WordKey key) const { return checked(word_slot(key), key); }
  Entry find_pair(WordKey key) const { return checked(pair_slot(key), key); }
  int operator[](std::size_t offset) const { return packed::read(digits[offset]); }

  // The default knows nothing.
  std::size_t word_slots = 1;
  std::size_t pair_slots = 1;
  std::string_view digits = "AAAAAAAAAAAAAAAAAAA";

 private:
  Entry checked(Entry slot, WordKey key) const {
    return slot & -static_cast<Entry>(digits[slot] == check_of(key));
  }
};

/// A text's words and pairs, looked up.
struct WordEntries {
  /// With a kind of text, its own entries add to the general ones.
  WordEntries(const Profile& profile, const WordTable& source, std::optional<std::size_t> kind);

  struct Term {
    WordTable::Entry general;
    WordTable::Entry of_kind;
  };

  /// From 0, for a word that the table lacks, to about 11 for one that every text has.
  float commonness(TermId term) const {
    return 0.5F * static_cast<float>(table[terms[term].general + WordTable::commonness]);
  }

  WordTable table;
  std::vector<Term> terms;
  /// As Profile::pairs.
  std::vector<WordTable::Entry> pairs;
};

}  // namespace zubda
