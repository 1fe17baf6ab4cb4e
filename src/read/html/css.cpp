#include "read/html/css.hpp"

#include <absl/strings/ascii.h>

#include <charconv>
#include <cmath>
#include <optional>

#include "base/parse.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

std::string_view without_spaces(std::string_view text) {
  while (!text.empty() && absl::ascii_isspace(text.front())) text.remove_prefix(1);
  while (!text.empty() && absl::ascii_isspace(text.back())) text.remove_suffix(1);
  return text;
}

/// Empty if the declarations do not set the property.
std::string_view declared_value(std::string_view declarations, std::string_view property) {
  for (std::size_t at = declarations.find(property); at != std::string_view::npos;
       at = declarations.find(property, at + 1)) {
    std::string_view rest = declarations.substr(at + property.size());
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    const bool is_whole_name = at == 0 || declarations[at - 1] != '-';
    if (is_whole_name && rest.starts_with(':'))
      return without_spaces(rest.substr(1, rest.find(';') - 1));
  }
  return "";
}

/// Smaller type that is moved by a fifth of a line or more, as LibreOffice and filings set it.
std::optional<Script> script_by_offset(std::string_view declarations) {
  if (declared_value(declarations, "position") != "relative") return std::nullopt;
  const std::string_view top = declared_value(declarations, "top");
  double offset = 0;
  std::from_chars(top.data(), top.data() + top.size(), offset);
  const double least = top.ends_with("em") ? 0.2 : 2.5;
  if (std::abs(offset) < least || declared_value(declarations, "font-size").empty())
    return std::nullopt;
  return offset < 0 ? Script::raised : Script::lowered;
}

Formatting declared_formatting(std::string_view declarations) {
  if (declarations.empty()) return {};
  Formatting formatting{.script = script_by_offset(declarations)};
  const std::string_view place = declared_value(declarations, "vertical-align");
  if (place.starts_with("super")) formatting.script = Script::raised;
  if (place.starts_with("sub")) formatting.script = Script::lowered;
  for (const std::string_view property : {"text-decoration", "text-decoration-line"}) {
    if (declared_value(declarations, property).starts_with("line-through"))
      formatting.struck = true;
  }
  if (const std::string_view family = declared_value(declarations, "font-family"); !family.empty())
    formatting.font = symbol_font_named(family);
  return formatting;
}

}  // namespace

void PhraseStyles::add_sheet(std::string_view css) {
  for (std::size_t end = css.find('}'); end != std::string_view::npos; end = css.find('}')) {
    const std::string_view rule = css.substr(0, end);
    css.remove_prefix(end + 1);
    const std::size_t brace = rule.find('{');
    if (brace == std::string_view::npos) continue;
    const Formatting formatting = declared_formatting(rule.substr(brace));
    const bool has_signs = formatting.font.value_or(SymbolFont::none) != SymbolFont::none;
    if (!formatting.script && !formatting.struck && !has_signs) continue;
    std::string_view selectors = rule.substr(0, brace);
    if (const std::size_t comment = selectors.rfind("*/"); comment != std::string_view::npos)
      selectors.remove_prefix(comment + 2);
    for (std::string_view selector : split(selectors, ",")) {
      selector = without_spaces(selector);
      if (selector.starts_with("span.")) selector.remove_prefix(selector.find('.'));
      // Any longer selector makes a name that no class has.
      if (selector.starts_with('.')) classes_[std::string(selector.substr(1))] = formatting;
    }
  }
}

Formatting PhraseStyles::of(const Tag& tag) const {
  Formatting formatting = declared_formatting(tag["style"]);
  if (tag.name == "sup") formatting.script = Script::raised;
  if (tag.name == "sub") formatting.script = Script::lowered;
  if (tag.name == "font" && !tag["face"].empty()) formatting.font = symbol_font_named(tag["face"]);
  if (classes_.empty() || tag.name != "span") return formatting;
  for_each_name(tag["class"], [&](std::string_view name) {
    if (const auto found = classes_.find(std::string(name)); found != classes_.end())
      formatting.inherit(found->second);
  });
  return formatting;
}

}  // namespace zubda
