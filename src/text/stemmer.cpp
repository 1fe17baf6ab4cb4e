#include "text/stemmer.hpp"

#include "text/fold.hpp"

namespace zubda {

Stemmer make_stemmer(std::string_view, Stemming, const std::shared_ptr<const RootList>&) {
  return [](std::string_view folded) { return unify_spelling(std::string(folded)); };
}

}  // namespace zubda
