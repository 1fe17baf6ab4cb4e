#include "text/stem/malay.hpp"

#include <absl/container/flat_hash_set.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "text/stem/word_file.hpp"

namespace zubda {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view vowels = "aeiou";
constexpr std::string_view consonants = "bcdfghjklmnpqrstvwxyz";
constexpr std::string_view any_letter;

/// What a prefix makes, which decides the suffixes that go with it.
enum class Makes : std::uint8_t { verb, noun, either };

struct Prefix {
  std::string_view text;
  /// The letters that may follow.
  std::string_view before;
  /// The base's first letter, where the prefix's nasal has replaced it: tulis, menulis.
  std::string_view swallowed;
  Makes makes;
  /// False for a reading that holds only where it gives a listed base.
  bool is_regular = true;
};

// The first regular prefix that fits is taken.
constexpr auto prefixes = std::to_array<Prefix>({
    {"memper", any_letter, "", Makes::verb},
    {"diper", consonants, "", Makes::verb},
    {"meng", "aeioughk", "", Makes::verb},
    {"meny", vowels, "s", Makes::verb},
    {"mem", "bfpv", "", Makes::verb},
    {"mem", vowels, "p", Makes::verb},
    {"men", "cdjstz", "", Makes::verb},
    {"men", vowels, "t", Makes::verb},
    {"me", "lrwy", "", Makes::verb},
    {"di", any_letter, "", Makes::verb},
    {"ter", any_letter, "", Makes::verb},
    {"ber", any_letter, "", Makes::either},
    {"peng", "aeioughk", "", Makes::noun},
    {"peny", vowels, "s", Makes::noun},
    {"pem", "bfpv", "", Makes::noun},
    {"pem", vowels, "p", Makes::noun},
    {"pen", "cdjstz", "", Makes::noun},
    {"pen", vowels, "t", Makes::noun},
    {"per", any_letter, "", Makes::noun},
    {"pe", "lwy", "", Makes::noun},
    {"ke", any_letter, "", Makes::noun},
    {"meng", vowels, "k", Makes::verb, false},
    {"peng", vowels, "k", Makes::noun, false},
    {"menge", consonants, "", Makes::verb, false},
    {"penge", consonants, "", Makes::noun, false},
    {"me", "mn", "", Makes::verb, false},
    {"pe", consonants, "", Makes::noun, false},
    {"be", consonants, "", Makes::either, false},
    {"te", "r", "", Makes::verb, false},
    {"se", any_letter, "", Makes::either, false},
    {"bel", "a", "", Makes::either, false},
    {"pel", "a", "", Makes::noun, false},
});

// As in di-per-, ke-ber- and ber-pe-.
constexpr int most_prefixes = 2;

bool is_vowel(char letter) { return vowels.find(letter) != std::string_view::npos; }

/// Native bases have two syllables or more, and begin with few clusters of consonants.
bool could_be_base(std::string_view word) {
  constexpr std::array clusters = {"ny"sv, "ng"sv, "sy"sv, "kh"sv, "sk"sv, "sp"sv, "st"sv};
  const bool ends_in_diphthong = word.size() > 4 && (word.ends_with("ai") || word.ends_with("au"));
  if (std::ranges::count_if(word, is_vowel) - (ends_in_diphthong ? 1 : 0) < 2) return false;
  return word.size() >= 4 &&
         (is_vowel(word[0]) || is_vowel(word[1]) || word[1] == 'r' || word[1] == 'l' ||
          std::ranges::find(clusters, word.substr(0, 2)) != clusters.end());
}

std::optional<std::string> without(const Prefix& prefix, std::string_view word) {
  if (word.size() <= prefix.text.size() || !word.starts_with(prefix.text)) return std::nullopt;
  word.remove_prefix(prefix.text.size());
  if (prefix.before != any_letter && prefix.before.find(word[0]) == std::string_view::npos) {
    return std::nullopt;
  }
  return std::string(prefix.swallowed).append(word);
}

std::string_view without(std::string_view suffix, std::string_view word) {
  return word.ends_with(suffix) ? word.substr(0, word.size() - suffix.size()) : word;
}

/// The listed base that is left when at most `depth` prefixes go.
std::optional<std::string> listed_after_prefixes(std::string_view word, int depth) {
  static const auto bases = [] {
    const auto words = embedded_words("data/stem/malay-bases.txt");
    return absl::flat_hash_set<std::string_view>(words.begin(), words.end());
  }();
  if (bases.contains(word)) return std::string(word);
  if (depth == 0) return std::nullopt;
  for (const Prefix& prefix : prefixes) {
    if (const auto rest = without(prefix, word)) {
      if (auto base = listed_after_prefixes(*rest, depth - 1)) return base;
    }
  }
  return std::nullopt;
}

std::optional<std::string> listed_base(std::string_view word) {
  for (const std::string_view suffix : {""sv, "an"sv, "kan"sv, "i"sv}) {
    if (!word.ends_with(suffix)) continue;
    if (auto base = listed_after_prefixes(without(suffix, word), most_prefixes)) return base;
  }
  return std::nullopt;
}

std::string_view suffix_of(std::string_view word, Makes makes) {
  if (word.size() < 5) return "";
  if (makes == Makes::verb && word.ends_with('i')) {
    // After a cluster, the i belongs to a loanword: memproduksi.
    const std::string_view rest = without("i", word);
    return is_vowel(rest[rest.size() - 2]) || rest.ends_with("ng") ? "i" : "";
  }
  if (makes == Makes::verb) return "kan";
  // With no prefix to tell, tindakan is tindak-an and dasarkan is dasar-kan.
  const bool takes_kan = makes == Makes::either && !is_vowel(word[word.size() - 4]);
  return takes_kan && word.ends_with("kan") ? "kan" : "an";
}

std::string_view strip_suffix(std::string_view suffix, std::string_view word) {
  const std::string_view rest = without(suffix, word);
  return could_be_base(rest) ? rest : word;
}

std::string regular_base(std::string_view word) {
  for (const Prefix& prefix : prefixes) {
    const auto rest = prefix.is_regular ? without(prefix, word) : std::nullopt;
    if (!rest || !could_be_base(*rest)) continue;
    const std::string_view base = strip_suffix(suffix_of(*rest, prefix.makes), *rest);
    // Alone, ke- is rare and begins many bases: kepala, keluarga.
    if (prefix.text != "ke" || base != *rest) return std::string(base);
  }
  return std::string(strip_suffix(suffix_of(word, Makes::either), word));
}

std::string base_of(std::string_view word) {
  if (auto base = listed_base(word)) return *base;
  for (const std::string_view clitic : {"lah"sv, "kah"sv, "nya"sv}) {
    const std::string_view host = strip_suffix(clitic, word);
    if (host == word) continue;
    word = host;
    if (auto base = listed_base(word)) return *base;
  }
  return regular_base(word);
}

bool is_lower_case(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, absl::ascii_islower);
}

}  // namespace

std::string malay_stem(std::string_view folded) {
  if (is_lower_case(folded)) return base_of(folded);
  const std::size_t hyphen = folded.find('-');
  if (hyphen == std::string_view::npos) return std::string(folded);
  const std::string_view first = folded.substr(0, hyphen);
  const std::string_view second = folded.substr(hyphen + 1);
  if (!is_lower_case(first) || !is_lower_case(second)) return std::string(folded);
  // Either half of a reduplication may carry affixes: berlari-lari, tulis-menulis, sebaik-baiknya.
  const std::string first_base = base_of(first);
  const std::string second_base = base_of(second);
  const bool repeats =
      first_base == second_base || (could_be_base(second_base) && first.ends_with(second_base));
  if (!repeats) return std::string(folded);
  // A tie goes to the first half, for the second may echo a prefix's nasal: menari-nari.
  return first_base.size() <= second_base.size() ? first_base : second_base;
}

}  // namespace zubda
