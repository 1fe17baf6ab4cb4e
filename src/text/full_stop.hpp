#pragma once

#include "text/language.hpp"
#include "text/stop.hpp"

namespace zubda {

/// Whether a single dot ends its sentence, and not just an abbreviation, an initial or an ordinal.
bool is_full_stop(const Stop& dot, const Language& language);

/// A capital on a function word has no other cause than a new sentence.
bool next_word_opens_sentence(const Stop& stop, const Language& language);

}  // namespace zubda
