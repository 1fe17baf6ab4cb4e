#include "text/stem/word_file.hpp"

#include <absl/strings/str_split.h>

#include "base/embedded.hpp"

namespace zubda {

std::vector<std::string_view> embedded_words(std::string_view path) {
  const std::string_view file = find_embedded(path).value_or("");
  std::vector<std::string_view> words;
  for (const absl::string_view line :
       absl::StrSplit(absl::string_view(file.data(), file.size()), '\n', absl::SkipEmpty())) {
    if (line.front() == '#') continue;
    for (const absl::string_view word : absl::StrSplit(line, ' ', absl::SkipEmpty())) {
      words.emplace_back(word.data(), word.size());
    }
  }
  return words;
}

}  // namespace zubda
