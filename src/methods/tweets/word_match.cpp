#include "methods/tweets/word_match.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

constexpr double slack = 1e-9;

/// "Gooooal" and "جمييييل", but not "good". No word has two alefs running.
std::u32string unstretched(std::u32string_view word) {
  std::u32string plain;
  while (!word.empty()) {
    const char32_t letter = word.front();
    const std::size_t run = std::min(word.size(), word.find_first_not_of(letter));
    plain.append((run > 2 && is_letter(letter)) || letter == U'ا' ? 1 : run, letter);
    word.remove_prefix(run);
  }
  return plain;
}

std::u32string_view without_affixes(std::u32string_view word) {
  constexpr std::array<std::u32string_view, 8> prefixes = {U"وكال", U"وتال", U"وال", U"كال",
                                                           U"تال",  U"ولل",  U"ال",  U"لل"};
  constexpr std::array<std::u32string_view, 6> suffixes = {U"ات", U"ون", U"ين",
                                                           U"ان", U"ها", U"وا"};
  constexpr std::size_t shortest_stem = 2;
  if (word.ends_with(U"الله") || word.ends_with(U"اللهم")) return word;
  const auto leaves_stem = [&](std::u32string_view affix) {
    return word.size() >= affix.size() + shortest_stem;
  };
  for (const std::u32string_view prefix : prefixes) {
    if (!word.starts_with(prefix) || !leaves_stem(prefix)) continue;
    word.remove_prefix(prefix.size());
    break;
  }
  for (const std::u32string_view suffix : suffixes) {
    if (word.ends_with(suffix) && leaves_stem(suffix))
      return word.substr(0, word.size() - suffix.size());
  }
  return word;
}

/// Finds the words that a word may match without looking at all the others. Two words that match
/// share most of their letters in order, so the first few that they share lie near the start of
/// each. A word is filed under every choice of that many letters from its start.
class WordIndex {
 public:
  WordIndex(std::span<const std::u32string> words, double threshold)
      : words_(words), threshold_(threshold), last_seeker_(words.size()) {}

  /// Files the word if nothing matches it.
  std::uint32_t find_or_add(std::uint32_t word) {
    // More than 5,000 posts have. Past them, rare words are looked up but not filed.
    constexpr std::size_t most_filed = 20000;
    constexpr std::int64_t steps_a_key = 20;
    steps_left_ += steps_a_word;
    if (steps_left_ <= 0) return word;
    set_keys(words_[word]);
    steps_left_ -= steps_a_key * std::ssize(keys_);
    const Entry own{word, static_cast<std::uint32_t>(words_[word].size()),
                    letter_set(words_[word])};
    const std::uint32_t match = find(own);
    if (match != word || ++filed_ > most_filed) return match;
    for (const std::uint64_t key : keys_) {
      std::vector<Entry>& bucket = buckets_[key];
      if (bucket.empty() || bucket.back().word != word) {
        bucket.push_back(own);
      }
    }
    return word;
  }

 private:
  /// A language takes fewer. Random strings over a few letters, which all look alike to the index,
  /// would take far more: once the steps are spent, words match only themselves.
  static constexpr std::int64_t steps_a_word = 1000;

  struct Entry {
    std::uint32_t word;
    std::uint32_t length;
    std::uint64_t letters;
  };

  static std::uint64_t letter_set(std::u32string_view word) {
    std::uint64_t letters = 0;
    for (const char32_t letter : word) letters |= std::uint64_t{1} << (letter % 64);
    return letters;
  }

  /// A quick bound: a letter that the other word lacks cannot be matched.
  bool may_match(const Entry& a, const Entry& b) const {
    const std::uint32_t most_shared = std::min(a.length - std::popcount(a.letters & ~b.letters),
                                               b.length - std::popcount(b.letters & ~a.letters));
    return 2.0 * most_shared >= threshold_ * (a.length + b.length) - slack;
  }

  std::uint32_t find(const Entry& own) {
    std::uint32_t best = own.word;
    double best_score = threshold_ - slack;
    for (const std::uint64_t key : keys_) {
      const auto bucket = buckets_.find(key);
      if (bucket == buckets_.end()) continue;
      steps_left_ -= std::ssize(bucket->second);
      for (const Entry& other : bucket->second) {
        if (!may_match(own, other) || std::exchange(last_seeker_[other.word], own.word) == own.word)
          continue;
        steps_left_ -= own.length * other.length;
        const double score = cross_correlation(words_[own.word], words_[other.word]);
        if (score > best_score || (score == best_score && other.word < best)) {
          best = other.word;
          best_score = score;
        }
      }
    }
    return best;
  }

  void set_keys(std::u32string_view word) {
    constexpr std::size_t key_letters = 4;
    const auto fewest_shared = static_cast<std::size_t>(
        std::ceil(threshold_ / (2 - threshold_) * static_cast<double>(word.size()) - slack));
    keys_.clear();
    for (std::size_t count = std::min(key_letters, fewest_shared);
         count <= std::min(key_letters, word.size()); ++count) {
      add_keys(word.substr(0, word.size() - std::max(fewest_shared, count) + count), count, 0);
    }
  }

  void add_keys(std::u32string_view letters, std::size_t count, std::uint64_t key) {
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    if (count == 0) return keys_.push_back(key);
    for (std::size_t i = 0; i + count <= letters.size(); ++i) {
      add_keys(letters.substr(i + 1), count - 1, (key + letters[i]) * mixer);
    }
  }

  std::span<const std::u32string> words_;
  double threshold_;
  std::size_t filed_ = 0;
  std::int64_t steps_left_ = 20000 * steps_a_word;
  absl::flat_hash_map<std::uint64_t, std::vector<Entry>> buckets_;
  std::vector<std::uint32_t> last_seeker_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace

std::u32string dialect_form(std::string_view word) {
  std::u32string plain = unstretched(to_utf32(word));
  if (plain.empty() || !is_arabic_script(plain.front())) return plain;
  return std::u32string(plain.size() == 1 ? U"" : without_affixes(plain));
}

double cross_correlation(std::u32string_view a, std::u32string_view b) {
  // By j: the longest common subsequence of the first j letters of b and what has been read of a.
  thread_local std::vector<std::uint32_t> matched;
  matched.assign(b.size() + 1, 0);
  for (const char32_t letter : a) {
    std::uint32_t diagonal = 0;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::uint32_t longest =
          std::max({matched[j], matched[j - 1], diagonal + (letter == b[j - 1])});
      diagonal = std::exchange(matched[j], longest);
    }
  }
  return 2.0 * matched.back() / static_cast<double>(std::max<std::size_t>(1, a.size() + b.size()));
}

std::vector<std::uint32_t> match_words(std::span<const std::u32string> words, double threshold) {
  constexpr std::size_t longest = 20;
  WordIndex index(words, threshold);
  std::vector<std::uint32_t> matches(words.size());
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    const bool is_exact = threshold >= 1 || words[word].size() > longest ||
                          std::ranges::any_of(words[word], is_digit);
    matches[word] = is_exact ? word : index.find_or_add(word);
  }
  return matches;
}

}  // namespace zubda
