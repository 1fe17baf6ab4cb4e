#pragma once

#include <string_view>

#include "read/alternatives.hpp"
#include "read/math/formula.hpp"
#include "read/story.hpp"

namespace zubda {

/// Reads the text of a slide, of its notes or of one of its diagrams.
class SlideReader final : public MarkupHandler {
 public:
  void open(const Tag& tag) override;
  void close(std::string_view name) override;
  void text(std::string_view text) override;

  /// The title comes first, wherever its shape lies among the others.
  Story title;
  Story body;
  bool is_hidden = false;

 private:
  void set_placeholder(std::string_view type);
  void set_run_property(const Tag& tag);
  void write(std::string_view text);
  Story& story() { return is_title_ ? title : body; }

  FormulaReader formula_;
  Alternatives alternatives_;
  Formatting run_;
  /// The run's font for the characters at U+F020 and up.
  SymbolFont symbol_font_ = SymbolFont::none;
  int depth_ = 0;
  /// The depths of the open shape, and of the element that is being passed over; 0 for none.
  int shape_depth_ = 0;
  int skipped_depth_ = 0;
  bool is_title_ = false;
  bool has_bullets_ = false;
  bool is_notes_ = false;
  bool in_header_row_ = false;
  bool in_text_ = false;
};

}  // namespace zubda
