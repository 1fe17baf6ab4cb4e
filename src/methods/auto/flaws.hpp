#pragma once

#include <cstdint>
#include <vector>

#include "methods/auto/profile.hpp"

namespace zubda {

/// What makes a sentence read badly in a summary, which ROUGE does not see.
enum class Flaw : std::uint8_t {
  none,
  /// It opens with "He" or "However", and needs the sentence before it.
  leans,
  /// It is too short to say anything, or is not whole.
  fragment,
  /// A byline, caption, menu, notice or reference entry.
  furniture,
};

std::vector<Flaw> find_flaws(const Profile& profile);

}  // namespace zubda
