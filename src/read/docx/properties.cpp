#include "read/docx/properties.hpp"

#include <utility>

namespace zubda {
namespace {

/// A style's id is in the author's language, but a built-in name never is.
struct WordStyleReader final : MarkupHandler {
  StyleSheet styles;
  StyleSheet::Style* current = nullptr;

  void open(const Tag& tag) override {
    if (tag.name == "style") current = &styles.add(tag["styleId"]);
    if (current == nullptr) return;
    if (tag.name == "basedOn") current->base = tag["val"];
    if (tag.name == "name") apply_style_name(tag["val"], current->formatting);
    apply_word_property(tag, current->formatting);
  }

  void close(std::string_view name) override {
    if (name == "style") current = nullptr;
  }
};

void apply_outline_level(std::size_t level, Formatting& formatting) {
  constexpr std::size_t body_text = 9;
  if (formatting.kind == Block::Kind::title) return;
  formatting.kind = level < body_text ? Block::Kind::heading : Block::Kind::paragraph;
  formatting.level = level + 1;
}

}  // namespace

bool is_switched_on(const Tag& property) {
  const std::string_view value = property["val"];
  return value != "0" && value != "false" && value != "off";
}

void apply_word_property(const Tag& property, Formatting& formatting) {
  const std::string_view name = property.name;
  const auto turn = [&](std::optional<bool>& state) {
    state = is_switched_on(property) || state.value_or(false);
  };
  // Arabic and Hebrew have switches of their own, for "complex scripts".
  if (name == "b" || name == "bCs") turn(formatting.bold);
  if (name == "i" || name == "iCs") turn(formatting.italic);
  if (name == "strike" || name == "dstrike") turn(formatting.struck);
  if (name == "vanish") formatting.hidden = is_switched_on(property);
  if (name == "numId") formatting.numbered = is_switched_on(property);
  if (name == "outlineLvl") apply_outline_level(property.number("val", 0), formatting);
  if (name == "rFonts" && !property["ascii"].empty())
    formatting.font = symbol_font_named(property["ascii"]);
  if (name == "vertAlign") {
    const std::string_view place = property["val"];
    formatting.script = place == "superscript" ? Script::raised
                        : place == "subscript" ? Script::lowered
                                               : Script::normal;
  }
}

StyleSheet read_word_styles(const ZipArchive& archive, const std::string& part) {
  WordStyleReader reader;
  archive.parse_part(part, reader);
  return std::move(reader.styles);
}

}  // namespace zubda
