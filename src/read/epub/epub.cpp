#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/epub/matter.hpp"
#include "read/epub/spine.hpp"
#include "read/formats.hpp"
#include "read/html/charset.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

void add_sections(const Page& page, const Spine::Item& item, std::vector<BookSection>& sections) {
  const auto is_heading = [&](std::size_t at) {
    return page.document.blocks[at].kind == Kind::heading;
  };
  const std::vector<std::size_t> passages = main_passages(page);
  const bool has_headings = std::ranges::any_of(passages, is_heading);
  for (const std::size_t at : passages) {
    if (at == passages.front() || is_heading(at)) {
      sections.push_back({.page = &page,
                          .label = has_headings ? std::string_view() : item.label,
                          .is_declared_matter = item.is_matter});
    }
    sections.back().passages.push_back(at);
  }
}

/// Converted books set their headings as paragraphs, which the label then repeats.
void copy_section(const BookSection& section, std::string_view title, DocumentBuilder& builder) {
  const Document& document = section.page->document;
  const std::string label = ascii_lower(trim(section.label));
  if (label != ascii_lower(trim(title))) {
    builder.start_block(Kind::heading, 1);
    builder.add_text(section.label);
  }
  bool is_on_top = true;
  for (const std::size_t at : section.passages) {
    const Block& block = document.blocks[at];
    const std::string_view text = text_of(document, block);
    const bool repeats_title = builder.so_far().blocks.size() == 1 && text == builder.so_far().text;
    is_on_top = is_on_top && text.size() <= label.size() && at < section.passages[0] + 2 &&
                label.find(ascii_lower(text)) != std::string::npos;
    if (!repeats_title && !is_on_top) builder.copy_block(document, block);
  }
}

}  // namespace

Document read_epub(std::string_view bytes, const ReadOptions& options) {
  const ZipArchive archive(bytes);
  const Spine spine = read_spine(archive);
  PhraseStyles styles;
  for (const std::string& sheet : spine.style_sheets)
    styles.add_sheet(archive.read_part(sheet).value_or(""));
  DocumentBuilder builder;
  std::deque<Page> pages;
  std::vector<BookSection> sections;
  for (const Spine::Item& item : spine.items) {
    if (auto html = archive.read_part(item.part)) {
      pages.push_back(parse_page(decode_page(std::move(*html), options.encoding), &styles));
      add_sections(pages.back(), item, sections);
    } else {
      builder.warn(fmt::format("the chapter {} is missing", repair_utf8(item.part)));
    }
  }
  drop_front_and_back_matter(sections);
  if (sections.empty()) throw Error("an EPUB without text; its pages may be pictures");
  // What is alone, or opens with the book's title, needs no label such as "Section 1".
  const Document& opening = sections[0].page->document;
  if (sections.size() == 1 ||
      text_of(opening, opening.blocks[sections[0].passages[0]]) == spine.title)
    sections[0].label = {};
  builder.start_block(Kind::title);
  builder.add_text(spine.title);
  for (const BookSection& section : sections) copy_section(section, spine.title, builder);
  return std::move(builder).finish();
}

}  // namespace zubda
