#include "methods/tweets/extended_features.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace zubda {
namespace {

TermMatrix all_words_of(const Topic& topic) {
  const TermMatrix by_sentence(topic.analysis, TermMatrix::Words::all);
  TermMatrix by_row(by_sentence.columns());
  for (std::size_t row = 0; row < topic.words.rows(); ++row) {
    by_row.add_row(by_sentence.row(topic.words.sentence_of(row)));
  }
  return presence_of(std::move(by_row));
}

}  // namespace

struct ExtendedFeatures::Feature {
  std::string_view name;
  Column (*column)(const ExtendedFeatures&);
  bool needs_counts = false;
};

ExtendedFeatures::ExtendedFeatures(const Topic& topic)
    : topic_(topic),
      content_(presence_of(topic.words.counts())),
      all_words_(all_words_of(topic)),
      weights_(topic.words.weights()),
      distinct_posts_(std::round(std::accumulate(weights_.begin(), weights_.end(), 0.0))),
      spreads_(sums_by_term(content_, weights_)) {
  // Copies have the same terms, so these are whole numbers but for rounding.
  for (double& spread : spreads_) spread = std::max(1.0, std::round(spread));
  styles_.reserve(weights_.size());
  for (std::size_t row = 0; row < weights_.size(); ++row)
    styles_.push_back(style_of(topic.text_of(row)));
}

Column ExtendedFeatures::by_style(auto value_of) const {
  return topic_.column([&](std::size_t row) { return value_of(styles_[row]); });
}

Column ExtendedFeatures::by_spread(auto value_of) const {
  std::vector<double> values(spreads_.size());
  std::ranges::transform(spreads_, values.begin(), value_of);
  return topic_.column([&](std::size_t row) { return content_.dot(row, values); });
}

template <float PostStyle::* member, int most>
Column ExtendedFeatures::capped(const ExtendedFeatures& self) {
  return self.by_style([](const PostStyle& style) { return std::min<float>(style.*member, most); });
}

template <float PostStyle::* member>
Column ExtendedFeatures::per_word(const ExtendedFeatures& self) {
  return self.by_style(
      [](const PostStyle& style) { return style.*member / std::max(1.0F, style.words); });
}

/// A first guess from form alone, good enough for company() to find the words of news.
Column ExtendedFeatures::newsiness() const {
  return by_style([](const PostStyle& style) {
    const float strong =
        std::min(1.0F, style.links) - style.exclaims - style.has_emoji - style.is_reply;
    const float weak = std::min(1.0F, style.numbers) + style.has_colon - style.asks -
                       style.starts_in_lower_case - style.is_stretched - style.trails_off;
    return strong + weak / 2;
  });
}

Column ExtendedFeatures::feeling() const {
  return by_style([](const PostStyle& style) {
    return std::max({style.exclaims, style.has_emoji, style.asks, style.is_stretched});
  });
}

Column ExtendedFeatures::stop_share() const {
  return topic_.column([&](std::size_t row) {
    const std::size_t words = topic_.analysis.tokens_of(topic_.words.sentence_of(row)).size();
    return 1 - static_cast<double>(topic_.words.terms_of(row).size()) / std::max<double>(1, words);
  });
}

Column ExtendedFeatures::content_words() const {
  return topic_.column([&](std::size_t row) { return content_.row(row).size(); });
}

/// Terms count most when they are neither one post's own nor the topic's name.
Column ExtendedFeatures::key_terms() const {
  return by_spread(
      [&](double spread) { return std::log(spread) * std::log(distinct_posts_ / spread); });
}

/// The sum of a post's cosines with all the distinct posts.
Column ExtendedFeatures::centrality() const {
  std::vector<double> rarities(spreads_.size());
  std::ranges::transform(spreads_, rarities.begin(),
                         [&](double spread) { return std::log((distinct_posts_ + 1) / spread); });
  TermMatrix vectors = content_;
  vectors.reweigh([&](TermMatrix::Cell cell) { return rarities[cell.index]; });
  vectors.normalize_rows();
  const std::vector<double> centroid = sums_by_term(vectors, weights_);
  return topic_.column([&](std::size_t row) { return vectors.dot(row, centroid); });
}

Column ExtendedFeatures::company(const Column& values, double prior) const {
  return term_company(all_words_, weights_, values, prior);
}

std::span<const ExtendedFeatures::Feature> ExtendedFeatures::table() {
  using Self = const ExtendedFeatures&;
  constexpr double wary = 20;
  static constexpr auto features = std::to_array<Feature>({
      {"link", capped<&PostStyle::links>},
      {"mentions", capped<&PostStyle::mentions, 3>},
      {"hashtags", capped<&PostStyle::hashtags, 5>},
      {"reply", capped<&PostStyle::is_reply>},
      {"retweet", capped<&PostStyle::is_retweet>},
      {"numbers", capped<&PostStyle::numbers, 3>},
      {"exclamation", capped<&PostStyle::exclaims>},
      {"question", capped<&PostStyle::asks>},
      {"emoji", capped<&PostStyle::has_emoji>},
      {"colon", capped<&PostStyle::has_colon>},
      {"quotes", capped<&PostStyle::has_quotes>},
      {"cut_off", capped<&PostStyle::is_cut_off>},
      {"word_length", per_word<&PostStyle::letters>},
      {"capitalized", per_word<&PostStyle::capitalized_words>},
      {"upper_case", per_word<&PostStyle::upper_case_words>},
      {"hashtag_share",
       [](Self self) {
         return self.by_style([](const PostStyle& style) {
           return style.hashtag_letters / std::max(1.0F, style.hashtag_letters + style.letters);
         });
       }},
      {"newsiness", [](Self self) { return self.newsiness(); }},
      {"content_words", [](Self self) { return self.content_words(); }},
      {"stop_share", [](Self self) { return self.stop_share(); }},
      {"shared_terms",
       [](Self self) { return self.by_spread([](double spread) { return std::log(spread); }); }},
      {"own_terms",
       [](Self self) { return self.by_spread([](double spread) { return spread == 1; }); }},
      {"key_terms", [](Self self) { return self.key_terms(); }},
      {"centrality", [](Self self) { return self.centrality(); }},
      {"news_company", [](Self self) { return self.company(self.newsiness(), wary); }},
      {"number_company",
       [](Self self) { return self.company(capped<&PostStyle::numbers>(self), wary); }},
      {"feeling_company", [](Self self) { return self.company(self.feeling()); }},
      {"stop_company", [](Self self) { return self.company(self.stop_share()); }},
      {"key_company",
       [](Self self) { return term_company(self.content_, self.weights_, self.key_terms(), 3); }},
      {"content_company", [](Self self) { return self.company(self.content_words()); }},
      {"follower_company",
       [](Self self) { return self.company(self.topic_.log_counts(&Post::followers)); }, true},
  });
  return features;
}

std::vector<std::string> ExtendedFeatures::names(bool of_counts) {
  std::vector<std::string> list;
  for (const Feature& feature : table()) {
    if (feature.needs_counts == of_counts) list.emplace_back(feature.name);
  }
  return list;
}

std::vector<std::string> ExtendedFeatures::text_names() { return names(false); }
std::vector<std::string> ExtendedFeatures::count_names() { return names(true); }

Column ExtendedFeatures::column(std::string_view name) const {
  return std::ranges::find(table(), name, &Feature::name)->column(*this);
}

}  // namespace zubda
