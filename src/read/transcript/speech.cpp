#include <algorithm>
#include <array>
#include <utility>

#include "base/parse.hpp"
#include "base/punctuation.hpp"
#include "read/transcript/cue.hpp"

namespace zubda {
namespace {

/// In seconds. Speech without punctuation is cut at a pause; other speech only at a long one.
constexpr double pause_seconds = 1;
constexpr double long_pause_seconds = 2.5;
/// In characters, of which an ideograph counts as several. Speech that runs on for longer without
/// a stop is cut where the speaker seems to have waited longest.
constexpr std::size_t longest_unpunctuated = 200;
constexpr std::size_t longest_sentence = 700;
constexpr std::size_t shortest_cut = 50;
constexpr double seconds_a_character = 0.06;

std::size_t spoken_length(std::string_view text) {
  constexpr std::size_t characters_an_ideograph = 3;
  std::size_t length = 0;
  for (std::size_t at = 0; at < text.size();)
    length += is_ideographic(next_char(text, at)) ? characters_an_ideograph : 1;
  return length;
}

/// Whether a dot after this word could be an abbreviation's. The sentences of a block are found
/// later, so to say yes too often costs only the exactness of a time.
bool may_be_abbreviation(std::string_view word, bool ends_line) {
  constexpr auto long_ones =
      std::to_array<std::string_view>({"mrs", "prof", "gen", "gov", "sen", "rep", "rev", "capt",
                                       "sgt", "col", "dept", "approx", "vs", "sra", "dra", "bzw"});
  if (word.find('.') != std::string_view::npos ||
      std::ranges::count(long_ones, ascii_lower(word)) > 0)
    return true;
  const std::size_t letters = count_chars(word);
  if (is_digit(char_before(word, word.size()))) return !ends_line;
  return letters < (ends_line ? 2 : 4) || (letters < 3 && is_upper(char_at(word, 0)));
}

bool surely_ends_sentence(std::string_view text, char32_t next, bool ends_line) {
  const bool goes_on =
      is_lower(next) || is_stop(next) || is_comma(next) || is_one_of(next, U"»”)]");
  if (goes_on || !is_closed(text)) return false;
  if (final_mark(text) != '.') return final_mark(text) != U'…' || ends_line;
  if (is_digit(next) && !ends_line) return false;
  const std::string_view before = text.substr(0, text.rfind('.'));
  return !may_be_abbreviation(before.substr(before.rfind(' ') + 1), ends_line);
}

/// A whole line such as "[Music]".
bool describes_sound(std::string_view line) {
  return line.starts_with('[') && line.find(']') == line.size() - 1;
}

class Speech {
 public:
  Speech(bool is_punctuated, DocumentBuilder& builder)
      : is_punctuated_(is_punctuated), builder_(builder) {}

  void add(const Cue& cue) {
    if (!cue.text.empty()) {
      if (cue.opens_turn || cue.speaker != speaker_ || is_after_pause(cue)) finish();
      speaker_ = cue.speaker;
      add_text(cue);
    }
    // A rolling caption that brings nothing new is still on show.
    last_end_ = cue.end;
  }

  /// Ends the open block.
  void finish() {
    const std::size_t longest = is_punctuated_ ? longest_sentence : longest_unpunctuated;
    std::size_t rest = 0;
    for (const Piece& piece : pieces_) rest += piece.length;
    for (std::span<const Piece> pieces = pieces_; !pieces.empty();) {
      const std::size_t count =
          rest > longest ? pieces_before_cut(pieces, rest, longest) : pieces.size();
      write(pieces.first(count));
      for (const Piece& piece : pieces.first(count)) rest -= piece.length;
      pieces = pieces.subspan(count);
    }
    pieces_.clear();
  }

 private:
  /// Words with one time, inside one line and one sentence.
  struct Piece {
    std::string_view text;
    double time;
    std::size_t length;
    bool opens_line;
  };

  bool is_after_pause(const Cue& cue) const {
    const double silence = cue.start - last_end_.value_or(cue.start);
    if (!is_punctuated_) return silence >= pause_seconds;
    return silence >= long_pause_seconds && is_upper(char_at(cue.text, 0));
  }

  void add_text(const Cue& cue) {
    const std::string_view text = cue.text;
    double time = cue.start;
    auto stamp = cue.stamps.begin();
    std::size_t start = 0;
    bool opens_line = true;
    const auto cut = [&](std::size_t end, bool ends_line) {
      add_piece(text.substr(start, end - start), time, std::exchange(opens_line, ends_line));
      start = end + (ends_line ? 1 : 0);
    };
    for (std::size_t at = 0; at < text.size();) {
      for (; stamp != cue.stamps.end() && stamp->offset <= at; ++stamp) {
        // A karaoke's stamps lie inside words.
        if (at > start && text[at] != ' ' && text[at - 1] != ' ' && !is_unspaced(char_at(text, at)))
          continue;
        if (at > start) cut(at, false);
        time = stamp->time;
      }
      const std::size_t here = at;
      const char32_t code = next_char(text, at);
      if (code == '\n') {
        cut(here, true);
      } else if (code == ' ' ? ends_in_stop(text.substr(start, here - start))
                             : code > 0x2000 && is_stop(code) && is_letter(char_at(text, at))) {
        cut(at, false);
      }
    }
    if (start < text.size()) cut(text.size(), true);
  }

  static bool ends_in_stop(std::string_view text) {
    const char32_t last = char_before(text, text.size());
    return is_stop(last) || (is_closer(last) && is_closed(text.substr(text.rfind(' ') + 1)));
  }

  void add_piece(std::string_view text, double time, bool opens_line) {
    const std::string_view words = trim(text);
    if (!pieces_.empty() && !words.empty()) {
      const std::string_view last = trim(pieces_.back().text);
      const bool is_sound = opens_line && !is_punctuated_ && describes_sound(words);
      const bool follows_sound = opens_line && pieces_.size() == 1 && describes_sound(last);
      if (is_sound || follows_sound || surely_ends_sentence(last, char_at(words, 0), opens_line))
        finish();
    }
    if (!text.empty())
      pieces_.push_back({text, time, spoken_length(text) + (opens_line ? 1 : 0), opens_line});
  }

  /// The pause before a piece is the time since the one before it, less the time to say that.
  static std::size_t pieces_before_cut(std::span<const Piece> pieces, std::size_t total,
                                       std::size_t longest) {
    std::size_t best = 0;
    double best_pause = 0;
    std::size_t length = 0;
    for (std::size_t at = 1; at < pieces.size() && (length <= longest || best == 0); ++at) {
      const Piece& before = pieces[at - 1];
      length += before.length;
      if (length < shortest_cut || (length > longest && best > 0)) continue;
      if (total - length < shortest_cut) break;
      const double pause = pieces[at].time - before.time - before.length * seconds_a_character;
      if (best == 0 || pause >= best_pause) {
        best = at;
        best_pause = pause;
      }
    }
    return best == 0 ? pieces.size() : best;
  }

  void write(std::span<const Piece> pieces) {
    text_.clear();
    for (const Piece& piece : pieces) {
      const auto is_wide = [](char32_t code) {
        return is_ideographic(code) || is_one_of(code, U"，、。");
      };
      const bool is_unspaced_script =
          is_wide(char_before(text_, text_.size())) && is_wide(char_at(piece.text, 0));
      if (piece.opens_line && !is_unspaced_script) text_ += ' ';
      text_ += piece.text;
    }
    builder_.start_block(
        {.span = {}, .speaker = std::string(speaker_), .time = pieces.front().time});
    builder_.add_text(text_);
  }

  bool is_punctuated_;
  DocumentBuilder& builder_;
  std::vector<Piece> pieces_;
  std::string_view speaker_;
  std::optional<double> last_end_;
  std::string text_;
};

/// Automatic captions have no stops but those of a "Mr." or a "3.5".
bool is_punctuated(std::span<const Cue> cues) {
  constexpr std::size_t most_bytes_a_stop = 600;
  std::size_t bytes = 0;
  std::size_t stops = 0;
  for (const Cue& cue : cues) {
    bytes += cue.text.size();
    for (std::size_t at = 0; at < cue.text.size();)
      stops += is_stop(next_char(cue.text, at)) && !is_digit(char_at(cue.text, at)) ? 1 : 0;
  }
  return stops * most_bytes_a_stop >= bytes;
}

}  // namespace

void write_speech(std::span<const Cue> cues, DocumentBuilder& builder) {
  Speech speech(is_punctuated(cues), builder);
  for (const Cue& cue : cues) speech.add(cue);
  speech.finish();
}

}  // namespace zubda
