// Element names are those of WordprocessingML, ECMA-376 part 1, section 17.

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "read/builder.hpp"
#include "read/formats.hpp"
#include "read/zip.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// What a style, a paragraph or a run sets. The rest it inherits.
struct Formatting {
  std::optional<Kind> kind;
  std::optional<bool> numbered;
  std::optional<bool> bold;
  std::optional<bool> italic;
  std::optional<bool> hidden;
  std::optional<bool> struck;
  std::optional<bool> raised;

  void set(const Tag& property) {
    const std::string_view name = property.name;
    const std::string_view value = property["val"];
    const bool on = value != "0" && value != "false" && value != "off";
    // Level 9 is body text.
    if (name == "outlineLvl") kind = value == "9" ? Kind::paragraph : Kind::heading;
    if (name == "numId") numbered = on;
    // Arabic and Hebrew have switches of their own, for "complex scripts".
    if (name == "b" || name == "bCs") bold = on || bold.value_or(false);
    if (name == "i" || name == "iCs") italic = on || italic.value_or(false);
    if (name == "vanish") hidden = on;
    if (name == "strike" || name == "dstrike") struck = on || struck.value_or(false);
    if (name == "vertAlign") raised = value == "superscript";
  }

  void inherit(const Formatting& base) {
    if (!kind) kind = base.kind;
    for (const auto part : {&Formatting::numbered, &Formatting::bold, &Formatting::italic,
                            &Formatting::hidden, &Formatting::struck, &Formatting::raised}) {
      if (!(this->*part)) this->*part = base.*part;
    }
  }
};

/// Reads styles.xml. A style's id is in the author's language, but a built-in name never is.
class Styles final : public MarkupHandler {
 public:
  void open(const Tag& tag) override {
    if (tag.name == "style") current_ = &(styles_[std::string(tag["styleId"])] = {});
    if (current_ == nullptr) return;
    if (tag.name == "basedOn") current_->base = tag["val"];
    if (tag.name == "name") apply_name(std::string(tag["val"]), current_->format);
    current_->format.set(tag);
  }

  void close(std::string_view name) override {
    if (name == "style") current_ = nullptr;
  }

  Formatting find(std::string_view id) const {
    // Styles may be based on each other in a circle.
    constexpr int longest_chain = 16;
    Formatting format;
    auto style = styles_.find(std::string(id));
    if (style == styles_.end()) apply_name(std::string(id), format);
    for (int step = 0; step < longest_chain && style != styles_.end(); ++step) {
      format.inherit(style->second.format);
      style = styles_.find(style->second.base);
    }
    return format;
  }

 private:
  struct Style {
    std::string base;
    Formatting format;
  };

  static void apply_name(std::string name, Formatting& format) {
    absl::AsciiStrToLower(&name);
    if (name == "title") format.kind = Kind::title;
    if (name.starts_with("heading") || name == "subtitle") format.kind = Kind::heading;
    if (name.starts_with("list bullet") || name.starts_with("list number")) format.numbered = true;
    if (name.starts_with("toc ") || name == "caption" || name == "source code")
      format.hidden = true;
  }

  absl::flat_hash_map<std::string, Style> styles_;
  Style* current_ = nullptr;
};

/// Reads document.xml, with its tracked changes accepted.
class Body final : public MarkupHandler {
 public:
  explicit Body(const Styles& styles) : styles_(styles) {}

  void open(const Tag& tag) override {
    const std::string_view name = tag.name;
    is_document_ |= name == "body";
    if (skipped_ > 0 || is_unread(name)) {
      const bool is_removal = name == "del" || name == "moveFrom";
      if (skipped_++ == 0 && is_removal && in_properties_) story().mark_removed = true;
    } else if (name == "txbxContent") {
      ++boxes_;
    } else if (name == "tc") {
      ++cells_;
    } else if (name == "p") {
      story().paragraph = {};
    } else if (name == "pPr") {
      in_properties_ = true;
    } else if (in_properties_) {
      set_paragraph_property(tag);
    } else {
      open_in_run(tag);
    }
  }

  void close(std::string_view name) override {
    if (skipped_ > 0) {
      --skipped_;
    } else if (name == "txbxContent") {
      --boxes_;
    } else if (name == "tc") {
      --cells_;
    } else if (name == "p") {
      if (!std::exchange(story().mark_removed, false)) story().in_block = false;
    } else if (name == "pPr") {
      in_properties_ = false;
    }
    in_text_ = false;
  }

  void text(std::string_view text) override {
    if (in_text_) write(text);
  }

  bool is_document() const { return is_document_; }

  Document finish() && {
    const Document& boxes = boxed_.builder.so_far();
    for (const Block& block : boxes.blocks) main_.builder.copy_block(boxes, block);
    return std::move(main_.builder).finish();
  }

 private:
  /// Text boxes are anchored in the middle of sentences, so their text is kept apart.
  struct Story {
    DocumentBuilder builder;
    Formatting paragraph;
    Formatting run;
    bool in_block = false;
    /// The paragraph's end was deleted, so it runs on into the next.
    bool mark_removed = false;
  };

  /// Removed text, former formats, second copies of drawings, and pronunciation guides.
  static bool is_unread(std::string_view name) {
    constexpr std::array<std::string_view, 6> names{"del",       "moveFrom", "pPrChange",
                                                    "rPrChange", "Fallback", "rt"};
    return std::ranges::find(names, name) != names.end();
  }

  Story& story() { return boxes_ > 0 ? boxed_ : main_; }

  void set_paragraph_property(const Tag& tag) {
    if (tag.name == "pStyle") story().paragraph.inherit(styles_.find(tag["val"]));
    if (tag.name == "outlineLvl" && story().paragraph.kind == Kind::title) return;
    // Bold and the like, in here, apply to the paragraph's mark alone.
    if (tag.name == "outlineLvl" || tag.name == "numId") story().paragraph.set(tag);
  }

  void open_in_run(const Tag& tag) {
    const std::string_view name = tag.name;
    if (name == "r") {
      story().run = {};
    } else if (name == "t") {
      in_text_ = true;
    } else if (name == "tab" || name == "ptab") {
      write(" ");
    } else if (name == "noBreakHyphen") {
      write("-");
    } else if (name == "br" || name == "cr") {
      story().builder.break_line();
    } else if (name == "rStyle") {
      story().run.inherit(styles_.find(tag["val"]));
    } else {
      story().run.set(tag);
    }
  }

  void write(std::string_view text) {
    auto& [builder, paragraph, run, in_block, mark_removed] = story();
    if (run.hidden.value_or(paragraph.hidden.value_or(false))) return;
    if (run.struck.value_or(paragraph.struck.value_or(false))) return;
    if (!std::exchange(in_block, true)) {
      const Kind kind = paragraph.kind.value_or(Kind::paragraph);
      const bool is_item = paragraph.numbered.value_or(false) || cells_ > 0;
      builder.start_block(kind == Kind::paragraph && is_item ? Kind::list_item : kind);
    }
    builder.add_text(run.raised.value_or(false) ? std::string_view(raised(text)) : text,
                     run.bold.value_or(false) || run.italic.value_or(false));
  }

  const Styles& styles_;
  Story main_;
  Story boxed_;
  /// How many elements of each sort are open.
  int skipped_ = 0;
  int boxes_ = 0;
  int cells_ = 0;
  bool in_properties_ = false;
  bool in_text_ = false;
  bool is_document_ = false;
};

}  // namespace

Document read_docx(std::string_view bytes, const ReadOptions& /*options*/) {
  const ZipArchive archive(bytes);
  const std::string main = main_part(archive);
  Styles styles;
  archive.parse_part("word/styles.xml", styles);
  Body body(styles);
  if (!archive.parse_part(main, body) || !body.is_document())
    throw Error("a ZIP archive, but not a Word document; save it as .docx, PDF or text");
  return std::move(body).finish();
}

}  // namespace zubda
