// Element names are those of PresentationML and DrawingML, ECMA-376 part 1, sections 19 and 21.1.

#include "read/pptx/slide.hpp"

#include <cstdint>

#include "base/unicode.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

enum class SlideElement : std::uint8_t {
  other,
  /// Geometry, animation and the defaults of lists.
  unread,
  slide,
  notes,
  shape,
  shape_properties,
  placeholder,
  table,
  table_properties,
  row,
  cell,
  paragraph,
  bullet,
  no_bullet,
  run,
  run_property,
  line_break,
  text,
};

SlideElement slide_element(std::string_view name) {
  using enum SlideElement;
  static const NameTable<SlideElement> elements(other,
                                                {{unread, "spPr timing lstStyle extLst endParaRPr"},
                                                 {slide, "sld"},
                                                 {notes, "notes"},
                                                 {shape, "sp grpSp graphicFrame pic cxnSp"},
                                                 {shape_properties, "cNvPr"},
                                                 {placeholder, "ph"},
                                                 {table, "tbl"},
                                                 {table_properties, "tblPr"},
                                                 {row, "tr"},
                                                 {cell, "tc"},
                                                 {paragraph, "p"},
                                                 {bullet, "buChar buAutoNum buBlip"},
                                                 {no_bullet, "buNone"},
                                                 {run, "r fld"},
                                                 {run_property, "rPr latin sym"},
                                                 {line_break, "br"},
                                                 {text, "t"}});
  return elements[name];
}

bool is_true(std::string_view value) { return value == "1" || value == "true"; }

}  // namespace

void SlideReader::open(const Tag& tag) {
  ++depth_;
  if (skipped_depth_ > 0 || formula_.open(tag)) return;
  const SlideElement element = slide_element(tag.name);
  in_text_ = element == SlideElement::text;
  switch (element) {
    using enum SlideElement;
    case other:
      if (alternatives_.is_second_copy(tag.name, title.size() + body.size()))
        skipped_depth_ = depth_;
      break;
    case unread:
      skipped_depth_ = depth_;
      break;
    case slide:
      is_hidden = tag["show"] == "0" || tag["show"] == "false";
      break;
    case notes:
      is_notes_ = true;
      break;
    case shape:
      shape_depth_ = depth_;
      is_title_ = has_bullets_ = false;
      break;
    case shape_properties:
      if (is_true(tag["hidden"])) skipped_depth_ = shape_depth_;
      break;
    case placeholder:
      set_placeholder(tag["type"]);
      break;
    case table:
      body.open_table();
      break;
    case table_properties:
      in_header_row_ = is_true(tag["firstRow"]);
      break;
    case row:
      body.open_row();
      break;
    // Merged cells are all there, as empty ones.
    case cell:
      body.open_cell({.is_header = in_header_row_});
      break;
    case paragraph:
      story().paragraph = {.kind = is_title_ ? Block::Kind::heading : Block::Kind::paragraph,
                           .level = 1,
                           .numbered = has_bullets_};
      break;
    case bullet:
    case no_bullet:
      story().paragraph.numbered = element == bullet;
      break;
    case run:
      run_ = {};
      symbol_font_ = SymbolFont::none;
      break;
    case run_property:
      set_run_property(tag);
      break;
    case line_break:
      story().break_line();
      break;
    case text:
      break;
  }
}

void SlideReader::close(std::string_view name) {
  in_text_ = false;
  const int depth = depth_--;
  if (skipped_depth_ > 0) {
    if (depth <= skipped_depth_) skipped_depth_ = 0;
  } else if (formula_.is_open()) {
    formula_.close(story().in_paragraph());
  } else if (name == "p") {
    // A title's lines are one heading.
    is_title_ ? title.break_line() : body.end_paragraph();
  } else if (name == "tr") {
    in_header_row_ = false;
  } else if (name == "tbl") {
    body.close_table();
  } else {
    alternatives_.close(name);
  }
}

void SlideReader::text(std::string_view text) {
  if (skipped_depth_ == 0 && !formula_.text(text) && in_text_) write(text);
}

void SlideReader::set_placeholder(std::string_view type) {
  if (is_among(type, "sldNum dt ftr hdr sldImg")) skipped_depth_ = shape_depth_;
  is_title_ = type == "title" || type == "ctrTitle";
  has_bullets_ = !is_notes_ && (type.empty() || type == "body" || type == "obj");
}

void SlideReader::set_run_property(const Tag& tag) {
  if (tag.name == "latin") run_.font = symbol_font_named(tag["typeface"]);
  if (tag.name == "sym") symbol_font_ = symbol_font_named(tag["typeface"]);
  if (tag.name != "rPr") return;
  run_.bold = is_true(tag["b"]);
  run_.italic = is_true(tag["i"]);
  run_.struck = tag["strike"] == "sngStrike" || tag["strike"] == "dblStrike";
  if (tag["baseline"].starts_with('-')) run_.script = Script::lowered;
  if (tag.number("baseline", 0) > 0) run_.script = Script::raised;
}

void SlideReader::write(std::string_view text) {
  if (symbol_font_ == SymbolFont::none) return story().write(text, run_);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    Formatting run = run_;
    if (is_moved_sign(next_char(text, at))) run.font = symbol_font_;
    story().write(text.substr(start, at - start), run);
  }
}

}  // namespace zubda
