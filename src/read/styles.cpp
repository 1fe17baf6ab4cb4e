#include "read/styles.hpp"

#include "base/parse.hpp"

namespace zubda {

void Formatting::inherit(const Formatting& base) {
  const auto take = [&](auto... parts) {
    ((this->*parts = this->*parts ? this->*parts : base.*parts), ...);
  };
  take(&Formatting::kind, &Formatting::level, &Formatting::numbered, &Formatting::bold,
       &Formatting::italic, &Formatting::hidden, &Formatting::struck, &Formatting::script,
       &Formatting::font);
}

Formatting StyleSheet::find(std::string_view id) const {
  // Styles may be based on each other in a circle.
  constexpr int longest_chain = 16;
  Formatting formatting;
  auto style = styles_.find(std::string(id));
  if (style == styles_.end()) apply_style_name(id, formatting);
  for (int step = 0; step < longest_chain && style != styles_.end(); ++step) {
    formatting.inherit(style->second.formatting);
    style = style->second.base.empty() ? styles_.end() : styles_.find(style->second.base);
  }
  return formatting;
}

void apply_style_name(std::string_view name, Formatting& formatting) {
  const std::string lower = ascii_lower(name);
  if (lower == "title") formatting.kind = Block::Kind::title;
  if (lower == "subtitle") formatting.kind = Block::Kind::heading;
  if (lower.starts_with("heading") && lower.back() >= '1' && lower.back() <= '9') {
    formatting.kind = Block::Kind::heading;
    formatting.level = lower.back() - '0';
  }
  if (lower.starts_with("list bullet") || lower.starts_with("list number"))
    formatting.numbered = true;
  if (lower == "source code" || lower == "code" || lower.find("preformatted") != std::string::npos)
    formatting.kind = Block::Kind::code;
  if (lower.starts_with("toc ") || lower == "caption" || lower == "table of figures")
    formatting.hidden = true;
}

}  // namespace zubda
