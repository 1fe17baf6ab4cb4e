#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/transcript/cue.hpp"

// Transcripts in which a line with a name and a time heads each turn: "[Dana Levy] 10:15:32" in
// Zoom's saved captions, and "Dana Levy   0:04" in those of Teams.

namespace zubda {

/// How much of a text tells whether it is one.
inline constexpr std::size_t judged_bytes = 12 << 10;

/// The index of the first such line, if the text is such a transcript.
std::optional<std::size_t> first_turn(TranscriptLines lines);

/// The lines begin with a turn's head.
std::vector<Cue> read_turns(TranscriptLines lines);

/// Such as "Dana Levy started transcription".
bool is_meeting_notice(std::string_view line);

/// Where a turn's head ends, in a line of a Word file that has run into the words below it.
std::optional<std::size_t> end_of_turn_head(std::string_view line);

}  // namespace zubda
