#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/builder.hpp"

namespace zubda {

/// No name is longer, and each block holds a copy.
inline constexpr std::size_t longest_speaker_bytes = 120;

/// A caption, or what a transcript has under one time.
struct Cue {
  /// When the words from an offset on are spoken, as automatic captions tell for each word.
  struct Stamp {
    std::size_t offset;
    double time;
  };

  double start = 0;
  /// Absent where the format does not tell.
  std::optional<double> end{};
  /// Plain text, with '\n' between its lines.
  std::string text{};
  std::vector<Stamp> stamps{};
  std::string speaker{};
  /// Another person begins to speak, though the file may not say who.
  bool opens_turn = false;
};

using TranscriptLines = std::span<const std::string_view>;

/// The lines of a text, whatever their ends, without white space at theirs. A line of nothing but
/// white space is a single space, for in WebVTT only an empty one ends a cue.
std::vector<std::string_view> transcript_lines(std::string_view text);

/// Takes a time such as "1:02", "01:02:03,450" or "0:1:2.90" off the start of the text.
std::optional<double> take_time(std::string_view& text);

/// The cue that a line such as "00:01.000 --> 00:04.000" or "0:00:01.000,0:00:04.000" opens.
std::optional<Cue> cue_of_timing(std::string_view line);

/// WebVTT, SubRip, SubViewer, and the text of Teams' older Word files.
std::vector<Cue> read_cues(TranscriptLines lines);

/// Adds a line of a cue's markup to the last cue, or to new ones where the speaker changes.
void add_cue_line(std::string_view line, std::vector<Cue>& cues);

/// Rolling captions show each line again while the next one is written. It is kept once.
void drop_rolled_lines(std::vector<Cue>& cues);

/// Reads the names in "Name: words", and passes each speaker on to the cues that follow.
void name_speakers(std::vector<Cue>& cues);

/// Joins cues into blocks of whole sentences, each with its speaker and time.
void write_speech(std::span<const Cue> cues, DocumentBuilder& builder);

}  // namespace zubda
