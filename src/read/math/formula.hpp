#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/builder.hpp"
#include "read/markup.hpp"

namespace zubda {

/// An element of a formula, with what it holds already written out.
struct FormulaNode {
  struct Term {
    std::string name;
    std::string text;
  };

  std::string name;
  std::vector<Term> terms{};
  std::optional<std::string> opening{};
  std::optional<std::string> closing{};
  /// An operator, an accent or a separator.
  std::optional<std::string> sign{};
  bool has_bar = true;
};

/// Writes formulas on one line, as 2/3, 10⁵ or √(x+1). A reader offers it each event, and it says
/// whether that was part of a formula: a <math> of MathML, or an <oMath> of Office.
class FormulaReader {
 public:
  bool open(const Tag& tag);
  bool text(std::string_view text);
  /// At the end of a formula, its text goes to `builder`.
  bool close(DocumentBuilder& builder);
  bool is_open() const { return !open_.empty(); }

 private:
  void set_office_property(const Tag& tag);

  std::vector<FormulaNode> open_;
  bool is_office_ = false;
};

}  // namespace zubda
