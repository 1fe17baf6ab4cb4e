#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "read/builder.hpp"
#include "read/styles.hpp"
#include "read/tables.hpp"

namespace zubda {

/// A flow of formatted paragraphs and tables, as word processors and decks have them.
class Story {
 public:
  /// A paragraph takes the formatting that `paragraph` has at its first text.
  void start_paragraph() { in_block_ = false; }
  void end_paragraph();
  void write(std::string_view text, Formatting run);
  void break_line();
  void part_numbers() { builder_.part_numbers(); }
  /// With the open paragraph begun, for text that does not come in runs.
  DocumentBuilder& in_paragraph();
  /// With all paragraphs ended, for whole blocks.
  DocumentBuilder& between_paragraphs();

  void open_table();
  void open_row() { tables_.open_row(); }
  void open_cell(TableTracker::Cell cell) { tables_.open_cell(between_paragraphs(), cell); }
  void close_table() { tables_.close_table(between_paragraphs()); }

  void append(Story&& other);
  std::size_t size() const { return builder_.so_far().text.size() + code_.size(); }
  /// Warns if it had signs that are not known.
  DocumentBuilder finish() &&;

  Formatting paragraph;

 private:
  bool is_code() const { return paragraph.kind == Block::Kind::code; }
  void end_code();

  DocumentBuilder builder_;
  TableTracker tables_;
  /// Each line of code is a paragraph of its own, so they are gathered here.
  std::string code_;
  bool in_block_ = false;
  bool has_unknown_signs_ = false;
};

}  // namespace zubda
