// The elements are those of MathML 3, chapter 3, and of ECMA-376 part 1, section 22.1.

#include "read/math/formula.hpp"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "read/html/references.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

using Term = FormulaNode::Term;

/// Stands for a space if there are letters or digits on both sides, so that 1½ is not 11/2.
constexpr char soft_space = '\x1F';

std::string with_spaces_settled(std::string_view text) {
  text = trim(text);
  std::string settled;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != soft_space) {
      settled += text[at];
    } else if (is_word_char(char_before(settled, settled.size())) &&
               is_word_char(char_at(text, at + 1))) {
      settled += ' ';
    }
  }
  return settled;
}

std::string operand(std::string_view text) { return grouped(with_spaces_settled(text)); }

std::string fraction(std::string_view above, std::string_view below, bool has_bar) {
  return soft_space + operand(above) + (has_bar ? "/" : "; ") + operand(below) + soft_space;
}

std::string root(std::string_view radicand, std::string_view degree) {
  return soft_space + as_exponent(with_spaces_settled(degree)) + "√" + operand(radicand) +
         soft_space;
}

std::string scripted(std::string base, std::string_view below, std::string_view above) {
  // A fraction or a root.
  if (base.starts_with(soft_space)) base = operand(base);
  const std::string index = with_spaces_settled(below);
  const bool is_numbered_letter =
      is_letter(char_before(base, base.size())) && std::ranges::all_of(index, absl::ascii_isdigit);
  base += index.empty() || is_numbered_letter ? index : '_' + grouped(index);
  return base + as_exponent(with_spaces_settled(above)) + soft_space;
}

/// The terms of this name, or all of them.
std::string joined(const FormulaNode& node, std::string_view separator,
                   std::string_view name = "") {
  std::string text;
  for (const Term& term : node.terms) {
    if (term.text.empty() || (!name.empty() && term.name != name)) continue;
    if (!text.empty()) text += separator;
    text += term.text;
  }
  return text;
}

std::string fenced(const FormulaNode& node, const char* usual_separator) {
  return node.opening.value_or("(") + joined(node, node.sign.value_or(usual_separator)) +
         node.closing.value_or(")");
}

/// A base, pairs of scripts after it, <mprescripts>, and pairs of scripts before it.
std::string multiscripted(std::span<const Term> terms) {
  if (terms.empty()) return "";
  std::string before;
  std::string after = terms[0].text;
  std::string* side = &after;
  for (std::size_t at = 1; at + 1 < terms.size(); at += 2) {
    if (terms[at].name == "mprescripts") {
      side = &before;
      if (++at + 1 == terms.size()) break;
    }
    *side += scripted("", terms[at].text, terms[at + 1].text);
  }
  return before + after;
}

std::string write_mathml(const FormulaNode& node) {
  const std::string_view name = node.name;
  const auto term = [&](std::size_t at) {
    return at < node.terms.size() ? node.terms[at].text : "";
  };
  if (is_among(name, "annotation annotation-xml mphantom")) return "";
  if (name == "mspace") return {soft_space};
  if (name == "maction") return term(0);
  if (name == "mfrac") return fraction(term(0), term(1), node.has_bar);
  if (name == "msqrt") return root(joined(node, ""), "");
  if (name == "mroot") return root(term(0), term(1));
  if (name == "mover" && count_chars(term(1)) == 1 && !is_digit(char_at(term(1), 0)))
    return term(0) + term(1);
  if (name == "msup" || name == "mover") return scripted(term(0), "", term(1));
  if (is_among(name, "msub munder msubsup munderover")) return scripted(term(0), term(1), term(2));
  if (name == "mmultiscripts") return multiscripted(node.terms);
  if (name == "mfenced") return fenced(node, ", ");
  if (name == "mtable") return joined(node, "; ");
  return joined(node, name == "mtr" || name == "mlabeledtr" ? " " : "");
}

std::string write_office_math(const FormulaNode& node) {
  const std::string_view name = node.name;
  const auto term = [&](std::string_view called) { return joined(node, "", called); };
  if (name == "f") return fraction(term("num"), term("den"), node.has_bar);
  if (name == "rad") return root(term("e"), term("deg"));
  if (is_among(name, "sSub sSup sSubSup")) return scripted(term("e"), term("sub"), term("sup"));
  if (name == "sPre") return scripted("", term("sub"), term("sup")) + term("e");
  if (name == "limLow") return scripted(term("e"), term("lim"), "");
  if (name == "limUpp") return scripted(term("e"), "", term("lim"));
  if (name == "nary")
    return scripted(node.sign.value_or("∫"), term("sub"), term("sup")) + term("e");
  if (name == "func") return term("fName") + soft_space + term("e");
  if (name == "acc") return term("e") + node.sign.value_or("\u0302");
  if (name == "bar") return operand(term("e")) + "\u0305";
  if (name == "d") return fenced(node, "|");
  if (name == "m" || name == "eqArr") return joined(node, "; ");
  return joined(node, name == "mr" ? " " : "");
}

}  // namespace

bool FormulaReader::open(const Tag& tag) {
  if (open_.empty()) {
    is_office_ = tag.name == "oMath";
    if (!is_office_ && tag.name != "math" && !tag.name.ends_with(":math")) return false;
  } else if (is_office_) {
    set_office_property(tag);
  }
  FormulaNode node{.name = std::string(tag.name.substr(tag.name.find(':') + 1))};
  for (const Attribute& attribute : tag.attributes) {
    if (find_invalid_utf8(attribute.value)) continue;
    if (attribute.name == "open") node.opening = resolve_references(attribute.value);
    if (attribute.name == "close") node.closing = resolve_references(attribute.value);
    if (attribute.name == "linethickness")
      node.has_bar = !is_among(attribute.value, "0 0pt 0em 0px");
    if (attribute.name == "separators" && count_chars(attribute.value) == 1)
      node.sign = std::string(attribute.value) + " ";
  }
  open_.push_back(std::move(node));
  return true;
}

/// As in <d><dPr><begChr val="["/>.
void FormulaReader::set_office_property(const Tag& tag) {
  if (open_.size() < 2 || find_invalid_utf8(tag["val"])) return;
  FormulaNode& owner = open_[open_.size() - 2];
  const std::string_view value = tag["val"];
  if (tag.name == "begChr") owner.opening = value;
  if (tag.name == "endChr") owner.closing = value;
  if (tag.name == "chr" || tag.name == "sepChr") owner.sign = value;
  if (tag.name == "type") owner.has_bar = value != "noBar";
}

bool FormulaReader::text(std::string_view text) {
  if (open_.empty()) return false;
  FormulaNode& node = open_.back();
  if (is_office_ ? node.name != "t" : trim(text).empty() && !is_among(node.name, "mo mtext"))
    return true;
  // The invisible operators: of a function, times, separator and plus.
  const std::string soft{soft_space};
  std::string written = absl::StrReplaceAll(
      std::string(text), {{"\u2061", soft}, {"\u2062", soft}, {"\u2063", soft}, {"\u2064", soft}});
  if (!is_office_ && node.name != "mtext" && !trim(written).empty())
    written = std::string(trim(written));
  node.terms.push_back({"", std::move(written)});
  return true;
}

bool FormulaReader::close(DocumentBuilder& builder) {
  if (open_.empty()) return false;
  FormulaNode node = std::move(open_.back());
  open_.pop_back();
  std::string text = is_office_ ? write_office_math(node) : write_mathml(node);
  if (open_.empty()) {
    builder.part_numbers();
    builder.add_text(with_spaces_settled(text));
    builder.part_numbers();
  } else {
    open_.back().terms.push_back({std::move(node.name), std::move(text)});
  }
  return true;
}

}  // namespace zubda
