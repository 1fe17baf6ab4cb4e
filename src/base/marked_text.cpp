#include "base/marked_text.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "base/byte_masks.hpp"
#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

void mark_character(MarkedText& marked, std::size_t start) {
  std::size_t end = start;
  const char32_t code = next_char(marked.text, end);
  const std::uint8_t bits = class_of(code);
  if ((bits & CharClass::word) != 0) marked.word.set(start, end);
  if ((bits & CharClass::unspaced) != 0) {
    marked.unspaced.set(start, end);
    marked.has_unspaced = true;
  }
  if ((bits & CharClass::stop) != 0) marked.stop.set(start, end);
  if ((bits & CharClass::space) != 0) marked.space.set(start, end);
  if (is_line_break(code)) marked.line_break.set(start, end);
}

}  // namespace

void MarkedText::assign(std::string_view utf8) {
  text = utf8;
  has_unspaced = false;
  for (Bitmap* bitmap : {&word, &space, &stop, &unspaced, &line_break}) bitmap->reset(text.size());
  std::array<std::uint8_t, Bitmap::width + 1> padded{};
  for (std::size_t index = 0, at = 0; at < text.size(); ++index, at += Bitmap::width) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data()) + at;
    if (text.size() - at < padded.size()) {
      std::memcpy(padded.data(), bytes, text.size() - at);
      bytes = padded.data();
    }
    const ByteMasks masks = classify_bytes(bytes);
    word.word(index) |= masks.word;
    space.word(index) |= masks.space;
    stop.word(index) |= masks.stop;
    line_break.word(index) |= masks.line_break;
    for (std::uint64_t left = masks.unknown; left != 0; left &= left - 1) {
      mark_character(*this, at + std::countr_zero(left));
    }
  }
  if (has_unspaced) dictionary_words.reset(text.size());
}

Span MarkedText::trimmed(Span span) const {
  const std::string_view kept = trim(slice(span));
  const auto start = static_cast<std::size_t>(kept.data() - text.data());
  return {start, start + kept.size()};
}

}  // namespace zubda
