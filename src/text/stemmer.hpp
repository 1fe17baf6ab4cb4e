#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "zubda/options.hpp"

namespace zubda {

/// Turns a word, as fold() gives it, into its term: never empty, and with unified spelling.
/// One thread may use it at a time.
using Stemmer = std::function<std::string(std::string_view folded)>;

/// For a language without a stemmer, the term is the word with unified spelling.
Stemmer make_stemmer(std::string_view language, Stemming stemming,
                     const std::shared_ptr<const RootList>& roots = nullptr);

}  // namespace zubda
