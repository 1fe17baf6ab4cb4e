#include "text/stemmer.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <utility>

#include "base/fold.hpp"
#include "text/language.hpp"
#include "text/stem/arabic_light.hpp"
#include "text/stem/arabic_root.hpp"
#include "text/stem/hebrew.hpp"
#include "text/stem/malay.hpp"
#include "text/stem/snowball.hpp"

namespace zubda {
namespace {

std::string unstemmed(std::string_view folded) { return unify_spelling(std::string(folded)); }

/// Numbers, codes and runs of letters longer than any word have no affixes.
bool is_plain_word(std::string_view folded) {
  constexpr std::size_t most_bytes = 128;
  return folded.size() <= most_bytes && std::ranges::none_of(folded, absl::ascii_isdigit);
}

/// Function words only look affixed: Malay "mereka" (they) is not a form of "reka" (invent).
Stemmer sparing_function_words(std::string_view language, Stemmer stem) {
  return [&lists = Language::named(language), stem = std::move(stem)](std::string_view folded) {
    std::string word = unstemmed(folded);
    return lists.lists_of(word).has(WordList::function_words) ? word : stem(folded);
  };
}

/// Empty for a language that has none.
Stemmer stemmer_of(std::string_view language, Stemming stemming,
                   const std::shared_ptr<const RootList>& roots) {
  if (language == "ar" && stemming == Stemming::root) {
    return sparing_function_words(language, make_arabic_root_stemmer(roots));
  }
  if (language == "ar") return arabic_light_stem;
  if (language == "he") return sparing_function_words(language, hebrew_stem);
  if (language == "ms" || language == "id") return sparing_function_words(language, malay_stem);
  return make_snowball_stemmer(language);
}

}  // namespace

Stemmer make_stemmer(std::string_view language, Stemming stemming,
                     const std::shared_ptr<const RootList>& roots) {
  if (stemming == Stemming::none) return unstemmed;
  Stemmer stem = stemmer_of(language, stemming, roots);
  if (!stem) return unstemmed;
  return [stem = std::move(stem)](std::string_view folded) {
    std::string term = is_plain_word(folded) ? stem(folded) : std::string();
    return term.empty() ? unstemmed(folded) : unify_spelling(std::move(term));
  };
}

}  // namespace zubda
