#include "text/stem/arabic_root.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "text/stem/arabic_light.hpp"
#include "text/stem/arabic_morphology.hpp"
#include "text/stem/word_file.hpp"

// Khoja's steps: strip affixes, match patterns, restore weak and doubled radicals, confirm the
// root. Khoja takes the first analysis that a root list confirms. Here every analysis has a cost
// and the cheapest wins, so the list is optional.

namespace zubda {
namespace {

using arabic::Affix;
using arabic::Forms;
using arabic::Pattern;
using Letters = std::u32string_view;

/// The fourth radical is 0 in a root of three.
using Root = std::array<char32_t, 4>;
using RootSet = absl::flat_hash_set<Root>;

constexpr char32_t hamza = U'ء';
constexpr char32_t alef = U'ا';
constexpr int impossible = 1000;

// Added to the cost of an irregular root's letters.
constexpr int frequent_root_cost = -17;
constexpr int listed_root_cost = -3;
constexpr int unlisted_root_cost = 24;
/// No root costs less.
constexpr int least_root_cost = 66;

/// A word in the spelling of the tables. Empty unless it is all Arabic letters.
std::u32string spell(std::string_view folded) {
  std::u32string letters;
  letters.reserve(folded.size() / 2 + 1);
  for (std::size_t at = 0; at < folded.size();) {
    char32_t letter = next_char(folded, at);
    if (letter == U'آ') letters += hamza;
    if (letter == U'آ' || letter == U'ٱ') letter = alef;
    if (letter == U'ى' || letter == U'ی') letter = U'ي';
    if (letter == U'ک') letter = U'ك';
    if (letter < hamza || letter > U'ي') return {};
    letters += letter < alef ? hamza : letter;
  }
  return letters;
}

/// Reads a root as lists write it: أكل or اكل, رمي or رمى, مدد or مدّ.
std::optional<Root> parse_root(std::string_view folded) {
  std::u32string letters = spell(folded);
  if (letters.size() == 2) letters += letters.back();
  if (letters.size() < 3 || letters.size() > 4) return std::nullopt;
  Root root{};
  std::ranges::replace_copy(letters, root.begin(), alef, hamza);
  return root;
}

bool is_unstable(char32_t letter) { return letter == U'و' || letter == U'ي' || letter == hamza; }

bool is_irregular(const Root& root) {
  return root[3] == 0 && (root[1] == root[2] || std::ranges::any_of(root, is_unstable));
}

/// The letters that also make affixes are rarer in roots than in text, and that is what tells the
/// two apart.
int radical_cost(char32_t letter) {
  static constexpr auto costs = [] {
    constexpr auto ranks = std::to_array<std::pair<Letters, int>>({{U"ر", 25},
                                                                   {U"لمبعنو", 28},
                                                                   {U"دقفحس", 31},
                                                                   {U"جيكهشء", 35},
                                                                   {U"طخصزت", 38},
                                                                   {U"غضث", 44},
                                                                   {U"ذظ", 50}});
    std::array<int, U'ي' - hamza + 1> table{};
    table.fill(impossible);
    for (const auto& [letters, cost] : ranks) {
      for (const char32_t ranked : letters) table[ranked - hamza] = cost;
    }
    return table;
  }();
  return costs[letter - hamza];
}

/// Roots avoid neighbours that are made at the same place in the mouth (Greenberg's constraint).
bool clash(char32_t first, char32_t second) {
  static constexpr auto places = [] {
    constexpr auto groups = std::to_array<Letters>(
        {U"بفم", U"تدط", U"ثذظسزصش", U"جكق", U"هعحخغ", U"لر", U"ن", U"ض", U"و", U"ي", U"ء"});
    std::array<std::size_t, U'ي' - hamza + 1> table{};
    for (std::size_t place = 0; place < groups.size(); ++place) {
      for (const char32_t letter : groups[place]) table[letter - hamza] = place;
    }
    return table;
  }();
  return places[first - hamza] == places[second - hamza];
}

/// How unlike a root its letters look.
int spelling_cost(const Root& root) {
  constexpr int clash_cost = 24;
  constexpr int repeat_cost = 31;
  constexpr int rare_start_cost = 10;
  constexpr int servile_cost = 20;
  const auto [first, second, third, fourth] = root;
  int cost = radical_cost(first) + radical_cost(second);
  if (first == U'ت' || first == U'ي') cost += rare_start_cost;
  if (clash(first, second)) cost += first == second ? 2 * clash_cost : clash_cost;
  const bool repeats = fourth == 0 ? second == third : first == third && second == fourth;
  if (repeats) return cost + repeat_cost;  // مدد, زلزل
  cost += radical_cost(third);
  if (clash(second, third) || first == third) cost += clash_cost;
  if (fourth == 0) return cost;
  // Among four letters, a weak one is nearly always the pattern's.
  return cost + radical_cost(fourth) + servile_cost * std::ranges::count_if(root, is_unstable);
}

/// Which weak letter a root has cannot be worked out from a word, so, like Khoja, we look it up.
int root_cost(const Root& root) {
  if (!is_irregular(root)) return spelling_cost(root);
  static const auto listed = [] {
    absl::flat_hash_map<Root, int> costs;
    for (std::string_view word : embedded_words("data/stem/arabic-irregular-roots.txt")) {
      const bool is_frequent = word.ends_with('*');
      if (is_frequent) word.remove_suffix(1);
      if (const auto parsed = parse_root(word)) {
        costs[*parsed] = is_frequent ? frequent_root_cost : listed_root_cost;
      }
    }
    return costs;
  }();
  const auto found = listed.find(root);
  return spelling_cost(root) + (found == listed.end() ? unlisted_root_cost : found->second);
}

/// A word less some affixes.
struct Split {
  Letters stem;
  int cost = 0;
  Forms forms = arabic::any;
};
using Splits = absl::InlinedVector<Split, 32>;

enum class Side : std::uint8_t { front, back };

template <Side side>
Splits strip(const Splits& splits, std::span<const Affix> affixes) {
  constexpr std::size_t shortest_stem = 2;
  Splits stripped;
  for (const auto& [word, cost, forms] : splits) {
    for (const Affix& affix : affixes) {
      if (!(side == Side::front ? word.starts_with(affix.text) : word.ends_with(affix.text)))
        continue;
      const std::size_t size = affix.text.size();
      const Letters stem = word.substr(side == Side::front ? size : 0, word.size() - size);
      if (stem.size() >= shortest_stem && (forms & affix.forms) != 0) {
        stripped.push_back({stem, cost + affix.cost, forms & affix.forms});
      }
    }
  }
  return stripped;
}

/// Every way to take the affixes off a word.
Splits splits_of(Letters word) {
  const Splits after_conjunction = strip<Side::front>({Split{word}}, arabic::conjunctions);
  const Splits after_particle = strip<Side::front>(after_conjunction, arabic::particles);
  const Splits unprefixed = strip<Side::front>(after_particle, arabic::articles_and_persons);
  return strip<Side::back>(strip<Side::back>(unprefixed, arabic::pronouns), arabic::endings);
}

/// A byte for each letter, with hamza as alef.
std::uint64_t pack(Letters stem) {
  std::uint64_t bytes = 0;
  for (const char32_t letter : stem) {
    bytes = bytes << 8 | (letter == hamza ? alef : letter) % 0x100;
  }
  return bytes;
}

/// A pattern with a test that rules out most stems in one step.
struct IndexedPattern : Pattern {
  std::uint64_t letters = 0;
  /// The bytes of `letters` that are not radicals.
  std::uint64_t fixed = 0;

  bool may_fit(std::uint64_t packed_stem) const { return ((packed_stem ^ letters) & fixed) == 0; }
};

constexpr Letters slots = U"فعل";

/// The cheapest first.
std::span<const IndexedPattern> patterns_of_size(std::size_t size) {
  static const auto by_size = [] {
    std::array<std::vector<IndexedPattern>, sizeof(std::uint64_t)> table;
    for (const Pattern& pattern : arabic::patterns) {
      std::uint64_t fixed = 0;
      for (const char32_t letter : pattern.text) {
        fixed = fixed << 8 | (slots.find(letter) == Letters::npos ? 0xFFU : 0U);
      }
      auto& row = table.at(pattern.text.size());
      row.insert(std::ranges::upper_bound(row, pattern.cost, {}, &Pattern::cost),
                 {pattern, pack(pattern.text), fixed});
    }
    return table;
  }();
  return size < by_size.size() ? by_size[size] : std::span<const IndexedPattern>();
}

struct Analysis {
  Root root{};
  int cost = 0;
};

/// The radicals that a stem shows, if it fits the pattern.
std::optional<Analysis> match(const Pattern& pattern, Letters stem) {
  // Hamza is often left off its alef, most of all at the start, and sometimes put on in error.
  constexpr int bare_prefix_cost = 10;
  constexpr int bare_first_radical_cost = 14;
  constexpr int bare_radical_cost = 34;
  constexpr int stray_hamza_cost = 22;
  Analysis found{.cost = pattern.cost};
  for (std::size_t at = 0; at < stem.size(); ++at) {
    const char32_t wanted = pattern.text[at];
    char32_t letter = stem[at];
    if (const std::size_t slot = slots.find(wanted); slot != Letters::npos) {
      if (letter == alef) {
        letter = hamza;
        found.cost += at == 0 ? bare_first_radical_cost : bare_radical_cost;
      }
      found.root[found.root[slot] == 0 ? slot : slot + 1] = letter;
    } else if (letter != wanted) {
      if (at != 0 || std::minmax(letter, wanted) != std::minmax(hamza, alef)) return std::nullopt;
      found.cost += letter == alef ? bare_prefix_cost : stray_hamza_cost;
    }
  }
  return found;
}

/// Keeps the cheapest analysis that is offered.
class BestRoot {
 public:
  explicit BestRoot(const RootSet* allowed) : allowed_(allowed) {}

  /// Whether an analysis could win, given its cost before that of its root.
  bool could_take(int cost) const { return cost + least_root_cost < best_.cost; }

  /// Offers every root that the radicals of a match may stand for.
  void offer(Analysis analysis, Letters lost) {
    Root& root = analysis.root;
    if (lost.empty()) {
      offer_spellings(analysis);
      return;
    }
    char32_t& gap = *std::ranges::find(root, 0);
    for (const char32_t letter : lost) {
      gap = lost == arabic::doubled ? root[1] : letter;
      offer_spellings(analysis);
    }
  }

  std::optional<std::string> root() const {
    if (best_.root[0] == 0) return std::nullopt;
    return to_utf8({best_.root.data(), best_.root[3] == 0 ? 3U : 4U});
  }

 private:
  /// Past this, a word is more likely a name or a loanword.
  static constexpr int most_cost = 260;

  /// A last و is written ي in most forms: دعا but يُدعى, استدعى.
  void offer_spellings(Analysis analysis) {
    consider(analysis);
    if (analysis.root[2] != U'ي' || analysis.root[3] != 0) return;
    constexpr int respelling_cost = 8;
    analysis.root[2] = U'و';
    analysis.cost += respelling_cost;
    consider(analysis);
  }

  void consider(Analysis analysis) {
    analysis.cost += root_cost(analysis.root);
    if (analysis.cost < best_.cost && (allowed_ == nullptr || allowed_->contains(analysis.root))) {
      best_ = analysis;
    }
  }

  const RootSet* allowed_;
  Analysis best_{.cost = most_cost};
};

std::string root_stem(std::string_view folded, const RootSet* allowed) {
  const std::u32string word = spell(folded);
  BestRoot best(allowed);
  const Splits splits = splits_of(word);
  // Short stems come last and are cheap, so starting there rules out the most.
  for (const Split& split : std::views::reverse(splits)) {
    const std::uint64_t packed = pack(split.stem);
    for (const IndexedPattern& pattern : patterns_of_size(split.stem.size())) {
      if (!best.could_take(split.cost + pattern.cost)) break;
      if (!pattern.may_fit(packed) || (pattern.forms & split.forms) == 0) continue;
      if (const auto found = match(pattern, split.stem)) {
        best.offer({found->root, found->cost + split.cost}, pattern.lost);
      }
    }
  }
  if (auto root = best.root()) return *root;
  return arabic_light_stem(folded);
}

/// A stemmer is made for each document, and a list takes longer to parse than a document to stem.
std::shared_ptr<const RootSet> parse_once(const std::shared_ptr<const RootList>& roots) {
  thread_local std::weak_ptr<const RootList> last_list;
  thread_local std::shared_ptr<const RootSet> last_set;
  if (last_list.lock() != roots) {
    RootSet parsed;
    for (const std::string& text : *roots) {
      if (const auto root = parse_root(fold(text))) parsed.insert(*root);
    }
    last_set = std::make_shared<const RootSet>(std::move(parsed));
    last_list = roots;
  }
  return last_set;
}

}  // namespace

Stemmer make_arabic_root_stemmer(const std::shared_ptr<const RootList>& roots) {
  return [allowed = roots ? parse_once(roots) : nullptr](std::string_view folded) {
    return root_stem(folded, allowed.get());
  };
}

}  // namespace zubda
