
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/punctuation.hpp"
#include "read/transcript/cue.hpp"

namespace zubda {
namespace {

constexpr std::size_t longest_cue_number = 9;

std::optional<unsigned> take_digits(std::string_view& text, std::size_t most) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const auto length = static_cast<std::size_t>(end - text.begin());
  if (error != std::errc() || length > most) return std::nullopt;
  text.remove_prefix(length);
  return number;
}

bool take_mark(std::string_view& text, std::string_view mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(mark.size());
  return true;
}

bool is_blank_line(std::string_view line) { return line.empty() || line == " "; }

/// A comment, a style sheet or a region, each of which runs to the next empty line.
bool opens_vtt_block(std::string_view line) {
  return line == "NOTE" || line.starts_with("NOTE ") || line.starts_with("NOTE\t") ||
         line == "STYLE" || line == "REGION";
}

class CueReader {
 public:
  explicit CueReader(TranscriptLines lines) : lines_(lines), timings_(lines.size()) {
    const auto first = std::ranges::find_if_not(lines, is_blank_line);
    is_vtt_ = first != lines.end() && first->starts_with("WEBVTT");
    for (std::size_t at = 0; at < lines.size(); ++at) timings_[at] = is_timing(lines[at]);
  }

  std::vector<Cue> read() && {
    const bool has_name_lines = has_names_on_lines();
    bool is_in_comment = false;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const std::string_view line = lines_[at];
      if (timings_[at]) {
        cues_.push_back(cue_of_timing(line).value_or(Cue()));
        is_in_comment = false;
        if (has_name_lines) at = read_name_line(at);
      } else if (line.empty()) {
        is_in_comment = false;
      } else if (is_vtt_ && follows_blank(at) && opens_vtt_block(line)) {
        is_in_comment = true;
      } else if (!is_in_comment && !is_identifier(at) && !cues_.empty()) {
        add_cue_line(line, cues_);
      }
    }
    return std::move(cues_);
  }

 private:
  static bool is_timing(std::string_view line) { return cue_of_timing(line).has_value(); }
  bool follows_blank(std::size_t at) const { return at == 0 || is_blank_line(lines_[at - 1]); }
  bool is_text(std::size_t at) const {
    return at < lines_.size() && !timings_[at] && !is_blank_line(lines_[at]);
  }

  bool is_timing_at(std::size_t at) const { return at < lines_.size() && timings_[at]; }

  /// A number may as well be what a cue says, so it must stand apart or be the next in the count.
  bool is_identifier(std::size_t at) {
    const bool stands_apart = follows_blank(at) && is_timing_at(at + 1);
    std::string_view rest = lines_[at];
    const std::optional<unsigned> number = take_digits(rest, longest_cue_number);
    if (!number || !rest.empty()) return is_vtt_ && stands_apart;
    // Some editors double every line end, and some files have no blank lines.
    const bool is_doubled = follows_blank(at) && !is_text(at + 1) && is_timing_at(at + 2);
    const bool is_next = *number == last_number_ + 1 && (is_timing_at(at + 1) || is_doubled);
    if (stands_apart || is_next) last_number_ = *number;
    return stands_apart || is_next;
  }

  /// Takes the speaker from the line below a timing, and gives the last line that was read.
  std::size_t read_name_line(std::size_t timing) {
    if (is_name_line(timing + 1)) {
      cues_.back().speaker = *names_.insert(lines_[timing + 1]).first;
      return timing + 1;
    }
    // In a Word file, the words may have run into that line.
    const std::string_view line = is_text(timing + 1) ? lines_[timing + 1] : "";
    for (std::size_t end = std::min(line.size(), longest_speaker_bytes); end-- > 0;) {
      if (line[end] != ' ' || !names_.contains(line.substr(0, end))) continue;
      cues_.back().speaker = line.substr(0, end);
      add_cue_line(line.substr(end), cues_);
      return timing + 1;
    }
    return timing;
  }

  bool is_name_line(std::size_t at) const {
    return is_text(at) && is_text(at + 1) && lines_[at].size() <= longest_speaker_bytes;
  }

  /// Teams' older transcripts have no header and no numbers, times such as 0:0:5.30, and the
  /// speaker on a line above the words.
  bool has_names_on_lines() const {
    const auto first = std::ranges::find(timings_, true) - timings_.begin();
    if (is_vtt_ || std::cmp_equal(first, lines_.size())) return false;
    const std::string_view timing = lines_[first];
    const bool is_unpadded = timing[1] == ':' && timing[3] == ':';
    return is_unpadded && is_name_line(first + 1) && !is_closed(lines_[first + 1]);
  }

  TranscriptLines lines_;
  std::vector<bool> timings_;
  bool is_vtt_;
  std::size_t last_number_ = 0;
  absl::flat_hash_set<std::string_view> names_;
  std::vector<Cue> cues_;
};

/// How many bytes at the start of `next` repeat the end of `shown`.
std::size_t rolled_bytes(std::string_view shown, std::string_view next) {
  constexpr std::size_t longest_screen = 400;
  // From inside a line, fewer could be the same by chance.
  constexpr std::size_t shortest_partial_line = 15;
  const auto is_gap = [](char byte) { return byte == ' ' || byte == '\n'; };
  const auto is_same = [&](char a, char b) { return a == b || (is_gap(a) && is_gap(b)); };
  for (std::size_t length = std::min({shown.size(), next.size(), longest_screen}); length > 0;
       --length) {
    const std::size_t start = shown.size() - length;
    const char before = start == 0 ? '\n' : shown[start - 1];
    const bool starts_word = before == '\n' || (before == ' ' && length >= shortest_partial_line);
    if (!starts_word || (length < next.size() && !is_gap(next[length]))) continue;
    if (std::ranges::equal(shown.substr(start), next.substr(0, length), is_same)) return length;
  }
  return 0;
}

}  // namespace

std::vector<std::string_view> transcript_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::find_if(text.begin() + start, text.end(),
                                         [](char byte) { return byte == '\n' || byte == '\r'; }) -
                            text.begin();
    const std::string_view line = trim(text.substr(start, end - start));
    lines.push_back(line.empty() && end > start ? " " : line);
    // A file that was converted twice ends its lines in CR CR LF.
    const std::string_view rest = text.substr(end);
    start = end + (rest.starts_with("\r\r\n") ? 3 : rest.starts_with("\r\n") ? 2 : 1);
  }
  return lines;
}

std::optional<double> take_time(std::string_view& text) {
  constexpr unsigned sixty = 60;
  std::string_view rest = text;
  std::optional<unsigned> part = take_digits(rest, 4);
  if (!part) return std::nullopt;
  double seconds = *part;
  std::size_t colons = 0;
  for (; colons < 2 && take_mark(rest, ":"); ++colons) {
    part = take_digits(rest, 2);
    if (!part || *part >= sixty) return std::nullopt;
    seconds = seconds * sixty + *part;
  }
  if (colons == 0) return std::nullopt;
  // It counts milliseconds, even where Teams leaves out the leading zeros.
  if (std::string_view fraction = rest; take_mark(fraction, ".") || take_mark(fraction, ",")) {
    if (const auto milliseconds = take_digits(fraction, 3)) {
      seconds = (seconds * 1000 + *milliseconds) / 1000;
      rest = fraction;
    }
  }
  text = rest;
  return seconds;
}

std::optional<Cue> cue_of_timing(std::string_view line) {
  const std::string_view whole = line;
  const std::optional<double> start = take_time(line);
  if (!start) return std::nullopt;
  const bool is_subviewer =
      whole.substr(0, whole.size() - line.size()).find('.') != whole.npos && take_mark(line, ",");
  line = trim(line);
  if (!is_subviewer && !take_mark(line, "-->")) return std::nullopt;
  line = trim(line);
  const std::optional<double> end = take_time(line);
  // What follows are settings, such as "align:start".
  const bool ends_well = line.empty() || (!is_subviewer && line.find(':') != line.npos);
  return end && ends_well ? std::optional(Cue{.start = *start, .end = end}) : std::nullopt;
}

std::vector<Cue> read_cues(TranscriptLines lines) { return CueReader(lines).read(); }

void drop_rolled_lines(std::vector<Cue>& cues) {
  std::vector<std::size_t> rolled(cues.size());
  for (std::size_t at = 1; at < cues.size(); ++at) {
    if (cues[at].speaker == cues[at - 1].speaker)
      rolled[at] = rolled_bytes(cues[at - 1].text, cues[at].text);
  }
  // People repeat themselves too, but not in every third cue.
  const std::size_t repeats = rolled.size() - std::ranges::count(rolled, 0);
  constexpr std::size_t shortest_lone_repeat = 15;
  if (repeats == 0 || 3 * repeats < cues.size() - 1 ||
      std::ranges::max(rolled) < shortest_lone_repeat)
    return;
  for (std::size_t at = 1; at < cues.size(); ++at) {
    if (rolled[at] == 0) continue;
    Cue& cue = cues[at];
    const std::size_t length = std::min(rolled[at] + 1, cue.text.size());
    cue.text.erase(0, length);
    cue.opens_turn = false;
    std::erase_if(cue.stamps, [&](Cue::Stamp stamp) { return stamp.offset < length; });
    for (Cue::Stamp& stamp : cue.stamps) stamp.offset -= length;
  }
}

}  // namespace zubda
