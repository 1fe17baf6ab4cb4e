#include "text/detect.hpp"

// CLD2's header uses FILE without including this.
#include <cstdio>
//
#include <cld2/public/compact_lang_det.h>
#include <cld2/public/encodings.h>

#include <array>
#include <string>

#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "text/words.hpp"

namespace zubda {
namespace {

constexpr std::size_t sample_parts = 3;

/// About `size` bytes from across the text, since its top may be a menu or an abstract.
std::string sample(std::string_view text, std::size_t size) {
  if (text.size() <= size) return std::string(text);
  std::string taken;
  for (std::size_t part = 0; part < sample_parts; ++part) {
    std::size_t start = (text.size() - size / sample_parts) * (2 * part + 1) / (2 * sample_parts);
    std::size_t end = start + size / sample_parts;
    while (is_trail_byte(text[start])) --start;
    while (is_trail_byte(text[end])) --end;
    (taken += text.substr(start, end - start)) += ' ';
  }
  return taken;
}

struct Guess {
  CLD2::Language language;
  bool sure;
};

Guess ask_cld2(std::string text) {
  constexpr int nearly_all = 90;
  const auto size = static_cast<int>(text.size());
  // CLD2 reads a few bytes past the end.
  text.append(4, '\0');
  const CLD2::CLDHints no_hints{nullptr, nullptr, CLD2::UNKNOWN_ENCODING, CLD2::UNKNOWN_LANGUAGE};
  std::array<CLD2::Language, 3> languages{};
  std::array<int, 3> percents{};
  std::array<double, 3> scores{};
  int letters = 0;
  bool reliable = false;
  CLD2::ExtDetectLanguageSummary(text.data(), size, true, &no_hints, CLD2::kCLDFlagBestEffort,
                                 languages.data(), percents.data(), scores.data(), nullptr,
                                 &letters, &reliable);
  return {languages[0], reliable && percents[0] >= nearly_all};
}

/// Most English is told by a few words that are common in it alone, for a tenth of CLD2's time.
bool is_plainly_english(std::string_view text) {
  constexpr std::size_t sample_size = 900;
  constexpr std::size_t fewest_markers = 5;
  constexpr std::size_t most_words_per_marker = 7;
  constexpr std::size_t bytes_per_foreign_byte = 20;
  const std::string words = sample(text, sample_size);
  const std::size_t foreign = words.size() - count_chars(words);
  if (foreign * bytes_per_foreign_byte > words.size()) return false;
  static const Language& english = Language::named("en");
  thread_local MarkedText marked;
  marked.assign(words);
  // Each part of a sample must pass, or an English abstract could speak for the whole text.
  const std::size_t parts = text.size() > sample_size ? sample_parts : 1;
  for (std::size_t part = 0; part < parts; ++part) {
    std::size_t all = 0;
    std::size_t markers = 0;
    marked.word.for_each_run(
        part * words.size() / parts, (part + 1) * words.size() / parts,
        [&](std::size_t start, std::size_t end) {
          ++all;
          markers += english.lists_of(words, {start, end}).has(WordList::markers) ? 1 : 0;
        });
    if (markers < fewest_markers || markers * most_words_per_marker < all) return false;
  }
  return true;
}

/// CLD2 often confuses these two standards, whose everyday words differ.
std::string_view malay_or_indonesian(std::string_view text, std::string_view guessed) {
  static const Language& malay = Language::named("ms");
  static const Language& indonesian = Language::named("id");
  const std::string words = sample(text, 2400);
  const MarkedText marked(words);
  int malay_lead = 0;
  for_each_word(marked, {0, words.size()}, [&](Span span) {
    const std::string word = fold(marked.slice(span));
    malay_lead += malay.lists_of(word).has(WordList::markers) ? 1 : 0;
    malay_lead -= indonesian.lists_of(word).has(WordList::markers) ? 1 : 0;
  });
  if (malay_lead == 0) return guessed;
  return malay_lead > 0 ? "ms" : "id";
}

}  // namespace

const Language& detect_language(std::string_view text) {
  constexpr std::size_t first_sample = 300;
  constexpr std::size_t second_sample = 3000;
  if (is_plainly_english(text)) return Language::named("en");
  Guess guess = ask_cld2(sample(text, first_sample));
  if (!guess.sure && text.size() > first_sample) guess = ask_cld2(sample(text, second_sample));
  const std::string_view code = CLD2::LanguageCode(guess.language);
  // CLD2 has codes of its own for the unknown, for bare scripts and for joke languages.
  const bool is_iso = code != "un" && !code.starts_with("xx") && !code.starts_with("zz");
  if (code == "ms" || code == "id") return Language::named(malay_or_indonesian(text, code));
  return Language::named(is_iso ? code : "und");
}

}  // namespace zubda
