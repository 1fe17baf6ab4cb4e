#include "group/grouping.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "group/sections.hpp"
#include "group/topics.hpp"

namespace zubda {
namespace {

Grouping group_by_document(const Analysis& analysis) {
  Grouping grouping{.by = GroupBy::document};
  for (std::uint32_t d = 0; d < analysis.documents.size(); ++d) {
    grouping.groups.push_back({label_of_document(analysis, d), {d}});
  }
  for (const Sentence& sentence : analysis.sentences)
    grouping.group_of.push_back(sentence.document);
  return grouping;
}

}  // namespace

std::vector<std::vector<std::uint32_t>> Grouping::sentences_by_group() const {
  std::vector<std::vector<std::uint32_t>> sentences(groups.size());
  for (std::uint32_t s = 0; s < group_of.size(); ++s) sentences[group_of[s]].push_back(s);
  return sentences;
}

Grouping find_groups(const Analysis& analysis, const Options& options) {
  const GroupBy by = options.by;
  if (by == GroupBy::document) return group_by_document(analysis);
  if (by == GroupBy::section) return group_by_section(analysis);
  if (by == GroupBy::topic) return group_by_topic(analysis, options);
  if (by == GroupBy::none || analysis.unit != Unit::sentence) return {};
  if (analysis.documents.size() == 1 && wants_brief(analysis, 0)) return group_by_section(analysis);
  return group_if_several_stories(analysis, options);
}

const Heading* title_of(const Analysis& analysis, std::size_t document) {
  const auto headings =
      std::ranges::equal_range(analysis.headings, document, {}, &Heading::document);
  const auto title = std::ranges::find(headings, true, &Heading::is_title);
  return title == headings.end() ? nullptr : &*title;
}

std::string label_of_document(const Analysis& analysis, std::uint32_t document) {
  if (const Heading* title = title_of(analysis, document)) return unwrap(title->text);
  const std::string& source = analysis.documents[document].source;
  return source.empty() ? std::to_string(document + 1) : source;
}

}  // namespace zubda
