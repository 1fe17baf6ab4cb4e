#include "train/auto/vocabulary.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace zubda {
namespace {

/// About how many texts must have a word or a pair for it to get an entry.
constexpr std::uint32_t fewest_texts = 6;

/// Counts the texts that have each key, and finds the commonest key for each entry.
class KeyCounts {
 public:
  /// `occurrences` is about how many will be counted.
  explicit KeyCounts(std::size_t occurrences) : sightings_(occurrences * 2 + 1) {}

  /// `share` is the text's part of its language's weight.
  void count(WordKey key, std::uint32_t text, float weight, float share) {
    // Most keys are rare. A small counter, shared with others, spares them a place in the map.
    std::uint8_t& sightings = sightings_[(key >> 32) * sightings_.size() >> 32];
    if (sightings < unrecorded) {
      ++sightings;
      return;
    }
    Tally& tally = tallies_[key];
    if (tally.texts > 0 && tally.last_text == text) return;
    tally = {tally.weight + weight, tally.share + share, tally.texts + 1, text};
  }

  /// Calls take(key, share) for those that enough texts have, the commonest first.
  void for_each_common(auto take) const {
    std::vector<std::tuple<float, WordKey, float>> ranked;
    for (const auto& [key, tally] : tallies_) {
      if (tally.texts + unrecorded >= fewest_texts)
        ranked.emplace_back(-tally.weight, key, tally.share);
    }
    std::ranges::sort(ranked);
    for (const auto& [weight, key, share] : ranked) take(key, share);
  }

 private:
  static constexpr std::uint8_t unrecorded = 2;

  struct Tally {
    float weight;
    float share;
    std::uint32_t texts;
    std::uint32_t last_text;
  };

  std::vector<std::uint8_t> sightings_;
  absl::flat_hash_map<WordKey, Tally> tallies_;
};

/// Twice the logarithm of how many in 2,000 texts have it.
char commonness_digit(float share) { return packed::digit(2 * std::log2(1 + 2000 * share)); }

}  // namespace

void extend_vocabulary(const WordTable& table, std::string& digits,
                       std::span<const VocabularyText> texts) {
  std::map<std::string_view, double> language_weights;
  std::size_t tokens = 0;
  for (const VocabularyText& text : texts) {
    language_weights[text.profile->analysis.language] += text.weight;
    tokens += text.profile->analysis.tokens.size();
  }
  KeyCounts words(tokens / 2);
  KeyCounts pairs(tokens);
  for (std::uint32_t t = 0; t < texts.size(); ++t) {
    const auto& [profile, kind, weight] = texts[t];
    const auto share = static_cast<float>(weight / language_weights[profile->analysis.language]);
    const std::vector<WordKey> keys = word_keys(profile->analysis);
    for (const WordKey key : keys) {
      words.count(key, t, weight, share);
      if (kind) words.count(joined_key(key, *kind), t, weight, 0);
    }
    for (const Profile::Pair& pair : profile->pairs) {
      const Token* const left = &profile->analysis.tokens[pair.token];
      pairs.count(joined_key(keys[left[0].term], keys[left[1].term]), t, weight, share);
    }
  }

  const auto claim = [&](WordTable::Entry slot, WordKey key) {
    const bool is_free = digits[slot] == packed::zero;
    if (is_free) digits[slot] = WordTable::check_of(key);
    return is_free;
  };
  words.for_each_common([&](WordKey key, float share) {
    const WordTable::Entry slot = table.word_slot(key);
    if (claim(slot, key)) digits[slot + WordTable::commonness] = commonness_digit(share);
  });
  pairs.for_each_common([&](WordKey key, float) { claim(table.pair_slot(key), key); });
}

}  // namespace zubda
