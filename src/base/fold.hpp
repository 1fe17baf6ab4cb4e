#pragma once

#include <string>
#include <string_view>

namespace zubda {

/// NFKC with case folding, without Arabic and Hebrew vowel marks or tatweel, with ASCII digits,
/// apostrophes and hyphens. Hamza forms stay, for root extraction needs them.
std::string fold(std::string_view word);

/// Merges the Arabic letters that writers confuse: أ إ آ ٱ to ا, ى and ی to ي, ة to ه, ک to ك.
std::string unify_spelling(std::string folded);

/// The form in which words are compared.
inline std::string normalize(std::string_view word) { return unify_spelling(fold(word)); }

}  // namespace zubda
