// Element names are those of WordprocessingML, ECMA-376 part 1, section 17.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/unicode.hpp"
#include "read/alternatives.hpp"
#include "read/decode.hpp"
#include "read/docx/properties.hpp"
#include "read/formats.hpp"
#include "read/html/charset.hpp"
#include "read/html/page.hpp"
#include "read/math/formula.hpp"
#include "read/names.hpp"
#include "read/package.hpp"
#include "read/plain/layout.hpp"
#include "read/story.hpp"

namespace zubda {
namespace {

enum class WordElement : std::uint8_t {
  other,
  /// Removed text, former formats and pronunciation guides.
  unread,
  text_box,
  table,
  row,
  cell,
  paragraph,
  paragraph_properties,
  run,
  run_properties,
  text,
};

WordElement word_element(std::string_view name) {
  using enum WordElement;
  static const NameTable<WordElement> elements(
      other, {{unread, "del moveFrom pPrChange rPrChange tcPrChange trPrChange rt"},
              {text_box, "txbxContent"},
              {table, "tbl"},
              {row, "tr"},
              {cell, "tc"},
              {paragraph, "p"},
              {paragraph_properties, "pPr"},
              {run, "r"},
              {run_properties, "rPr"},
              {text, "t"}});
  return elements[name];
}

Document read_word_archive(const ZipArchive& archive, bool is_embedded);

/// Reads document.xml, with its tracked changes accepted.
class WordBody final : public MarkupHandler {
 public:
  WordBody(const ZipArchive& archive, const std::string& part, bool is_embedded)
      : archive_(archive), links_(relationships_of(archive, part)), is_embedded_(is_embedded) {
    const std::string styles = part_of_type(links_, "styles");
    styles_ = read_word_styles(archive, styles.empty() ? "word/styles.xml" : styles);
  }

  void open(const Tag& tag) override {
    const WordElement element = word_element(tag.name);
    if (skipped_ > 0 || element == WordElement::unread ||
        alternatives_.is_second_copy(tag.name, main_.size() + boxes_.size())) {
      const bool is_removal = tag.name == "del" || tag.name == "moveFrom";
      if (skipped_++ == 0 && is_removal && in_paragraph_properties_) mark_removed_ = true;
    } else if (formula_.open(tag)) {
      return;
    } else if (in_paragraph_properties_) {
      set_paragraph_property(tag);
    } else if (in_run_properties_) {
      tag.name == "rStyle" ? run_.inherit(styles_.find(tag["val"]))
                           : apply_word_property(tag, run_);
    } else {
      open_element(element, tag);
    }
  }

  void close(std::string_view name) override {
    in_text_ = false;
    if (skipped_ > 0) {
      --skipped_;
    } else if (formula_.is_open()) {
      formula_.close(story().in_paragraph());
    } else {
      alternatives_.close(name);
      close_element(word_element(name));
    }
  }

  void text(std::string_view text) override {
    if (skipped_ == 0 && !formula_.text(text) && in_text_) write(text, run_);
  }

  bool is_document() const { return is_document_; }

  Document finish() && {
    main_.append(std::move(boxes_));
    return std::move(main_).finish().finish();
  }

 private:
  Story& story() { return open_boxes_ > 0 ? boxes_ : main_; }

  void open_element(WordElement element, const Tag& tag) {
    using enum WordElement;
    if (element == run) run_ = {};
    if (element == text_box) ++open_boxes_;
    if (element == row) {
      story().open_row();
      in_header_row_ = false;
    }
    if (element == cell) cell_ = {.is_header = in_header_row_};
    if (cell_ && (element == paragraph || element == table)) {
      story().open_cell(*cell_);
      cell_.reset();
    }
    if (element == table) story().open_table();
    if (element == other) open_other(tag);
    in_paragraph_properties_ = element == paragraph_properties;
    in_run_properties_ = element == run_properties;
    in_text_ = element == text;
  }

  void close_element(WordElement element) {
    using enum WordElement;
    if (element == paragraph_properties) in_paragraph_properties_ = false;
    if (element == run_properties) in_run_properties_ = false;
    if (element == text_box && open_boxes_ > 0) --open_boxes_;
    if (element == table) story().close_table();
    if (element != paragraph) return;
    if (std::exchange(mark_removed_, false)) {
      story().paragraph = {};
    } else {
      story().end_paragraph();
    }
  }

  void open_other(const Tag& tag) {
    const std::string_view name = tag.name;
    if (name == "tab" || name == "ptab") {
      write("\t", run_);
    } else if (name == "noBreakHyphen") {
      write("-", run_);
    } else if (name == "br" || name == "cr") {
      story().break_line();
    } else if (name == "sym") {
      write_symbol(tag);
    } else if (name == "fldChar") {
      follow_field(tag["fldCharType"]);
    } else if (name == "drawing" || name == "pict" || name == "object" ||
               name.ends_with("noteReference")) {
      story().part_numbers();
    } else if (name == "altChunk") {
      add_chunk(tag["id"]);
    } else if (name == "tblHeader") {
      in_header_row_ = is_switched_on(tag);
    } else if (name == "gridSpan" && cell_) {
      cell_->columns = tag.number("val", 1);
    } else if (name == "gridBefore") {
      story().open_cell({.columns = tag.number("val", 1)});
    } else if (name == "body") {
      is_document_ = true;
    }
  }

  void set_paragraph_property(const Tag& tag) {
    if (tag.name == "pStyle") story().paragraph.inherit(styles_.find(tag["val"]));
    // Bold and the like, in here, apply to the paragraph's mark alone.
    if (tag.name == "outlineLvl" || tag.name == "numId")
      apply_word_property(tag, story().paragraph);
  }

  /// A field is its code, then its result. The code may hold other fields, results and all.
  void follow_field(std::string_view mark) {
    if (mark == "begin") {
      fields_in_code_.push_back(true);
      ++open_codes_;
    } else if (!fields_in_code_.empty()) {
      if (fields_in_code_.back()) --open_codes_;
      fields_in_code_.back() = false;
      if (mark == "end") fields_in_code_.pop_back();
    }
  }

  void write(std::string_view text, const Formatting& run) {
    // Text right in a field's code is kept: the field may just have lost its other marks.
    const bool is_inner_result = open_codes_ > 0 && !fields_in_code_.back();
    if (!is_inner_result) story().write(text, run);
  }

  void write_symbol(const Tag& tag) {
    Formatting run = run_;
    const char32_t code = as_character(tag.number("char", 0, 16));
    run.font = symbol_font_named(tag["font"]);
    if (run.font == SymbolFont::none && is_moved_sign(code)) run.font = SymbolFont::other;
    write(to_utf8({&code, 1}), run);
  }

  /// A whole file in another format, which Word converts when it opens the document.
  void add_chunk(std::string_view id) {
    const auto link = std::ranges::find(links_, id, &Relationship::id);
    DocumentBuilder& builder = story().between_paragraphs();
    try {
      const auto bytes = link == links_.end() ? std::nullopt : archive_.read_part(link->part);
      if (!bytes) throw Error("it is missing");
      copy_chunk(*bytes, link->part, builder);
    } catch (const Error& error) {
      main_.between_paragraphs().warn(
          fmt::format("an embedded part was not read: {}", error.what()));
    }
  }

  void copy_chunk(const std::string& bytes, const std::string& name,
                  DocumentBuilder& builder) const {
    const std::string_view format = choose_format(Specimen(bytes, name), "").name;
    if (format == "html") return copy_page(parse_page(decode_page(bytes, "")), builder);
    if (format == "docx" && is_embedded_) throw Error("it lies in another embedded part");
    Document chunk = format == "docx" ? read_word_archive(ZipArchive(bytes, &archive_), true)
                     : name.ends_with(".txt")
                         ? read_text(bytes, {})
                         : throw Error("open the file in Word and save it again");
    if (chunk.blocks.empty()) chunk.blocks = infer_blocks(chunk.text);
    for (const Block& block : chunk.blocks) builder.copy_block(chunk, block);
  }

  const ZipArchive& archive_;
  std::vector<Relationship> links_;
  bool is_embedded_;
  StyleSheet styles_;
  Story main_;
  /// Text boxes are anchored in the middle of sentences, so their text is kept apart.
  Story boxes_;
  FormulaReader formula_;
  Alternatives alternatives_;
  Formatting run_;
  /// A cell whose properties are still being read.
  std::optional<TableTracker::Cell> cell_;
  std::vector<bool> fields_in_code_;
  /// How many elements of each sort are open.
  int open_codes_ = 0;
  int open_boxes_ = 0;
  int skipped_ = 0;
  bool in_paragraph_properties_ = false;
  bool in_run_properties_ = false;
  bool in_header_row_ = false;
  bool in_text_ = false;
  /// The paragraph's end was deleted, so it runs on into the next.
  bool mark_removed_ = false;
  bool is_document_ = false;
};

Document read_word_archive(const ZipArchive& archive, bool is_embedded) {
  const std::string main = main_part(archive);
  WordBody body(archive, main, is_embedded);
  if (!archive.parse_part(main, body) || !body.is_document())
    throw Error("a ZIP archive, but not a Word document; save it as .docx, PDF or text");
  return std::move(body).finish();
}

}  // namespace

Document read_docx(std::string_view bytes, const ReadOptions& /*options*/) {
  return read_word_archive(ZipArchive(bytes), false);
}

}  // namespace zubda
