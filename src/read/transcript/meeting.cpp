#include "read/transcript/meeting.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

struct TurnHead {
  std::string_view name{};
  double time = 0;
  /// Brackets or a wide gap set the name apart, as no "John 3:16" or "Lunch 12:30" has it.
  bool is_marked = false;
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

/// By line. "Monday 10:30" may be what someone says, so a head must look like the first one, and
/// one with a name that comes only once must fit between the times around it.
std::vector<std::optional<TurnHead>> sure_heads(TranscriptLines lines) {
  std::vector<std::optional<TurnHead>> heads(lines.size());
  std::ranges::transform(lines, heads.begin(), turn_head);
  const bool are_marked = heads.front().value_or(TurnHead()).is_marked;
  absl::flat_hash_map<std::string_view, std::size_t> turns;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; std::optional<TurnHead> & head : heads) {
    if (head && are_marked && !head->is_marked) head.reset();
    if (head) {
      ++turns[head->name];
      places.push_back(at);
    }
    ++at;
  }
  const auto head_at = [&](std::size_t index) { return heads[places[index]].value_or(TurnHead()); };
  double last_time = 0;
  for (std::size_t index = 0; index < places.size() && !are_marked; ++index) {
    const TurnHead head = head_at(index);
    const bool fits = last_time <= head.time &&
                      (index + 1 == places.size() || head.time <= head_at(index + 1).time);
    if (index == 0 || fits || turns[head.name] > 1) {
      last_time = head.time;
    } else {
      heads[places[index]].reset();
    }
  }
  return heads;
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
  return end != head.npos && turn_head(line.substr(0, end)) ? std::optional(end) : std::nullopt;
}

std::optional<std::size_t> first_turn(TranscriptLines lines) {
  constexpr std::size_t longest_preamble = 12;

  constexpr double first_minute = 60;
  std::optional<std::size_t> first;
  absl::flat_hash_set<std::string_view> names;
  std::size_t heads = 0;
  std::size_t spoken = 0;
  bool is_marked = true;
  bool has_notice = false;
  double start = 0;
  for (std::size_t at = 0, bytes = 0; at < lines.size() && bytes < judged_bytes;
       bytes += lines[at++].size() + 1) {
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
  const std::vector<std::optional<TurnHead>> heads = sure_heads(lines);
  // Zoom writes the time of day.
  const double origin =
      lines.front().starts_with('[') ? heads.front().value_or(TurnHead()).time : 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (const std::optional<TurnHead>& head = heads[at]) {
      const double time = head->time - origin;
      cues.push_back({.start = time < -day / 2 ? time + day : std::max(time, 0.0),
                      .speaker = std::string(head->name)});
    } else if (is_spoken(lines[at]) && !cues.empty()) {
      std::string& text = cues.back().text;
      (text += text.empty() ? "" : "\n") += lines[at];
    }
  }
  return cues;
}

}  // namespace zubda
