#include <algorithm>
#include <array>

#include "base/parse.hpp"
#include "base/punctuation.hpp"
#include "read/html/references.hpp"
#include "read/transcript/cue.hpp"

namespace zubda {
namespace {

/// The name of the tag that the text begins with. Files that do not escape "<" are common, so
/// nothing else is taken for a tag.
std::string tag_name(std::string_view tag) {
  constexpr auto names = std::to_array<std::string_view>(
      {"v", "c", "i", "b", "u", "lang", "ruby", "rt", "font", "span", "br"});
  const bool is_closing = tag.starts_with('/');
  const std::string name = ascii_lower(tag.substr(0, tag.find_first_of(" .\t/", 1)));
  return std::ranges::count(names, std::string_view(name).substr(is_closing ? 1 : 0)) > 0 ? name
                                                                                          : "";
}

class CueLine {
 public:
  explicit CueLine(std::vector<Cue>& cues) : cues_(cues) {}

  void read(std::string_view line) {
    while (!line.empty()) {
      const auto is_opener = [](char byte) { return byte == '<' || byte == '{'; };
      const std::size_t mark = std::find_if(line.begin() + 1, line.end(), is_opener) - line.begin();
      std::string_view piece = line.substr(0, mark);
      line.remove_prefix(mark);
      // SubRip files place their text with the codes of another format, such as {\an8}.
      const std::size_t end = piece.starts_with("{\\") ? piece.find('}')
                              : piece.starts_with('<') ? piece.find('>')
                                                       : piece.npos;
      if (end != piece.npos && (piece.starts_with('{') || take_tag(piece.substr(1, end - 1))))
        piece.remove_prefix(end + 1);
      if (!is_in_ruby_text_) add(piece);
    }
    end_line();
  }

 private:
  bool take_tag(std::string_view tag) {
    if (std::string_view rest = tag; const auto time = take_time(rest)) {
      if (rest.empty()) cues_.back().stamps.push_back({cues_.back().text.size(), *time});
      return rest.empty();
    }
    const std::string name = tag_name(tag);
    if (name == "rt" || name == "/rt" || name == "/ruby") is_in_ruby_text_ = name == "rt";
    if (name == "br") end_line();
    if (const std::size_t space = tag.find_first_of(" \t"); name == "v" && space != tag.npos) {
      std::string speaker(trim(resolve_references(tag.substr(space))));
      if (speaker.size() <= longest_speaker_bytes && speaker != cues_.back().speaker)
        next_turn().speaker = std::move(speaker);
    }
    return !name.empty();
  }

  void add(std::string_view written) {
    // Without a semicolon, "&copy" and the like are just what was said.
    const bool has_entity = written.find('&') != written.npos && written.find(';') != written.npos;
    const std::string resolved = has_entity ? resolve_references(written) : "";
    std::string_view text = has_entity ? resolved : written;
    if (is_line_start_) {
      if (trim(text).empty()) return;
      text.remove_prefix(trim(text).data() - text.data());
      take_turn_mark(text);
      if (!cues_.back().text.empty()) cues_.back().text += '\n';
      is_line_start_ = false;
    }
    cues_.back().text += text;
  }

  /// ">>" or a dash says that another person speaks. Before a number, a dash may be its sign.
  void take_turn_mark(std::string_view& text) {
    const bool has_arrows = text.starts_with(">>");
    const bool has_dash =
        text.starts_with("- ") || (text.starts_with('-') && is_upper(char_at(text, 1)));
    if (!has_arrows && !has_dash) return;
    const std::string_view words =
        text.substr(std::min(text.find_first_not_of(has_arrows ? "> " : "- "), text.size()));
    if (has_dash && is_lower(char_at(words, 0))) return;
    if (has_arrows || is_letter(char_at(words, 0))) text = words;
    next_turn().opens_turn = true;
  }

  void end_line() {
    std::string& text = cues_.back().text;
    text.resize(text.find_last_not_of(" \t\n") + 1);
    is_line_start_ = true;
  }

  Cue& next_turn() {
    if (cues_.back().text.empty()) return cues_.back();
    end_line();
    return cues_.emplace_back(Cue{.start = cues_.back().start, .end = cues_.back().end});
  }

  std::vector<Cue>& cues_;
  bool is_line_start_ = true;
  bool is_in_ruby_text_ = false;
};

}  // namespace

void add_cue_line(std::string_view line, std::vector<Cue>& cues) { CueLine(cues).read(line); }

}  // namespace zubda
