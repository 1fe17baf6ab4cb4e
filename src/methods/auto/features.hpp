#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "methods/auto/forecast.hpp"

namespace zubda {

// Stored models know features by these names. Add new ones at the end, and never change the meaning
// of one.
// clang-format off
inline constexpr auto term_features = std::to_array<std::string_view>({
    "stop", "count", "paragraphs", "in_documents", "position", "depth", "span", "in_title",
    "in_heading", "capitalized", "number", "amid_talk", "amid_cues", "sentence_length", "talk",
    "cue", "letters", "commonness"});
inline constexpr auto pair_features = std::to_array<std::string_view>({
    "left_level", "right_level", "left_stop", "right_stop", "count", "in_documents",
    "left_count", "right_count", "position", "depth", "sentence_level", "capitalized",
    "in_title", "amid_cues", "known", "place"});
inline constexpr auto sentence_features = std::to_array<std::string_view>({
    "position", "depth", "first", "from_end", "opens_paragraph", "closes_paragraph",
    "position_in_section", "cue_in_heading", "length", "relative_length", "term_level",
    "pair_level", "previous_pair_level", "next_pair_level", "introduced_words", "unique_words",
    "title_words", "talk", "cues", "authorial", "reporting", "pronouns", "stop_words",
    "capitalized", "numbers", "opens_with_pronoun", "opens_with_connective", "quoted",
    "asks_or_exclaims", "open_ended", "brackets", "second", "paragraph",
    "position_in_paragraph", "left_in_paragraph", "section", "left_in_section", "document",
    "level_before", "level_after", "over_best_before", "under_best", "introduced_share",
    "title_covered", "heading_words", "lead_words", "pairs_said_before", "pairs_said_later",
    "fillers", "amounts", "colon", "commitments", "after_question", "after_open_end", "leaned_on", "leans",
    "fragment", "furniture"});
// clang-format on

/// Of the whole text: the first inputs of every stage's network.
inline constexpr auto text_features = std::to_array<std::string_view>(
    {"text_size", "compression", "documents", "known_words", "titled"});

/// By stage.
inline constexpr std::array<std::span<const std::string_view>, stages.size()> feature_names = {
    term_features, pair_features, sentence_features};

std::array<float, text_features.size()> describe_text(const Forecast& forecast);

struct FeatureRows {
  /// Row after row.
  std::span<const float> values;
  /// What each row's score starts from.
  std::span<const float> offsets;
};

/// Hands over a stage's features a few rows at a time, so that they are never all in memory. The
/// rows are the terms, the pairs in order of first occurrence, or the sentences.
void describe(const Forecast& forecast, Stage stage,
              const std::function<void(const FeatureRows&)>& receive);

}  // namespace zubda
