#include "read/transcript/transcript.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/punctuation.hpp"
#include "read/decode.hpp"
#include "read/transcript/meeting.hpp"

namespace zubda {
namespace {

/// Each costs memory, however short it is. A day of rolling captions has 300,000.
constexpr std::size_t max_transcript_lines = 5'000'000;

bool is_timing_line(std::string_view line) { return cue_of_timing(line).has_value(); }

bool is_webvtt(TranscriptLines lines) {
  const auto first = std::ranges::find_if(lines, [](auto line) { return !trim(line).empty(); });
  return first != lines.end() &&
         (*first == "WEBVTT" || first->starts_with("WEBVTT ") || first->starts_with("WEBVTT\t"));
}

/// Only a title and a number stand above the first cue; a text about subtitles has more.
bool opens_with_cue(TranscriptLines lines) {
  constexpr std::size_t longest_preamble = 2;
  std::size_t above = 0;
  for (const std::string_view line : lines) {
    if (is_timing_line(line)) return true;
    if (!trim(line).empty() &&
        (++above > longest_preamble || is_closed(line) || line.ends_with(':')))
      break;
  }
  return false;
}

/// A title, then a date and a length, which are not worth a sentence.
void write_preamble(TranscriptLines lines, DocumentBuilder& builder) {
  constexpr std::size_t longest_date = 40;
  for (const std::string_view line : lines) {
    const bool has_letter = std::ranges::any_of(to_utf32(line), is_letter);
    if (!has_letter || is_meeting_notice(line)) continue;
    const bool is_title = builder.so_far().blocks.empty() && !is_closed(line);
    const bool is_date = !is_closed(line) && line.size() <= longest_date &&
                         line.find_first_of("0123456789") != line.npos;
    if (is_date && !is_title) continue;
    builder.start_block(is_title ? Block::Kind::title : Block::Kind::paragraph);
    builder.add_text(line);
  }
}

/// Zoom's newer text files have the time of day, in whole seconds.
void count_from_first_cue(std::vector<Cue>& cues) {
  constexpr double hour = 3600;
  const double origin = cues.front().start;
  if (origin < hour) return;
  for (Cue& cue : cues) {
    const double shift = cue.start < origin - 12 * hour ? 24 * hour - origin : -origin;
    cue.start = std::max(0.0, cue.start + shift);
    cue.end = cue.end.value_or(0) + shift;
  }
}

Document transcript_of(TranscriptLines lines) {
  DocumentBuilder builder;
  std::vector<Cue> cues;
  const bool has_cues = is_webvtt(lines) || opens_with_cue(lines);
  if (const auto first = has_cues ? std::nullopt : first_turn(lines)) {
    write_preamble(lines.first(*first), builder);
    cues = read_turns(lines.subspan(*first));
  } else {
    const auto timing = std::ranges::find_if(lines, is_timing_line);
    if (timing == lines.end())
      throw Error("has no captions with times; to read it as prose, use --input-format text");
    if (!is_webvtt(lines)) write_preamble({lines.begin(), timing}, builder);
    cues = read_cues(lines);
    if (timing->find_first_of(".,") == std::string_view::npos) count_from_first_cue(cues);
    name_speakers(cues);
    drop_rolled_lines(cues);
  }
  write_speech(cues, builder);
  const bool has_title =
      !builder.so_far().blocks.empty() && builder.so_far().blocks[0].kind == Block::Kind::title;
  return has_title ? std::move(builder).finish() : std::move(builder).take();
}

/// The reader of Word files may have joined a turn's head to the line below it.
std::vector<std::string_view> lines_of_word_file(const Document& document,
                                                 std::size_t most_blocks) {
  std::vector<std::string_view> lines;
  for (const Block& block :
       std::span(document.blocks).first(std::min(most_blocks, document.blocks.size()))) {
    const std::string_view line = text_of(document, block);
    const std::size_t end = end_of_turn_head(line).value_or(line.size());
    lines.push_back(line.substr(0, end));
    if (end < line.size()) lines.push_back(line.substr(end + 1));
  }
  return lines;
}

}  // namespace

Document read_transcript(std::string bytes, const ReadOptions& options) {
  const std::string text = decode(std::move(bytes), options.encoding);
  if (std::cmp_greater(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')),
                       max_transcript_lines))
    throw Error(fmt::format("has more than the limit of {} lines", max_transcript_lines));
  return transcript_of(transcript_lines(without_mark(text)));
}

bool is_transcript(const Specimen& file) {
  if (!file.extension.empty() && file.extension != ".txt") return false;
  // Every such file has a time near its top, and most others are done with here.
  const auto is_in_time = [](char left, char right) {
    return left == ':' && absl::ascii_isdigit(right);
  };
  const bool has_time = std::ranges::adjacent_find(file.opening, is_in_time) != file.opening.end();
  if (!has_time && !file.opens_with({"webvtt"})) return false;
  // With room for UTF-32.
  const std::string text =
      repair_utf8(transcode(std::string(file.bytes.substr(0, 4 * judged_bytes)), {}));
  const std::string_view opening = without_mark(text);
  const std::vector<std::string_view> lines = transcript_lines(opening);
  return is_webvtt(lines) || opens_with_cue(lines) || first_turn(lines);
}

Document with_transcript_read(Document document) {
  constexpr std::size_t enough_blocks = 200;
  const std::vector<std::string_view> top = lines_of_word_file(document, enough_blocks);
  if (!opens_with_cue(top) && !first_turn(top)) return document;
  Document transcript = transcript_of(lines_of_word_file(document, document.blocks.size()));
  transcript.warnings = std::move(document.warnings);
  return transcript;
}

}  // namespace zubda
