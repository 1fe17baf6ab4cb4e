#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "features/social.hpp"
#include "methods/tweets/topic.hpp"

namespace zubda {

/// What the default model adds to the paper: how a post is written, how much of it the other posts
/// confirm, and the company that its words keep. All take linear time, and none knows a language.
class ExtendedFeatures {
 public:
  static std::vector<std::string> text_names();
  /// Those that need counts of retweets or followers.
  static std::vector<std::string> count_names();

  explicit ExtendedFeatures(const Topic& topic);

  Column column(std::string_view name) const;

 private:
  struct Feature;
  static std::span<const Feature> table();
  static std::vector<std::string> names(bool of_counts);

  template <float PostStyle::* member, int most = 1>
  static Column capped(const ExtendedFeatures& self);
  template <float PostStyle::* member>
  static Column per_word(const ExtendedFeatures& self);
  Column by_style(auto value_of) const;
  /// The sum over each post's terms of a function of the number of distinct posts that have it.
  Column by_spread(auto value_of) const;

  Column newsiness() const;
  Column feeling() const;
  Column stop_share() const;
  Column content_words() const;
  Column key_terms() const;
  Column centrality() const;
  /// Among all words, stop words too: "I" and "please" tell as much as any.
  Column company(const Column& values, double prior = 3) const;

  const Topic& topic_;
  std::vector<PostStyle> styles_;
  TermMatrix content_;
  TermMatrix all_words_;
  std::span<const double> weights_;
  double distinct_posts_ = 0;
  /// By content term: the number of distinct posts that have it.
  std::vector<double> spreads_;
};

}  // namespace zubda
