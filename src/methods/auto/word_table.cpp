#include "methods/auto/word_table.hpp"

#include <algorithm>

namespace zubda {
namespace {

/// Little-endian on any processor. Compilers make it one load.
std::uint64_t four_bytes(std::string_view text, std::size_t at) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(&text[at]);
  return bytes[0] | bytes[1] << 8U | bytes[2] << 16U | static_cast<std::uint32_t>(bytes[3]) << 24U;
}

WordKey key_of(WordKey seed, std::string_view word) {
  const std::size_t size = word.size();
  seed += size;
  if (size == 0) return seed;
  if (size < 4) {
    const auto byte = [&](std::size_t at) -> std::uint64_t {
      return static_cast<std::uint8_t>(word[at]);
    };
    return joined_key(seed, byte(0) | byte(size / 2) << 8 | byte(size - 1) << 16);
  }
  for (; word.size() > 8; word.remove_prefix(std::min<std::size_t>(8, word.size() - 4)))
    seed = joined_key(seed, four_bytes(word, 0) | four_bytes(word, 4) << 32);
  return joined_key(seed, four_bytes(word, 0) | four_bytes(word, word.size() - 4) << 32);
}

/// Any word that opens with a digit stands for its kind.
std::string_view shape_of(std::string_view number) {
  if (number.find('.') != std::string_view::npos) return "0.0";
  if (number.find(',') != std::string_view::npos) return "0,0";
  if (number.back() < '0' || number.back() > '9') return "0th";
  return std::string_view("00000").substr(0, number.size());
}

}  // namespace

std::vector<WordKey> word_keys(const Analysis& analysis) {
  // Malay and Indonesian share most of their words.
  const WordKey language =
      key_of(0, analysis.language == "ms" ? std::string_view("id") : analysis.language);
  // The terms lie far apart, and the branches below would wait for each in turn.
  for (const std::string_view term : analysis.terms) __builtin_prefetch(term.data());
  std::vector<WordKey> keys;
  keys.reserve(analysis.terms.size());
  for (const std::string_view term : analysis.terms) {
    const bool is_number = !term.empty() && term.front() >= '0' && term.front() <= '9';
    keys.push_back(key_of(language, is_number ? shape_of(term) : term));
  }
  return keys;
}

WordEntries::WordEntries(const Profile& profile, const WordTable& source,
                         std::optional<std::size_t> kind)
    : table(source), terms(profile.analysis.terms.size()), pairs(profile.pairs.size()) {
  const std::vector<WordKey> keys = word_keys(profile.analysis);
  // Most entries are far from the processor, so all are asked for before any is read.
  std::vector<WordKey> pair_keys(pairs.size());
  for (const WordKey key : keys) {
    __builtin_prefetch(&table.digits[table.word_slot(key)]);
    if (kind) __builtin_prefetch(&table.digits[table.word_slot(joined_key(key, *kind))]);
  }
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const Token* const left = &profile.analysis.tokens[profile.pairs[pair].token];
    pair_keys[pair] = joined_key(keys[left[0].term], keys[left[1].term]);
    __builtin_prefetch(&table.digits[table.pair_slot(pair_keys[pair])]);
  }
  for (std::size_t term = 0; term < keys.size(); ++term) {
    terms[term] = {table.find_word(keys[term]),
                   kind ? table.find_word(joined_key(keys[term], *kind)) : 0};
  }
  std::ranges::transform(pair_keys, pairs.begin(),
                         [&](WordKey key) { return table.find_pair(key); });
}

}  // namespace zubda
