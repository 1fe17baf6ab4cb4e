#include "read/transcript/meeting.hpp"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

struct TurnHead {
  std::string_view name;
  double time;
  /// Brackets or a wide gap set the name apart, as no "John 3:16" or "Lunch 12:30" has it.
  bool is_marked;
};

std::optional<TurnHead> turn_head(std::string_view line) {
  constexpr std::ptrdiff_t most_name_spaces = 6;
  const std::size_t space =
      line.size() > longest_speaker_bytes ? line.npos : line.find_last_of(" \t");
  if (space == line.npos) return std::nullopt;
  std::string_view stamp = line.substr(space + 1);
  const std::optional<double> time = take_time(stamp);
  std::string_view name = trim(line.substr(0, space));
  if (!time || !stamp.empty() || name.empty()) return std::nullopt;
  const bool has_brackets = name.starts_with('[') && name.ends_with(']');
  if (has_brackets) return TurnHead{name.substr(1, name.size() - 2), *time, true};
  // "We meet at 10:30" is no head.
  const bool is_wide = name.size() < space || line[space] == '\t';
  const bool ends_like_name =
      !is_lower(char_at(name, name.rfind(' ') + 1)) || name.find(' ') == name.npos;
  if (std::ranges::count(name, ' ') > most_name_spaces || !(is_wide || ends_like_name))
    return std::nullopt;
  return TurnHead{name, *time, is_wide};
}

bool is_spoken(std::string_view line) { return !trim(line).empty() && !is_meeting_notice(line); }

}  // namespace

bool is_meeting_notice(std::string_view line) {
  const auto is_notice = [&](std::string_view ending) {
    return line.ends_with(ending) && line.size() <= longest_speaker_bytes &&
           !is_lower(char_at(line, 0));
  };
  return is_notice(" started transcription") || is_notice(" stopped transcription") ||
         is_notice(" joined the meeting") || is_notice(" left the meeting");
}

std::optional<std::size_t> end_of_turn_head(std::string_view line) {
  const std::string_view head = line.substr(0, longest_speaker_bytes);
  const std::size_t end = head.find(' ', head.find(':'));
  const bool runs_on = end != head.npos && is_lower(char_at(line, end + 1));
  return runs_on && turn_head(line.substr(0, end)) ? std::optional(end) : std::nullopt;
}

std::optional<std::size_t> first_turn(TranscriptLines lines) {
  constexpr std::size_t longest_preamble = 12;
  constexpr std::size_t enough_lines = 200;
  constexpr double first_minute = 60;
  std::optional<std::size_t> first;
  absl::flat_hash_set<std::string_view> names;
  std::size_t heads = 0;
  std::size_t spoken = 0;
  bool is_marked = true;
  bool has_notice = false;
  double start = 0;
  for (std::size_t at = 0; at < std::min(lines.size(), enough_lines); ++at) {
    const auto head = turn_head(lines[at]);
    has_notice |= lines[at].ends_with(" started transcription");
    // What stands above Teams' notice is the meeting's title and date.
    if (lines[at].ends_with(" started transcription") && at <= longest_preamble) {
      first.reset();
      heads = spoken = 0;
    } else if (!head) {
      spoken += first && is_spoken(lines[at]) ? 1 : 0;
    } else {
      if (!first) start = head->time;
      first = first.value_or(at);
      ++heads;
      names.insert(head->name);
      is_marked &= head->is_marked;
    }
    if (!first && at > longest_preamble) return std::nullopt;
  }
  if (!first || spoken < heads - heads / 4) return std::nullopt;
  // The entries of an agenda or of a list of chapters do not come back, as speakers do.
  const bool names_recur = 2 * heads >= 3 * names.size();
  const bool is_zoom = is_marked && heads > 1 && lines[*first].starts_with('[');
  const bool starts_at_zero = start < first_minute;
  const bool is_teams = has_notice || (names_recur && (is_marked || starts_at_zero)) ||
                        (is_marked && starts_at_zero && heads > 1);
  return is_zoom || is_teams ? first : std::nullopt;
}

std::vector<Cue> read_turns(TranscriptLines lines) {
  constexpr double day = 24 * 60 * 60;
  std::vector<Cue> cues;
  const auto first = turn_head(lines.front());
  // Zoom writes the time of day.
  const double origin = first && lines.front().starts_with('[') ? first->time : 0;
  for (const std::string_view line : lines) {
    if (const auto head = turn_head(line);
        head && (head->is_marked || !first || !first->is_marked)) {
      const double time = head->time - origin;
      cues.push_back({.start = time < -day / 2 ? time + day : std::max(time, 0.0),
                      .speaker = std::string(head->name)});
    } else if (is_spoken(line) && !cues.empty()) {
      std::string& text = cues.back().text;
      (text += text.empty() ? "" : "\n") += line;
    }
  }
  return cues;
}

}  // namespace zubda
