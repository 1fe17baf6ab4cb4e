// Element names are those of OpenDocument 1.3, part 3.

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "read/formats.hpp"
#include "read/math/formula.hpp"
#include "read/names.hpp"
#include "read/package.hpp"
#include "read/story.hpp"

namespace zubda {
namespace {

enum class OdtElement : std::uint8_t {
  other,
  /// Notes, comments, removed text, generated lists, descriptions of pictures, page furniture.
  unread,
  style,
  text_properties,
  paragraph,
  heading,
  span,
  list_item,
  table,
  header_rows,
  row,
  cell,
  spaces,
  tab,
  line_break,
  object,
  frame,
};

OdtElement odt_element(std::string_view name) {
  using enum OdtElement;
  static const NameTable<OdtElement> elements(
      other, {{unread,
               "note annotation tracked-changes ruby-text number title desc binary-data forms "
               "master-styles default-style list-style outline-style table-of-content "
               "alphabetical-index illustration-index table-index object-index user-index"},
              {style, "style"},
              {text_properties, "text-properties"},
              {paragraph, "p"},
              {heading, "h"},
              {span, "span"},
              {list_item, "list-item"},
              {table, "table"},
              {header_rows, "table-header-rows"},
              {row, "table-row"},
              {cell, "table-cell covered-table-cell"},
              {spaces, "s"},
              {tab, "tab"},
              {line_break, "line-break"},
              {object, "object"},
              {frame, "frame"}});
  return elements[name];
}

void apply_text_properties(const Tag& tag, Formatting& formatting) {
  const auto turn = [](std::optional<bool>& state, bool on) {
    state = on || state.value_or(false);
  };
  for (const Attribute& attribute : tag.attributes) {
    const std::string_view name = attribute.name;
    const std::string_view value = attribute.value;
    if (name == "font-weight" || name == "font-weight-complex")
      turn(formatting.bold, is_among(value, "bold 600 700 800 900"));
    if (name == "font-style" || name == "font-style-complex")
      turn(formatting.italic, value != "normal");
    if (name == "text-line-through-style") formatting.struck = value != "none";
    if (name == "display") formatting.hidden = value == "none";
    if (name == "font-name") formatting.font = symbol_font_named(value);
    if (name != "text-position") continue;
    const bool is_low = value.starts_with("sub") || value.starts_with('-');
    formatting.script = value.starts_with('0') ? Script::normal
                        : is_low               ? Script::lowered
                                               : Script::raised;
  }
}

/// An embedded object is a file of its own. Only a formula has text for the sentence around it.
struct FormulaObject final : MarkupHandler {
  FormulaReader formula;
  DocumentBuilder* builder = nullptr;

  void open(const Tag& tag) override { formula.open(tag); }
  void close(std::string_view /*name*/) override { formula.close(*builder); }
  void text(std::string_view text) override { formula.text(text); }
};

/// Reads styles.xml and then content.xml, which begins with more styles.
class OdtReader final : public MarkupHandler {
 public:
  explicit OdtReader(const ZipArchive& archive) : archive_(archive) {}

  void open(const Tag& tag) override {
    const OdtElement element = odt_element(tag.name);
    // Within a sentence, <text:title> is a field that shows the document's title.
    const bool is_field = tag.name == "title" && open_paragraphs_ > 0 && open_frames_ == 0;
    const bool is_hidden = tag.name == "section" && tag["display"] == "none";
    if (skipped_ > 0 || (element == OdtElement::unread && !is_field) || is_hidden) {
      if (skipped_++ == 0 && tag.name == "note") story().part_numbers();
    } else if (!formula_.open(tag)) {
      open_element(element, tag);
    }
  }

  void close(std::string_view name) override {
    if (skipped_ > 0) {
      --skipped_;
    } else if (formula_.is_open()) {
      formula_.close(story().in_paragraph());
    } else {
      close_element(odt_element(name));
    }
  }

  void text(std::string_view text) override {
    if (skipped_ == 0 && !formula_.text(text) && open_paragraphs_ > 0)
      story().write(text, runs_.back());
  }

  Document finish() && {
    main_.append(std::move(boxes_));
    return std::move(main_).finish().finish();
  }

 private:
  /// A paragraph in a paragraph is in a text box, which is kept out of the sentence around it.
  Story& story() { return open_paragraphs_ > 1 ? boxes_ : main_; }
  Story& story_of_table() { return open_paragraphs_ > 0 ? boxes_ : main_; }

  void open_element(OdtElement element, const Tag& tag) {
    constexpr std::size_t most_spaces = 80;
    switch (element) {
      using enum OdtElement;
      case style:
        add_style(tag);
        break;
      case text_properties:
        if (style_ != nullptr) apply_text_properties(tag, style_->formatting);
        break;
      case paragraph:
      case heading:
        open_paragraph(tag, element == heading);
        break;
      case span:
        runs_.push_back(styles_.find(tag["style-name"]));
        runs_.back().inherit(runs_[runs_.size() - 2]);
        break;
      case list_item:
        ++open_items_;
        break;
      case table:
        story_of_table().open_table();
        break;
      case header_rows:
        in_header_rows_ = true;
        break;
      case row:
        story_of_table().open_row();
        break;
      case cell:
        story_of_table().open_cell(
            {.columns = tag.number("number-columns-repeated", 1), .is_header = in_header_rows_});
        break;
      case spaces:
        text(std::string(std::min(tag.number("c", 1), most_spaces), ' '));
        break;
      case tab:
        text("\t");
        break;
      case line_break:
        story().break_line();
        break;
      case object:
        add_object(tag["href"]);
        break;
      case frame:
        ++open_frames_;
        story().part_numbers();
        break;
      case other:
      case unread:
        break;
    }
  }

  void close_element(OdtElement element) {
    using enum OdtElement;
    if (element == style) style_ = nullptr;
    if (element == list_item) --open_items_;
    if (element == frame) --open_frames_;
    if (element == header_rows) in_header_rows_ = false;
    if (element == table) story_of_table().close_table();
    if (element == span) runs_.pop_back();
    if (element != paragraph && element != heading) return;
    story().end_paragraph();
    runs_.pop_back();
    --open_paragraphs_;
  }

  void add_style(const Tag& tag) {
    style_ = is_among(tag["family"], "paragraph text") ? &styles_.add(tag["name"]) : nullptr;
    if (style_ == nullptr) return;
    style_->base = tag["parent-style-name"];
    apply_style_name(absl::StrReplaceAll(std::string(tag["name"]), {{"_20_", " "}}),
                     style_->formatting);
  }

  void open_paragraph(const Tag& tag, bool is_heading) {
    constexpr std::size_t deepest_level = 10;
    ++open_paragraphs_;
    runs_.emplace_back();
    story().start_paragraph();
    Formatting& paragraph = story().paragraph = styles_.find(tag["style-name"]);
    if (open_items_ > 0) paragraph.numbered = true;
    if (!is_heading || paragraph.kind == Block::Kind::title) return;
    paragraph.kind = Block::Kind::heading;
    paragraph.level = std::min(tag.number("outline-level", 1), deepest_level);
  }

  void add_object(std::string_view link) {
    if (link.empty()) return;
    FormulaObject object;
    object.builder = &story().in_paragraph();
    archive_.parse_part(resolve_link("", std::string(link) + "/content.xml"), object);
  }

  const ZipArchive& archive_;
  StyleSheet styles_;
  StyleSheet::Style* style_ = nullptr;
  Story main_;
  Story boxes_;
  FormulaReader formula_;
  /// The formatting of each open paragraph and span.
  std::vector<Formatting> runs_{1};
  int skipped_ = 0;
  int open_paragraphs_ = 0;
  int open_items_ = 0;
  int open_frames_ = 0;
  bool in_header_rows_ = false;
};

}  // namespace

Document read_odt(std::string_view bytes, const ReadOptions& /*options*/) {
  const ZipArchive archive(bytes);
  const std::string manifest = archive.read_part("META-INF/manifest.xml").value_or("");
  if (manifest.find(":encryption-data") != std::string::npos)
    throw Error("an encrypted OpenDocument file; save a copy without the password");
  OdtReader reader(archive);
  archive.parse_part("styles.xml", reader);
  if (!archive.parse_part("content.xml", reader))
    throw Error("a ZIP archive, but not an OpenDocument text");
  return std::move(reader).finish();
}

}  // namespace zubda
