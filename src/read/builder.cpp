#include "read/builder.hpp"

#include <algorithm>
#include <utility>

#include "text/char_class.hpp"
#include "text/unicode.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

constexpr std::size_t longest_title_chars = 120;
/// Nobody wraps prose at fewer characters.
constexpr std::size_t shortest_wrapped_line = 50;

bool is_blank(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

/// The end of the words from `at` on that have single spaces between them, and so need no change.
std::size_t end_of_words(std::string_view text, std::size_t at) {
  while (at < text.size() && (!is_blank(text[at]) || (text[at] == ' ' && at + 1 < text.size() &&
                                                      !is_blank(text[at + 1])))) {
    ++at;
  }
  return at;
}

bool is_title_line(std::string_view text) {
  return count_chars(text) <= longest_title_chars && !ends_with_stop(text) &&
         !text.ends_with(':') && !text.ends_with(',');
}

}  // namespace

bool ends_with_stop(std::string_view text) {
  constexpr std::u32string_view closers = U"\"'”’“»«)]」』）";
  std::size_t at = text.size();
  char32_t last = previous_char(text, at);
  while (closers.find(last) != std::u32string_view::npos || is_invisible(last) || is_space(last))
    last = previous_char(text, at);
  return is_stop(last);
}

void DocumentBuilder::start_block(Kind kind) {
  kind_ = kind;
  gap_ = Gap::block;
}

void DocumentBuilder::break_line() { gap_ = gap_ >= Gap::line ? Gap::block : Gap::line; }

void DocumentBuilder::add_text(std::string_view text, bool emphasized) {
  for (std::size_t at = 0; at < text.size();) {
    if (is_blank(text[at])) {
      gap_ = std::max(gap_, Gap::space);
      ++at;
    } else {
      const std::size_t start = std::exchange(at, end_of_words(text, at));
      add_words(text.substr(start, at - start), emphasized);
    }
  }
}

bool DocumentBuilder::line_break_ends_block(char32_t next) const {
  if (kind_ == Kind::heading || kind_ == Kind::title || is_lower(next)) return false;
  const auto line = std::string_view(document_.text).substr(line_start_);
  return ends_with_stop(line) || count_chars(line) < shortest_wrapped_line;
}

void DocumentBuilder::add_words(std::string_view words, bool emphasized) {
  std::string& text = document_.text;
  if (gap_ >= Gap::line) {
    // Editors fill empty paragraphs with no-break spaces.
    const std::string_view visible = trim(words);
    if (visible.empty()) return;
    words.remove_prefix(visible.data() - words.data());
    if (gap_ == Gap::line && line_break_ends_block(char_at(words, 0))) gap_ = Gap::block;
    line_start_ = text.size();
  }
  const std::size_t previous_end = text.size();
  if (gap_ == Gap::block) {
    if (!text.empty()) text += "\n\n";
    document_.blocks.push_back({{text.size(), text.size()}, kind_});
  } else if (gap_ != Gap::none) {
    text += ' ';
  }
  const std::size_t start = text.size();
  document_.page_starts.resize(pages_, start);
  text += words;
  document_.blocks.back().span.end = text.size();
  if (emphasized) {
    auto& spans = document_.emphasis;
    if (gap_ == Gap::block || spans.empty() || spans.back().end != previous_end)
      spans.push_back({start, start});
    spans.back().end = text.size();
  }
  gap_ = Gap::none;
}

void DocumentBuilder::copy_block(const Document& from, const Block& block) {
  start_block(block.kind);
  const std::string_view text = from.text;
  std::size_t at = block.span.start;
  for (auto span = std::ranges::lower_bound(from.emphasis, at, {}, &Span::start);
       span != from.emphasis.end() && span->start < block.span.end; ++span) {
    add_text(text.substr(at, span->start - at));
    add_text(text.substr(span->start, span->end - span->start), true);
    at = span->end;
  }
  add_text(text.substr(at, block.span.end - at));
  start_block();
}

Document DocumentBuilder::finish() && {
  document_.page_starts.resize(pages_, document_.text.size());
  auto& blocks = document_.blocks;
  auto title = std::ranges::find(blocks, Kind::title, &Block::kind);
  if (title == blocks.end() && blocks.size() > 1 &&
      (blocks[0].kind == Kind::heading ||
       (blocks[0].kind == Kind::paragraph && is_title_line(text_of(document_, blocks[0]))))) {
    title = blocks.begin();
    title->kind = Kind::title;
  }
  if (title != blocks.end()) document_.title = text_of(document_, *title);
  return std::move(document_);
}

}  // namespace zubda
