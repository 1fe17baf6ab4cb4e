#include "read/epub/matter.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

/// An end of the book is this share of its chapters' text.
constexpr double end_share = 0.1;
constexpr std::size_t longest_copyright_page = 3000;
constexpr std::size_t fewest_contents_entries = 3;
/// An entry in a list of contents or an index is shorter than this, and a paragraph longer.
constexpr std::size_t longest_entry = 200;

struct SectionFacts {
  std::size_t bytes = 0;
  bool is_contents = false;
  bool is_matter = false;
};

bool names_contents(std::string_view heading) {
  constexpr auto names = std::to_array<std::string_view>(
      {"contents", "table of contents", "المحتويات", "الفهرس", "فهرس المحتويات", "תוכן העניינים",
       "תוכן עניינים", "kandungan", "isi kandungan", "daftar isi", "inhalt", "inhaltsverzeichnis",
       "table des matières", "sommaire", "índice", "indice", "目录", "目次"});
  return std::ranges::find(names, heading) != names.end();
}

bool names_matter(std::string_view heading) {
  constexpr auto names = std::to_array<std::string_view>({"cover",
                                                          "title page",
                                                          "copyright",
                                                          "copyright page",
                                                          "dedication",
                                                          "acknowledgments",
                                                          "acknowledgements",
                                                          "illustrations",
                                                          "index",
                                                          "bibliography",
                                                          "references",
                                                          "notes",
                                                          "endnotes",
                                                          "footnotes",
                                                          "colophon",
                                                          "credits",
                                                          "الإهداء",
                                                          "إهداء",
                                                          "شكر وتقدير",
                                                          "المراجع",
                                                          "المصادر والمراجع",
                                                          "الهوامش",
                                                          "תודות",
                                                          "ביבליוגרפיה",
                                                          "penghargaan",
                                                          "indeks",
                                                          "bibliografi",
                                                          "daftar pustaka",
                                                          "impressum",
                                                          "danksagung",
                                                          "remerciements",
                                                          "agradecimientos"});
  constexpr auto openings = std::to_array<std::string_view>(
      {"about the author", "about the publisher", "also by ", "praise for ",
       "list of illustrations", "list of figures", "list of tables", "transcriber"});
  return std::ranges::find(names, heading) != names.end() ||
         std::ranges::any_of(openings, [&](auto start) { return heading.starts_with(start); });
}

std::string heading_of(const BookSection& section) {
  const Document& document = section.page->document;
  const Block& first = document.blocks[section.passages[0]];
  std::string heading = ascii_lower(
      trim(first.kind == Block::Kind::heading ? text_of(document, first) : section.label));
  if (heading.ends_with('.') || heading.ends_with(':')) heading.pop_back();
  return heading;
}

SectionFacts examine(const BookSection& section) {
  const Page& page = *section.page;
  SectionFacts facts;
  std::size_t entries = 0;
  std::size_t entry_bytes = 0;
  bool claims_rights = false;
  for (const std::size_t at : section.passages) {
    const std::string_view text = text_of(page.document, page.document.blocks[at]);
    facts.bytes += text.size();
    if (text.size() < longest_entry &&
        2 * std::size_t{page.passages[at].linked_bytes} > text.size()) {
      ++entries;
      entry_bytes += text.size();
    }
    if (facts.bytes > longest_copyright_page) continue;
    for (const std::string_view sign : {"©", "ISBN ", "ISBN:", "All rights reserved"})
      claims_rights |= text.find(sign) != std::string_view::npos;
  }
  const std::string heading = heading_of(section);
  const bool has_heading = page.document.blocks[section.passages[0]].kind == Block::Kind::heading;
  facts.is_contents = names_contents(heading) ||
                      (entries >= fewest_contents_entries && 2 * entry_bytes > facts.bytes);
  facts.is_matter = facts.is_contents || section.is_declared_matter || names_matter(heading) ||
                    (claims_rights && !has_heading && facts.bytes <= longest_copyright_page);
  return facts;
}

}  // namespace

void drop_front_and_back_matter(std::vector<BookSection>& sections) {
  std::vector<SectionFacts> facts;
  std::size_t body = 0;
  std::size_t all = 0;
  bool in_index = false;
  for (const BookSection& section : sections) {
    SectionFacts found = examine(section);
    // An index has a heading for each letter.
    const std::string heading = heading_of(section);
    in_index = heading == "index" || (in_index && count_chars(heading) == 1);
    found.is_matter |= in_index;
    all += found.bytes;
    body += found.is_matter ? 0 : found.bytes;
    facts.push_back(found);
  }
  const auto reach = static_cast<std::size_t>(end_share * static_cast<double>(body));
  // Then the signs have misled us, as where one file holds the title page and every chapter.
  if (body < static_cast<std::size_t>(end_share * static_cast<double>(all)) || body == 0) return;

  std::vector<BookSection> kept;
  for (std::size_t at = 0, before = 0; at < sections.size(); ++at) {
    const bool is_in_front = before <= reach;
    // What comes before the contents is title pages.
    if (is_in_front && facts[at].is_contents) kept.clear();
    if (!facts[at].is_matter) before += facts[at].bytes;
    const bool is_at_an_end = is_in_front || body - before <= reach;
    if (!facts[at].is_matter || !is_at_an_end) kept.push_back(std::move(sections[at]));
  }
  sections = std::move(kept);
}

}  // namespace zubda
