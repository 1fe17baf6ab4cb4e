#include "read/lines.hpp"

namespace zubda {

std::optional<Lines> LineReader::next() {
  constexpr std::size_t step = 96 << 10;
  Lines lines{.text = std::move(unfinished_)};
  std::string& text = lines.text;
  unfinished_.clear();
  for (std::size_t searched = text.size(); file_.append_to(text, step) > 0;
       searched = text.size()) {
    const std::size_t last = std::string_view(text).substr(searched).rfind('\n');
    if (last != std::string_view::npos) {
      unfinished_ = text.substr(searched + last + 1);
      text.resize(searched + last + 1);
      break;
    }
    lines.after_overlong |= text.size() > longest_line;
    if (lines.after_overlong) text.clear();
  }
  if (lines.after_overlong) {
    text.erase(0, text.find('\n') + 1);
    ++number_;
  } else if (text.empty()) {
    return std::nullopt;
  }
  lines.first_number = number_;
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; ++at) ++number_;
  return lines;
}

}  // namespace zubda
