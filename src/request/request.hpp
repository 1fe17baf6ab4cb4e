#pragma once

#include <optional>

#include "zubda/keywords.hpp"
#include "zubda/options.hpp"
#include "zubda/posts.hpp"
#include "zubda/read.hpp"
#include "zubda/translate.hpp"

namespace zubda {

/// All that a user can ask for, through any interface. The rows of options.cpp fill it in.
struct Request {
  /// Nothing if no translation is wanted. Throws UsageError for a bad one.
  std::optional<TranslateOptions> wanted_translation() const;

  Options summary{};
  KeywordOptions keywords{};
  ReadOptions reading{};
  TableOptions table{};
  TranslateOptions translation{};
};

}  // namespace zubda
