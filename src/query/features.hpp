#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "query/matches.hpp"

namespace zubda {

/// What the ranker knows of each sentence, given a question. A "share" is of the weight of the
/// telling words that the text has; "of best" is a share of the highest value in the text.
struct QueryFeatures {
  enum Name : std::uint8_t {
    // The sentence's own matches.
    share,
    exact_share,
    share_of_best,
    bm25_of_best,
    names_share,
    numbers_share,
    stop_words_share,
    // Their order: the question's word pairs, the gaps between matches, and how early the first is.
    pairs,
    nearness,
    first_match,
    // Its neighbours' matches. "Adds" counts only words that the sentence lacks.
    previous_share,
    previous_adds,
    pronoun_adds,
    next_share,
    reply_share,
    // Matches that fade with distance: fast, slowly, and slowly with a reward for their number.
    near_before,
    near_after,
    far_around,
    passage_of_best,
    // Its paragraph and section, and the words that single it out in them.
    paragraph_share,
    local_share,
    section_of_best,
    first_mention,
    opens_section,
    // What heads it. `heading_matched` is the share of the nearest heading's own words.
    heading_share,
    heading_matched,
    beyond_heading,
    with_heading,
    // Its form.
    length,
    new_content,
    new_names,
    new_numbers,
    opens_paragraph,
    paragraph_length,
    leans,
    fillers,
    is_question,
    // It has the kind of answer that is asked for. `counts_focus`: a number stands by the word that
    // follows "how many".
    time_answer,
    amount_answer,
    counts_focus,
    name_answer,
    reason_answer,
    definition_answer,
    // The same for all sentences.
    question_length,
    best_share,
    missing_share,
    count
  };
  static constexpr std::array<std::string_view, count> names = {"query_share",
                                                                "query_exact_share",
                                                                "query_share_of_best",
                                                                "query_bm25_of_best",
                                                                "query_names_share",
                                                                "query_numbers_share",
                                                                "query_stop_words_share",
                                                                "query_pairs",
                                                                "query_nearness",
                                                                "query_first_match",
                                                                "query_previous_share",
                                                                "query_previous_adds",
                                                                "query_pronoun_adds",
                                                                "query_next_share",
                                                                "query_reply_share",
                                                                "query_near_before",
                                                                "query_near_after",
                                                                "query_far_around",
                                                                "query_passage_of_best",
                                                                "query_paragraph_share",
                                                                "query_local_share",
                                                                "query_section_of_best",
                                                                "query_first_mention",
                                                                "query_opens_section",
                                                                "query_heading_share",
                                                                "query_heading_matched",
                                                                "query_beyond_heading",
                                                                "query_with_heading",
                                                                "query_length",
                                                                "query_new_content",
                                                                "query_new_names",
                                                                "query_new_numbers",
                                                                "query_opens_paragraph",
                                                                "query_paragraph_length",
                                                                "query_leans",
                                                                "query_fillers",
                                                                "query_is_question",
                                                                "query_time_answer",
                                                                "query_amount_answer",
                                                                "query_counts_focus",
                                                                "query_name_answer",
                                                                "query_reason_answer",
                                                                "query_definition_answer",
                                                                "query_question_length",
                                                                "query_best_share",
                                                                "query_missing_share"};
  static_assert(!names.back().empty());

  /// `matches` must have found some word.
  QueryFeatures(const Analysis& analysis, const Question& question, const Matches& matches);

  float& operator()(std::size_t sentence, Name name) { return rows[sentence * count + name]; }
  float operator()(std::size_t sentence, Name name) const { return rows[sentence * count + name]; }

  /// `count` numbers for each sentence.
  std::vector<float> rows;
  /// By sentence, what its score starts from: less for a fragment, or a mere echo of the question.
  /// Real files are full of both, and corpora of questions have too few to learn that from.
  std::vector<float> offsets;
};

}  // namespace zubda
