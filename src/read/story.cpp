#include "read/story.hpp"

#include <utility>

#include "read/preformatted.hpp"

namespace zubda {

void Story::end_paragraph() {
  if (is_code()) code_ += '\n';
  in_block_ = false;
  paragraph = {};
}

void Story::end_code() {
  if (!code_.empty()) add_preformatted(builder_, std::exchange(code_, ""));
}

DocumentBuilder& Story::in_paragraph() {
  if (std::exchange(in_block_, true)) return builder_;
  end_code();
  const Block::Kind kind =
      is_code() ? Block::Kind::paragraph : paragraph.kind.value_or(Block::Kind::paragraph);
  const bool is_item = paragraph.numbered.value_or(false) || tables_.in_table();
  builder_.start_block(kind == Block::Kind::paragraph && is_item ? Block::Kind::list_item : kind,
                       kind == Block::Kind::heading ? paragraph.level.value_or(0) : 0);
  return builder_;
}

DocumentBuilder& Story::between_paragraphs() {
  in_block_ = false;
  end_code();
  builder_.start_block();
  return builder_;
}

void Story::write(std::string_view text, Formatting run) {
  // A paragraph that is all bold, as headings are, stresses nothing.
  const bool emphasized = run.bold.value_or(false) || run.italic.value_or(false);
  run.inherit(paragraph);
  if (run.hidden.value_or(false) || run.struck.value_or(false)) return;
  std::string signs;
  if (run.font.value_or(SymbolFont::none) != SymbolFont::none) {
    text = signs = shown_in(*run.font, text);
    has_unknown_signs_ |= signs.find("\uFFFD") != std::string::npos;
  }
  if (is_code()) {
    code_ += text;
  } else {
    in_paragraph().add_text(text, emphasized, run.script.value_or(Script::normal));
  }
}

void Story::break_line() {
  if (is_code()) {
    code_ += '\n';
  } else if (in_block_) {
    builder_.break_line();
  }
}

void Story::open_table() {
  between_paragraphs();
  tables_.open_table();
}

void Story::append(Story&& other) {
  has_unknown_signs_ |= other.has_unknown_signs_;
  const Document added = std::move(other).finish().take();
  for (const Block& block : added.blocks) between_paragraphs().copy_block(added, block);
}

DocumentBuilder Story::finish() && {
  end_code();
  if (has_unknown_signs_)
    builder_.warn("some signs of a symbol font are not known, and read as \uFFFD");
  return std::move(builder_);
}

}  // namespace zubda
