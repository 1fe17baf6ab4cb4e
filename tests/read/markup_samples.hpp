#pragma once

#include <string>

#include "read/samples.hpp"

namespace zubda::test::markup {

inline const std::string first =
    "The river rose by two metres overnight and closed the only bridge.";
inline const std::string second =
    "Engineers expect the water to fall before the weekend market opens.";
inline const std::string story = "<p>" + first + "</p><p>" + second + "</p>";
inline const std::string aside = "This sentence is long enough to pass for a part of the story.";

inline Document html(const std::string& page) { return read_bytes(page, "page.html"); }
inline Document markdown(const std::string& text) { return read_bytes(text, "notes.md"); }

inline std::string run(const std::string& text, const std::string& format = "") {
  return "<w:r><w:rPr>" + format + "</w:rPr><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
}

inline std::string paragraph(const std::string& runs, const std::string& format = "") {
  return "<w:p><w:pPr>" + format + "</w:pPr>" + runs + "</w:p>";
}

inline std::string style(const std::string& id) { return "<w:pStyle w:val='" + id + "'/>"; }

inline Document docx(const std::string& body, std::string_view styles = "") {
  return read_bytes(make_docx(body, styles), "report.docx");
}

inline std::vector<int> heading_levels(const Document& document) {
  std::vector<int> levels;
  for (const Block& block : document.blocks) {
    if (block.kind == Block::Kind::heading) levels.push_back(block.level);
  }
  return levels;
}

}  // namespace zubda::test::markup
