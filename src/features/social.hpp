#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "features/term_matrix.hpp"

namespace zubda {

/// How a post is written, in any language. Counts and flags are numbers, ready to be features.
struct PostStyle {
  float links = 0;
  float mentions = 0;
  float hashtags = 0;
  /// It opens with a mention, or with "RT".
  float is_reply = 0;
  float is_retweet = 0;

  float exclaims = 0;
  float asks = 0;
  /// Emoticons too.
  float has_emoji = 0;
  /// After a word, as in "Source: ...".
  float has_colon = 0;
  float has_quotes = 0;
  /// An ellipsis at its end, and one before more words.
  float is_cut_off = 0;
  float trails_off = 0;
  /// A letter three times running.
  float is_stretched = 0;
  float starts_in_lower_case = 0;

  /// These five leave out the hashtags.
  float words = 0;
  float letters = 0;
  float numbers = 0;
  float capitalized_words = 0;
  float upper_case_words = 0;
  float hashtag_letters = 0;
};

PostStyle style_of(std::string_view post);

/// The company that each row's terms keep: the mean, over its terms, of `values` in the other rows
/// that have the term, less the mean of all. Words that other posts use beside links and numbers
/// thus mark a post as news, with no list of such words. `presence` holds only ones, and a term is
/// drawn toward the mean as if `prior` more rows had it.
std::vector<double> term_company(const TermMatrix& presence, std::span<const double> row_weights,
                                 std::span<const double> values, double prior);

/// For each term, the sum of the values of the rows that have it, by the matrix's own weights.
std::vector<double> sums_by_term(const TermMatrix& matrix, std::span<const double> row_values);

}  // namespace zubda
