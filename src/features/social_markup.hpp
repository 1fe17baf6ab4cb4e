#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "zubda/document.hpp"

namespace zubda {

/// A piece of a post that is not a word. A hashtag is a word.
struct Markup {
  /// An entity is an escaped character that an export left in, such as "&amp;".
  enum class Kind : std::uint8_t { link, mention, retweet, entity };

  Kind kind;
  Span span;
};

/// The first that starts at or after `from`. It holds only ASCII.
std::optional<Markup> next_markup(std::string_view text, std::size_t from);

void for_each_markup(std::string_view text, auto visit) {
  for (auto found = next_markup(text, 0); found; found = next_markup(text, found->span.end)) {
    visit(*found);
  }
}

inline constexpr char markup_mask = '~';

/// Of the same length, so that offsets hold.
std::string with_markup_masked(std::string text);

}  // namespace zubda
