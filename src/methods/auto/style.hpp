#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "learn/network.hpp"
#include "methods/auto/profile.hpp"

namespace zubda {

/// How a text is written, whatever it is about. Stored models know the measures by these names.
inline constexpr auto style_names = std::to_array<std::string_view>(
    {"text_size", "documents", "sentence_size", "paragraph_size", "heading_rate", "speaker_rate",
     "personal_rate", "authorial_rate", "filler_rate", "pronoun_rate", "cue_rate", "reporting_rate",
     "number_rate", "capital_rate", "quotation_rate", "question_rate"});
using Style = std::array<float, style_names.size()>;

Style style_of(const Profile& profile);

/// A kind of text that a model has met, such as meetings or Arabic news.
struct TextKind {
  std::string name;
  /// Empty for the kind that stands for any text.
  std::string language;
  Style means;
  Style spreads;
};

/// The one or two kinds that the text is most like, the likelier first. The shares add up to less
/// than 1 as far as it is more like the first of `kinds`, which stands for any text and is never
/// returned. A text unlike all others is thus left to what holds in general.
std::vector<ExpertShare> recognize(std::span<const TextKind> kinds, const Style& style,
                                   std::string_view language);

/// The kind that has most of the whole share, if one does.
inline std::optional<std::size_t> main_kind(std::span<const ExpertShare> shares) {
  if (shares.empty() || shares.front().share <= 0.5F) return std::nullopt;
  return shares.front().expert;
}

}  // namespace zubda
