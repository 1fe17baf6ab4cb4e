#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "base/punctuation.hpp"
#include "read/plain/turns.hpp"
#include "read/transcript/cue.hpp"

namespace zubda {
namespace {

/// What stands before the colon of "label: words". People call themselves anything in a meeting.
std::string_view label_of(std::string_view text) {
  const std::string_view head = text.substr(0, longest_speaker_bytes);
  const std::size_t colon =
      std::min(find_before_space(text, ":", head.size()).value_or(head.npos), head.find("："));
  return colon < head.find('\n') ? text.substr(0, colon) : "";
}

void move_label_to_speaker(Cue& cue, std::size_t label_size) {
  cue.speaker = trim(std::string_view(cue.text).substr(0, label_size));
  std::size_t end = label_size;
  next_char(cue.text, end);
  while (is_space(char_at(cue.text, end))) next_char(cue.text, end);
  cue.text.erase(0, end);
  for (Cue::Stamp& stamp : cue.stamps) stamp.offset -= std::min(stamp.offset, end);
}

/// A name that comes only once is not taken for a speaker's, but ends the last speaker's turn.
void read_rare_label(Cue& cue, bool recurs, bool follows_speaker) {
  const std::string_view name = speaker_of(cue.text);
  if (name.empty()) return;
  if (recurs || cue.opens_turn) cue.speaker = name;
  cue.opens_turn |= recurs || follows_speaker;
}

}  // namespace

void name_speakers(std::vector<Cue>& cues) {
  absl::flat_hash_map<std::string, std::size_t> label_counts;
  std::size_t labelled = 0;
  std::size_t named = 0;
  for (const Cue& cue : cues) {
    const std::string_view label = cue.speaker.empty() ? label_of(cue.text) : "";
    named += cue.speaker.empty() ? 0 : 1;
    labelled += label.empty() ? 0 : 1;
    if (!label.empty()) ++label_counts[std::string(label)];
  }
  // Zoom begins every cue with a name. Where only some have a label, it may as well be "Warning:",
  // so it stays in the text.
  const bool is_all_labelled = labelled > 1 && 3 * labelled >= 2 * cues.size();
  const bool is_all_named = is_all_labelled || 3 * named >= 2 * cues.size();
  const Cue* last = nullptr;
  for (Cue& cue : cues) {
    if (cue.text.empty()) continue;
    if (const std::string_view label = label_of(cue.text); cue.speaker.empty() && !label.empty()) {
      const bool recurs = label_counts[std::string(label)] > 1;
      const bool is_short = std::ranges::count(label, ' ') < 3;
      if (is_all_labelled && (recurs || is_short || !speaker_of(cue.text).empty())) {
        move_label_to_speaker(cue, label.size());
      } else if (named == 0) {
        read_rare_label(cue, recurs, last != nullptr && !last->speaker.empty());
      }
    }
    const bool goes_on =
        last != nullptr && !cue.opens_turn && !(is_all_named && is_closed(last->text));
    if (cue.speaker.empty() && goes_on) cue.speaker = last->speaker;
    last = &cue;
  }
}

}  // namespace zubda
