#include "read/builder.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <utility>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/plain/layout.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// Nobody wraps prose at fewer characters.
constexpr std::size_t shortest_wrapped_line = 50;

bool is_blank(char byte) { return static_cast<unsigned char>(byte) <= ' '; }

/// Whether these bytes, and the one after them, have only single spaces between words. It does not
/// stop early, so that the compiler tests many at once.
template <std::size_t size>
bool is_spaced_plainly(const char* bytes) {
  unsigned char faults = 0;
  for (std::size_t at = 0; at < size; ++at) {
    const auto byte = static_cast<unsigned char>(bytes[at]);
    // Only a space may be blank, and then the next byte may not.
    const unsigned char least = is_blank(bytes[at + 1]) ? '!' : ' ';
    faults |= byte < least ? 1 : 0;
  }
  return faults == 0;
}

/// The end of the words from `at` on that have single spaces between them, and so need no change.
std::size_t end_of_words(std::string_view text, std::size_t at) {
  constexpr std::size_t step = 32;
  while (at + step < text.size() && is_spaced_plainly<step>(&text[at])) at += step;
  while (at < text.size() && (!is_blank(text[at]) || (text[at] == ' ' && at + 1 < text.size() &&
                                                      !is_blank(text[at + 1])))) {
    ++at;
  }
  return at;
}

bool ends_in_gap(std::string_view text) { return text.empty() || is_blank(text.back()); }

/// Whether the first block would be the title in plain text.
bool opens_with_title_line(const Document& document) {
  constexpr std::size_t enough_blocks = 16;
  const Block& last = document.blocks[std::min(enough_blocks, document.blocks.size()) - 1];
  const auto inferred = infer_blocks(std::string_view(document.text).substr(0, last.span.end));
  return !inferred.empty() && inferred[0].kind == Kind::title;
}

}  // namespace

void DocumentBuilder::start_block(Block like) {
  block_ = std::move(like);
  borders_ = 0;
  gap_ = Gap::block;
}

void DocumentBuilder::next_cell() { ++borders_; }

void DocumentBuilder::add_code(std::string_view code, std::string_view language) {
  if (trim(code).empty()) return;
  code.remove_prefix(code.find_first_not_of("\r\n"));
  code = code.substr(0, code.find_last_not_of(" \t\r\n") + 1);
  // A fence is longer than any run of its marks in the code.
  std::size_t fence_length = 3;
  for (std::size_t run = 0; const char byte : code) {
    run = byte == '`' ? run + 1 : 0;
    fence_length = std::max(fence_length, run + 1);
  }
  start_block(Kind::code);
  add_verbatim(fmt::format("{0}{1}\n{2}\n{0}", std::string(fence_length, '`'), language, code));
  start_block();
}

void DocumentBuilder::break_line() {
  if (block_.kind != Kind::paragraph && block_.kind != Kind::list_item) {
    gap_ = std::max(gap_, Gap::space);
  } else {
    gap_ = gap_ >= Gap::line ? Gap::block : Gap::line;
  }
}

void DocumentBuilder::open_block() {
  std::string& text = document_.text;
  if (!text.empty()) text += "\n\n";
  block_.span = {text.size(), text.size()};
  document_.blocks.push_back(block_);
  document_.page_starts.resize(pages_, text.size());
}

void DocumentBuilder::add_verbatim(std::string_view text) {
  open_block();
  document_.blocks.back().span.end = (document_.text += text).size();
}

std::string_view DocumentBuilder::open_text() const {
  return gap_ == Gap::block ? "" : text_of(document_, document_.blocks.back());
}

void DocumentBuilder::add_text(std::string_view text, bool emphasized, Script script) {
  if (text.empty()) return;
  if (script != script_) {
    script_base_ = gap_ < Gap::space ? char_before(document_.text, document_.text.size()) : ' ';
    script_ = script;
    part_numbers();
  }
  if (script == Script::normal) return add_spaced(text, emphasized);
  add_spaced(script == Script::raised ? raised(text, script_base_ != ' ')
                                      : lowered_after(script_base_, text),
             emphasized);
}

void DocumentBuilder::add_spaced(std::string_view text, bool emphasized) {
  std::string plain;
  if (text.find('\xC2') != std::string_view::npos) {
    plain = text;
    absl::StrReplaceAll({{"\u00A0", " "}, {"\u00AD", ""}}, &plain);
    text = plain;
  }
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
  if (is_lower(next)) return false;
  const auto line = std::string_view(document_.text).substr(line_start_);
  return is_closed(line) || count_chars(line) < shortest_wrapped_line;
}

void DocumentBuilder::add_words(std::string_view words, bool emphasized) {
  std::string& text = document_.text;
  if (gap_ >= Gap::line) {
    // Editors fill empty paragraphs with invisible characters.
    const std::string_view visible = trim(words);
    if (visible.empty()) return;
    words.remove_prefix(visible.data() - words.data());
    if (gap_ == Gap::line && line_break_ends_block(char_at(words, 0))) gap_ = Gap::block;
    line_start_ = text.size();
  }
  if (gap_ == Gap::between_numbers &&
      !(is_digit(char_before(text, text.size())) && is_digit(char_at(words, 0)))) {
    gap_ = Gap::none;
  }
  const std::size_t previous_end = text.size();
  if (gap_ == Gap::block) {
    open_block();
  } else if (gap_ != Gap::none && borders_ == 0) {
    text += ' ';
  }
  for (; borders_ > 0; --borders_) text += cell_border.substr(ends_in_gap(text) ? 1 : 0);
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
  start_block(block);
  if (block.kind == Kind::code) {
    add_verbatim(text_of(from, block));
    return start_block();
  }
  copy_text(from, block.span);
  start_block();
}

void DocumentBuilder::copy_text(const Document& from, Span span) {
  const std::string_view text = from.text;
  std::size_t at = span.start;
  for (auto stress = std::ranges::lower_bound(from.emphasis, at, {}, &Span::start);
       stress != from.emphasis.end() && stress->start < span.end; ++stress) {
    add_text(text.substr(at, stress->start - at));
    add_text(text.substr(stress->start, stress->end - stress->start), true);
    at = stress->end;
  }
  add_text(text.substr(at, span.end - at));
}

Document DocumentBuilder::cut_from(std::size_t block) {
  start_block();
  std::vector<Block>& blocks = document_.blocks;
  if (block >= blocks.size()) return {};
  const std::size_t start = blocks[block].span.start;
  const auto moved = [&](Span span) { return Span{span.start - start, span.end - start}; };
  Document cut{.text = document_.text.substr(start)};
  for (Block& each : std::span(blocks).subspan(block)) {
    each.span = moved(each.span);
    cut.blocks.push_back(std::move(each));
  }
  blocks.resize(block);
  std::vector<Span>& emphasis = document_.emphasis;
  const auto first = std::ranges::lower_bound(emphasis, start, {}, &Span::start);
  std::transform(first, emphasis.end(), std::back_inserter(cut.emphasis), moved);
  emphasis.erase(first, emphasis.end());
  std::vector<std::size_t>& pages = document_.page_starts;
  pages.erase(std::ranges::lower_bound(pages, start), pages.end());
  document_.text.resize(blocks.empty() ? 0 : blocks.back().span.end);
  return cut;
}

Document DocumentBuilder::finish() && {
  document_.page_starts.resize(pages_, document_.text.size());
  auto& blocks = document_.blocks;
  auto title = std::ranges::find(blocks, Kind::title, &Block::kind);
  if (title == blocks.end() && blocks.size() > 1 &&
      (blocks[0].kind == Kind::heading ||
       (blocks[0].kind == Kind::paragraph && opens_with_title_line(document_)))) {
    title = blocks.begin();
    title->kind = Kind::title;
  }
  if (title != blocks.end()) document_.title = text_of(document_, *title);
  return std::move(document_);
}

}  // namespace zubda
