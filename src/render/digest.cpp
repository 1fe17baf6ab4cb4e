#include "render/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "render/outline.hpp"

namespace zubda {
namespace {

constexpr std::size_t most_sources_named = 5;
constexpr std::size_t most_left_out_named = 12;

}  // namespace

std::string heading_of(const Group& group, const Summary& summary) {
  const std::string size = size_of(group, summary);
  return size.empty() ? group.label : fmt::format("{} ({})", group.label, size);
}

std::string sources_of(const Group& group, const Report& report) {
  std::vector<std::string_view> names;
  std::size_t unnamed = 0;
  for (const std::size_t member : group.members) {
    if (member >= report.documents.size()) continue;
    const std::string& source = report.documents[member].source;
    if (source.empty() || std::ranges::find(names, source) != names.end()) continue;
    if (names.size() < most_sources_named) {
      names.emplace_back(source);
    } else {
      ++unnamed;
    }
  }
  if (names.size() < 2) return {};
  return fmt::format("Sources: {}{}", fmt::join(names, ", "),
                     unnamed == 0 ? "" : fmt::format(" and {} more", unnamed));
}

LeftOut left_out_of(const Summary& summary) {
  const std::vector<Group>& groups = summary.groups;
  std::vector<bool> is_told(groups.size());
  for (const OutlineEntry& entry : outline_of(summary)) {
    if (entry.group != nullptr) is_told[entry.group - groups.data()] = true;
  }
  LeftOut left_out;
  std::size_t topics = 0;
  std::size_t members = 0;
  for (std::size_t g = 0; g < groups.size(); ++g) {
    if (is_told[g] || groups[g].members.empty()) continue;
    members += groups[g].members.size();
    if (++topics <= most_left_out_named) left_out.lines.push_back(heading_of(groups[g], summary));
  }
  if (topics == 0) return {};
  if (topics > most_left_out_named) {
    left_out.lines.push_back(fmt::format("and {} more", topics - most_left_out_named));
  }
  const bool of_posts = is_of_posts(summary);
  const std::string_view item = of_posts ? "post" : "document";
  left_out.heading = size_of(groups.front(), summary).empty()
                         ? fmt::format("Left out: {} of {}", topics, counted(groups.size(), item))
                         : fmt::format("Left out: {} of {} {}, with {}", topics, groups.size(),
                                       of_posts ? "themes" : "stories", counted(members, item));
  return left_out;
}

}  // namespace zubda
