#include "eval/words.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "base/unicode.hpp"
#include "eval/numbering.hpp"
#include "text/analysis.hpp"

namespace zubda {
namespace {

/// Its bitmaps are reused from text to text.
thread_local MarkedText marked;

void for_each_line(const MarkedText& text, auto visit) {
  for (std::size_t start = 0, end = 0; start < text.text.size(); start = end) {
    end = text.line_break.next_set(start + 1, text.text.size());
    visit(Span{start, end});
  }
}

constexpr std::uint64_t each_byte = 0x0101010101010101;

/// An ASCII word of up to 16 bytes in lower case, and then zeros.
struct Spelling {
  static Spelling of(std::string_view text, Span word) {
    static_assert(std::endian::native == std::endian::little);
    static constexpr auto first_bytes = [] {
      std::array<Spelling, 17> masks{};
      for (std::size_t n = 1; n < masks.size(); ++n) {
        masks[n] = {masks[n - 1].head << 8 | 0xFF,
                    masks[n - 1].tail << 8 | masks[n - 1].head >> 56};
      }
      return masks;
    }();
    const char* start = &text[word.start];
    std::array<char, sizeof(Spelling)> padded{};
    if (text.size() - word.start < padded.size()) [[unlikely]] {
      text.copy(padded.data(), padded.size(), word.start);
      start = padded.data();
    }
    Spelling bytes{};
    std::memcpy(&bytes.head, start, sizeof(head));
    std::memcpy(&bytes.tail, start + sizeof(head), sizeof(tail));
    const Spelling& mask = first_bytes[std::min(word.end - word.start, padded.size())];
    // Bit 5 lowers a letter, and digits have it already.
    constexpr std::uint64_t lower = 0x20 * each_byte;
    return {(bytes.head | lower) & mask.head, (bytes.tail | lower) & mask.tail};
  }

  bool operator==(const Spelling& other) const {
    return ((head ^ other.head) | (tail ^ other.tail)) == 0;
  }

  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Spelling& spelling) {
    return Hash::combine(std::move(hash), spelling.head, spelling.tail);
  }

  std::uint64_t head;
  std::uint64_t tail;
};

}  // namespace

std::optional<std::vector<Words>> read_plain_words(std::span<const std::string_view> texts) {
  thread_local std::vector<Spelling> buffer;
  std::vector<Spelling>& spellings = buffer;
  spellings.clear();
  std::vector<Words> read(texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::string_view text = texts[i];
    const std::size_t first = spellings.size();
    std::uint64_t bits = 0;
    std::size_t longest = 0;
    marked.assign(text);
    for_each_line(marked, [&](Span line) {
      const std::size_t before = spellings.size();
      marked.word.for_each_run(line.start, line.end, [&](std::size_t start, std::size_t end) {
        const Spelling spelling = Spelling::of(text, {start, end});
        spellings.emplace_back() = spelling;
        bits |= spelling.head | spelling.tail;
        longest = std::max(longest, end - start);
      });
      if (spellings.size() > before) read[i].ends.push_back(spellings.size() - first);
    });
    if (longest > sizeof(Spelling) || (bits & 0x80 * each_byte) != 0) return std::nullopt;
    read[i].terms.resize(spellings.size() - first);
  }
  Numbering<Spelling> numbers(spellings.size());
  auto next = spellings.begin();
  for (Words& words : read) {
    for (TermId& term : words.terms) term = numbers.add(*next++) - 1;
  }
  return read;
}

std::vector<std::size_t> sentence_cuts(std::string_view text, const Language& language) {
  if (trim(text).empty()) return {};
  const Document document{.text = std::string(text)};
  const Analysis analysis = analyze({&document, 1}, {.language = language.code()}, Stemming::none);
  std::vector<std::size_t> cuts;
  for (const Sentence& sentence : analysis.sentences) {
    cuts.insert(cuts.end(), {sentence.start, sentence.end});
  }
  return cuts;
}

WordReader::WordReader(const Language& language, const ScoreOptions& options)
    : language_(language),
      drop_stop_words_(options.drop_stop_words),
      reader_(lexicon_->reader(language, {.roots = options.roots}, options.stemming)) {
  constexpr std::size_t usual_words = 250;
  tokens_.reserve(usual_words);
}

void WordReader::add(std::string_view text, Breaks breaks) {
  texts_.emplace_back();
  start_ = tokens_.size();
  marked.assign(text);
  if (breaks == Breaks::lines) {
    for_each_line(marked, [&](Span line) { add_sentence(line); });
    return;
  }
  std::size_t reached = 0;
  if (breaks == Breaks::sentences) {
    for (const std::size_t cut : sentence_cuts(text, language_)) {
      add_sentence({std::exchange(reached, cut), cut});
    }
  }
  add_sentence({reached, text.size()});
}

void WordReader::add_sentence(Span span) {
  const auto first = static_cast<std::ptrdiff_t>(tokens_.size());
  reader_.read(marked, span, tokens_, Ideographs::by_character);
  if (drop_stop_words_) {
    const auto is_stop = [](Token token) { return token.is_stop != 0; };
    tokens_.erase(std::remove_if(tokens_.begin() + first, tokens_.end(), is_stop), tokens_.end());
  }
  if (std::ssize(tokens_) > first) texts_.back().ends.push_back(tokens_.size() - start_);
}

std::vector<Words> WordReader::finish() {
  lexicon_->renumber(std::array{std::span(tokens_)});
  auto next = tokens_.begin();
  for (Words& text : texts_) {
    text.terms.resize(text.ends.empty() ? 0 : text.ends.back());
    for (TermId& term : text.terms) term = (next++)->term;
  }
  return std::move(texts_);
}

}  // namespace zubda
