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

inline std::string make_odt(const std::string& body, const std::string& styles = "",
                            std::vector<std::pair<std::string, std::string>> parts = {}) {
  parts.emplace_back("mimetype", "application/vnd.oasis.opendocument.text");
  parts.emplace_back("content.xml", "<content>" + styles + "<text>" + body + "</text></content>");
  return make_zip(parts);
}

inline std::string shape(const std::string& placeholder, const std::string& paragraphs) {
  return "<sp><nvSpPr><nvPr>" + placeholder + "</nvPr></nvSpPr><txBody>" + paragraphs +
         "</txBody></sp>";
}

/// The slides are stored in the reverse of their order.
inline std::string make_pptx(const Strings& slides,
                             std::vector<std::pair<std::string, std::string>> parts = {}) {
  std::string ids;
  std::string links;
  for (std::size_t at = 0; at < slides.size(); ++at) {
    const std::size_t stored = slides.size() - at;
    ids += fmt::format("<sldId id='{}' r:id='r{}'/>", 256 + at, stored);
    links += fmt::format("<Relationship Id='r{0}' Target='slides/{0}.xml'/>", stored);
    parts.emplace_back(fmt::format("ppt/slides/{}.xml", stored), slides[at]);
  }
  parts.emplace_back("ppt/presentation.xml",
                     "<presentation xmlns:r='urn:r'>" + ids + "</presentation>");
  parts.emplace_back("ppt/_rels/presentation.xml.rels", "<R>" + links + "</R>");
  return make_zip(parts);
}

/// The chapters are "book/0 a.xhtml" and so on. `more` goes into the package document.
inline std::string make_epub(const Strings& chapters, const std::string& more = "",
                             std::vector<std::pair<std::string, std::string>> parts = {}) {
  std::string items;
  std::string spine;
  for (std::size_t at = 0; at < chapters.size(); ++at) {
    items.insert(0, fmt::format("<item id='c{0}' href='{0}%20a.xhtml'/>", at));
    spine += fmt::format("<itemref idref='c{}'/>", at);
    parts.emplace_back(fmt::format("book/{} a.xhtml", at), chapters[at]);
  }
  parts.emplace_back("META-INF/container.xml", "<c><rootfile full-path='book/a.opf'/></c>");
  parts.emplace_back("book/a.opf", "<package>" + items + spine + more + "</package>");
  return make_zip(parts);
}

inline std::vector<int> heading_levels(const Document& document) {
  std::vector<int> levels;
  for (const Block& block : document.blocks) {
    if (block.kind == Block::Kind::heading) levels.push_back(block.level);
  }
  return levels;
}

}  // namespace zubda::test::markup
