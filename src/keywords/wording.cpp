#include "keywords/wording.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "base/embedded.hpp"
#include "base/fold.hpp"
#include "base/parse.hpp"
#include "text/stemmer.hpp"

namespace zubda {
namespace {

constexpr std::array<std::string_view, 17> head_first_languages = {
    "ar", "ca", "es", "fa", "fr", "ga", "he", "id", "it",
    "km", "lo", "ms", "pt", "ro", "sw", "th", "vi"};

Wording load(const Language& language) {
  Wording wording;
  wording.is_head_first = std::ranges::count(head_first_languages, language.code()) > 0;
  const auto file = find_embedded("data/keywords/" + language.code() + ".txt");
  if (!file) return wording;

  std::map<std::string_view, std::vector<std::string_view>> sections;
  std::string_view section;
  for (const std::string_view line : split(*file, "\n")) {
    if (line.starts_with('[')) {
      section = line;
    } else if (!line.starts_with('#')) {
      std::ranges::copy(split(line, " "), std::back_inserter(sections[section]));
    }
  }
  const Stemmer stem = make_stemmer(language.code(), Stemming::light);
  const auto terms_in = [&](std::string_view name) {
    Wording::Terms terms;
    for (const std::string_view word : sections[name]) {
      const bool is_stop = language.lists_of(normalize(word)).has(WordList::function_words);
      terms.insert(is_stop ? normalize(word) : stem(fold(word)));
    }
    return terms;
  };
  wording.never = terms_in("[never]");
  wording.verbs = terms_in("[verbs]");
  wording.general = terms_in("[general]");
  wording.links = terms_in("[links]");
  wording.after_verbs = terms_in("[after verbs]");
  wording.of_verbs = {sections["[verb prefixes]"], sections["[verb suffixes]"]};
  wording.of_nouns = {sections["[noun prefixes]"], sections["[noun suffixes]"]};
  return wording;
}

}  // namespace

bool Wording::Affixes::has_prefix(std::string_view spelling, std::string_view term) const {
  return spelling.size() >= term.size() + 2 &&
         std::ranges::any_of(prefixes, [&](std::string_view prefix) {
           return spelling.starts_with(prefix) && !term.starts_with(prefix);
         });
}

bool Wording::Affixes::has_suffix(std::string_view spelling, std::string_view term) const {
  return spelling.size() >= term.size() + 2 &&
         std::ranges::any_of(suffixes,
                             [&](std::string_view suffix) { return spelling.ends_with(suffix); });
}

const Wording& Wording::of(const Language& language) {
  static std::mutex mutex;
  static std::map<const Language*, Wording> loaded;
  const std::scoped_lock lock(mutex);
  const auto found = loaded.find(&language);
  return found != loaded.end() ? found->second : loaded[&language] = load(language);
}

}  // namespace zubda
