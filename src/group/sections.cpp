#include "group/sections.hpp"

#include <algorithm>
#include <span>

#include "base/unicode.hpp"

namespace zubda {
namespace {

/// About four minutes of reading.
constexpr std::size_t fewest_words_for_brief = 1000;
constexpr std::ptrdiff_t fewest_headings_for_brief = 3;
constexpr std::size_t fewest_pages_for_brief = 4;
/// A section with more of its document's sentences is shown as its subsections.
constexpr double largest_share = 0.4;

class SectionFinder {
 public:
  explicit SectionFinder(const Analysis& analysis) : analysis_(analysis) {}

  void add_document(std::uint32_t document) {
    std::span<const Heading> headings =
        std::ranges::equal_range(analysis_.headings, document, {}, &Heading::document);
    while (!headings.empty() && headings.front().is_title) headings = headings.subspan(1);
    most_sentences_ = largest_share * static_cast<double>(analysis_.sentences_in(document));
    split(label_of_document(analysis_, document), headings,
          analysis_.document_starts[document + 1]);
  }

  Grouping take() && { return std::move(grouping_); }

 private:
  /// Makes groups of the sentences up to `end`, which have these headings among them.
  void split(const std::string& label, std::span<const Heading> headings, std::uint32_t end) {
    add_group(label, headings.empty() ? end : headings.front().next_sentence);
    while (!headings.empty()) {
      const Heading& heading = headings.front();
      const auto next = std::find_if(headings.begin() + 1, headings.end(), [&](const auto& each) {
        return depth_of(each) <= depth_of(heading);
      });
      const std::uint32_t section_end = next == headings.end() ? end : next->next_sentence;
      if (section_end - heading.next_sentence > most_sentences_) {
        split(unwrap(heading.text), {headings.begin() + 1, next}, section_end);
      } else {
        add_group(unwrap(heading.text), section_end);
      }
      headings = {next, headings.end()};
    }
  }

  void add_group(std::string label, std::uint32_t end) {
    if (end <= grouping_.group_of.size()) return;
    grouping_.group_of.resize(end, grouping_.groups.size());
    grouping_.groups.push_back({std::move(label)});
  }

  const Analysis& analysis_;
  Grouping grouping_{.by = GroupBy::section};
  double most_sentences_ = 0;
};

}  // namespace

int depth_of(const Heading& heading) {
  constexpr int below_all = 256;
  return heading.level == 0 || heading.is_title ? below_all : heading.level;
}

std::size_t words_in(const Analysis& analysis, std::uint32_t document) {
  std::size_t words = 0;
  for (const Sentence& sentence :
       std::span(analysis.sentences)
           .subspan(analysis.document_starts[document], analysis.sentences_in(document))) {
    words += sentence.words;
  }
  return words;
}

bool wants_brief(const Analysis& analysis, std::uint32_t document) {
  if (analysis.unit != Unit::sentence) return false;
  const std::size_t pages = analysis.documents[document].page_starts.size();
  const auto headings =
      std::ranges::equal_range(analysis.headings, document, {}, &Heading::document);
  const bool has_headings =
      std::ranges::count(headings, false, &Heading::is_title) >= fewest_headings_for_brief;
  // Pages of tables and forms are long too, though they hold few words.
  if (pages >= fewest_pages_for_brief) return analysis.sentences_in(document) > 0;
  return has_headings && words_in(analysis, document) >= fewest_words_for_brief;
}

Grouping group_by_section(const Analysis& analysis) {
  if (std::ranges::all_of(analysis.headings, &Heading::is_title)) return {};
  SectionFinder finder(analysis);
  for (std::uint32_t d = 0; d < analysis.documents.size(); ++d) finder.add_document(d);
  return std::move(finder).take();
}

}  // namespace zubda
