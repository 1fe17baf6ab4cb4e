#pragma once

#include <string>
#include <string_view>

#include "zubda/summary.hpp"

namespace zubda {

/// With U+FFFD for bytes that are not UTF-8 and for control characters, which a terminal would
/// obey. Tabs and line ends stay.
std::string printable(std::string_view text);

/// Printable, and on one line.
std::string printable_line(std::string_view text);

/// Where a sentence is from, such as "report.pdf, p. 3". May be empty.
std::string citation(const SummarySentence& sentence, bool with_source);

struct TextStyle {
  /// Mark the chosen sentences among the rest, and give scores.
  bool all = false;
  bool with_sources = false;
};

/// A sentence a line, each above its translation and features if it has them.
std::string render_text(const Summary& summary, TextStyle style);

}  // namespace zubda
