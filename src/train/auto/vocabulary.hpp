#pragma once

#include <optional>
#include <span>
#include <string>

#include "methods/auto/word_table.hpp"

namespace zubda {

struct VocabularyText {
  const Profile* profile;
  std::optional<std::size_t> kind;
  double weight;
};

/// Gives the free entries of a table, whose digits these are, to the words and pairs that several
/// texts have. Of those that want one entry, the commonest gets it.
void extend_vocabulary(const WordTable& table, std::string& digits,
                       std::span<const VocabularyText> texts);

}  // namespace zubda
