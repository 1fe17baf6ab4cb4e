#include "render/outline.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>

#include "base/unicode.hpp"

namespace zubda {

std::vector<OutlineEntry> outline_of(const Summary& summary, bool all) {
  std::vector<OutlineEntry> outline(summary.groups.size() + 1);
  for (std::size_t g = 0; g < summary.groups.size(); ++g) outline[g].group = &summary.groups[g];
  for (const SummarySentence& sentence : summary.sentences) {
    const std::size_t g = std::min(sentence.group.value_or(SIZE_MAX), summary.groups.size());
    if (all || sentence.selected) outline[g].sentences.push_back(&sentence);
  }
  std::erase_if(outline, [](const OutlineEntry& entry) { return entry.sentences.empty(); });
  return outline;
}

std::vector<OutlineEntry> answers_first(std::vector<OutlineEntry> outline) {
  const auto answer_score = [](const SummarySentence* sentence) {
    return is_answer(*sentence) ? std::optional(sentence->score) : std::nullopt;
  };
  for (OutlineEntry& entry : outline)
    std::ranges::stable_sort(entry.sentences, std::greater(), answer_score);
  return outline;
}

bool opens_table(const SummarySentence& sentence, const SummarySentence* previous) {
  return sentence.header && (previous == nullptr || previous->header != sentence.header ||
                             previous->document != sentence.document);
}

bool is_of_posts(const Summary& summary) {
  return std::ranges::any_of(summary.sentences,
                             [](const auto& each) { return each.copies.has_value(); });
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string size_of(const Group& group, const Summary& summary) {
  const auto is_topic = [](const Group& each) { return each.members.size() > 1; };
  if (group.members.empty() || !is_topic(summary.groups.front())) return {};
  if (!is_of_posts(summary)) return counted(group.members.size(), "document");
  double posts = 0;
  for (const Group& theme : summary.groups) posts += static_cast<double>(theme.members.size());
  const double percent = 100 * static_cast<double>(group.members.size()) / posts;
  return fmt::format("{}, {}", counted(group.members.size(), "post"),
                     percent < 1 ? "under 1%" : fmt::format("{:.0f}%", percent));
}

std::string clock_time(double seconds) {
  constexpr double longest = 1e9;
  const auto whole = static_cast<std::uint64_t>(std::clamp(seconds, 0.0, longest));
  return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                      : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string turn_of(const SummarySentence& sentence) {
  std::string turn = sentence.time ? fmt::format("[{}] ", clock_time(*sentence.time)) : "";
  if (sentence.speaker && !sentence.text.starts_with(*sentence.speaker))
    turn += *sentence.speaker + ": ";
  return turn;
}

std::string citation(const SummarySentence& sentence, const Summary& summary, bool with_source) {
  constexpr std::size_t longest_section = 48;
  const Group* group = sentence.group && *sentence.group < summary.groups.size()
                           ? &summary.groups[*sentence.group]
                           : nullptr;
  std::vector<std::string> parts;
  if (with_source && !sentence.source.empty() &&
      (group == nullptr || group->label != sentence.source)) {
    parts.push_back(sentence.source);
  }
  // A subsection says what a brief's sentence is about, and where an answer was found.
  const bool is_placed = group != nullptr ? group->members.empty() : sentence.answers.has_value();
  if (is_placed && sentence.section && (group == nullptr || group->label != *sentence.section) &&
      count_chars(*sentence.section) <= longest_section) {
    parts.push_back(*sentence.section);
  }
  if (sentence.page) parts.push_back(fmt::format("p. {}", *sentence.page));
  if (sentence.recognized) parts.emplace_back("OCR");
  return fmt::format("{}", fmt::join(parts, ", "));
}

bool needs_sources(const Report& report) {
  return report.documents.size() > 1 && !report.documents.front().source.empty();
}

}  // namespace zubda
