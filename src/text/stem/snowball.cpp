#include "text/stem/snowball.hpp"

#include <libstemmer.h>

#include <memory>
#include <new>
#include <string>

namespace zubda {

Stemmer make_snowball_stemmer(std::string_view language) {
  const std::shared_ptr<sb_stemmer> stemmer(sb_stemmer_new(std::string(language).c_str(), "UTF_8"),
                                            sb_stemmer_delete);
  if (!stemmer) return {};
  return [stemmer](std::string_view folded) {
    const sb_symbol* stem = sb_stemmer_stem(
        stemmer.get(), reinterpret_cast<const sb_symbol*>(folded.data()), folded.size());
    if (stem == nullptr) throw std::bad_alloc();
    return std::string(reinterpret_cast<const char*>(stem), sb_stemmer_length(stemmer.get()));
  };
}

}  // namespace zubda
