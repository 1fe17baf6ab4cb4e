#include "read/mail/phrases.hpp"

namespace zubda {

std::vector<std::string_view> lines_of_mail(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1)
    lines.push_back(text.substr(start, text.find('\n', start) - start));
  return lines;
}

bool has_phrase(std::string_view text, std::string_view phrases) {
  for (std::size_t start = 0; start < phrases.size();) {
    const std::string_view phrase = phrases.substr(start, phrases.find('|', start) - start);
    if (text.find(phrase) != std::string_view::npos) return true;
    start += phrase.size() + 1;
  }
  return false;
}

bool is_phrase(std::string_view text, std::string_view phrases) {
  if (text.empty()) return false;
  for (std::size_t at = 0; (at = phrases.find(text, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + text.size();
    if ((at == 0 || phrases[at - 1] == '|') && (end == phrases.size() || phrases[end] == '|'))
      return true;
  }
  return false;
}

}  // namespace zubda
