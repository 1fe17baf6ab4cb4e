// The steps of the paper, against its own examples and values worked out by hand.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>

#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "features/social_markup.hpp"
#include "methods/tweets/ranker.hpp"
#include "methods/tweets/word_match.hpp"

namespace zubda {
namespace {

using testing::ElementsAre;

auto are_near(const Column& values) {
  return testing::Pointwise(testing::DoubleNear(1e-3), values);
}

/// A topic of posts in a language without stop words.
struct Posts {
  explicit Posts(const std::vector<std::string>& texts, WordSettings settings = {1, 0}) {
    for (const std::string& text : texts) documents.push_back({.text = text});
    analysis = analyze(documents, {.language = "und"}, Stemming::none, Unit::whole_document);
    topic = std::make_unique<Topic>(Topic{analysis, {}, {analysis, settings}});
  }
  Column operator[](std::string_view feature) const { return Features(*topic).column(feature); }

  std::vector<Document> documents;
  Analysis analysis;
  std::unique_ptr<Topic> topic;
};

TEST(Tweets, NormalisesDialect) {
  const std::vector<std::pair<std::string, std::string>> forms = {
      {"والمظاهرات", "مظاهر"}, {"للمصريين", "مصري"}, {"كتبوا", "كتب"},
      {"جمييييلة", "جميله"},   {"إلى", "الي"},       {"الله", "الله"},
      {"اللهم", "اللهم"},      {"ياا", "يا"},        {"و", ""},
      {"Goooal", "goal"},      {"good", "good"},     {"1000", "1000"}};
  for (const auto& [word, form] : forms) EXPECT_EQ(to_utf8(dialect_form(normalize(word))), form);
}

TEST(Tweets, CrossCorrelatesAsInThePaper) {
  EXPECT_NEAR(cross_correlation(U"كتبه", U"كتب"), 0.857, 5e-4);
  EXPECT_DOUBLE_EQ(cross_correlation(U"عسكري", U"عسكريه"), 10.0 / 11);
  EXPECT_DOUBLE_EQ(cross_correlation(U"معركه", U"معارك"), 0.8);
  EXPECT_DOUBLE_EQ(cross_correlation(U"يدرس", U"مدرس"), 0.75);
  EXPECT_DOUBLE_EQ(cross_correlation(U"stop", U"pots"), 0.25);
  const std::vector<std::u32string> words = {U"كتب", U"يدرس", U"كتبه", U"مدرس", U"20190", U"20191"};
  EXPECT_THAT(match_words(words, 0.8), ElementsAre(0, 1, 0, 3, 4, 5));
}

RC_GTEST_PROP(Tweets, TheIndexFindsWhatAllPairsWould, ()) {
  const auto word = rc::gen::resize(
      14, rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::inRange('a', 'e'))));
  std::vector<std::u32string> words;
  for (const std::string& each : *rc::gen::container<std::set<std::string>>(word))
    words.push_back(to_utf32(each));
  const double threshold = *rc::gen::element(0.7, 0.8, 0.9);
  std::vector<std::uint32_t> expected;
  for (std::uint32_t i = 0; i < words.size(); ++i) {
    expected.push_back(i);
    double best = threshold - 1e-9;
    for (std::uint32_t j = 0; j < i; ++j) {
      const double score = cross_correlation(words[i], words[j]);
      if (expected[j] != j || score <= best) continue;
      best = score;
      expected[i] = j;
    }
  }
  RC_ASSERT(match_words(words, threshold) == expected);
}

TEST(Tweets, DropsNearEmptyPostsAndMatchesWords) {
  const Posts posts({"كتب الدرس اليوم", "كتب", "كتبه درس يوم"}, {0.8, 3});
  EXPECT_EQ(posts.topic->words.sentence_of(1), 2U);
  EXPECT_THAT(posts["dice@0"], are_near({1, 1}));
}

TEST(Tweets, WeighsTerms) {
  // rain 4 times in 3 posts, wind twice in 2, hail and snow once: 8 words in 4 posts.
  const Posts posts({"rain rain wind", "rain wind hail", "rain", "snow"});
  EXPECT_THAT(posts["tf@0"], are_near({2.5 / 2, 1.75 / 3, 1, 0.25}));
  EXPECT_THAT(posts["tf@0.6"], are_near({2, 1, 1, 0}));
  EXPECT_THAT(posts["sumbasic@0"], are_near({10.0 / 24, 7.0 / 24, 0.5, 0.125}));
  // The third post is picked first, and then the first, with the squares of what came before.
  EXPECT_THAT(posts["sumbasic-turns@0"],
              are_near({0.25, (1.0 / 16 + 1.0 / 16 + 0.125) / 3, 0.5, 0.125}));
  const double rain = 0.5 * std::log2(4.0 / 3);
  EXPECT_THAT(posts["tfidf@0"],
              are_near({(2 * rain + 0.25) / 11, (rain + 0.5) / 11, rain / 11, 0.25 / 11}));
  EXPECT_THAT(posts["length"], ElementsAre(14, 14, 4, 4));
}

TEST(Tweets, ComparesTheSentencesOfTableOne) {
  // With a word for the full stop. They share 4 of 6 words, and 6 of 15 ordered pairs each.
  const Posts posts({"that is the old file end", "this is the new file end"});
  EXPECT_THAT(posts["order@0"], are_near({6.0 / 24, 6.0 / 24}));
  EXPECT_THAT(posts["order@0.3"], ElementsAre(0, 0));
  EXPECT_THAT(posts["dice@0.6"], are_near({8.0 / 12, 8.0 / 12}));
  // The shared words weigh 1 and the others 2.
  EXPECT_THAT(posts["cosine@0"], are_near({4.0 / 12, 4.0 / 12}));
}

TEST(Tweets, RanksTheHubOfAStarHighest) {
  // By equation 17, hub = 0.15 + 0.85 * 2 * spoke, and spoke = 0.15 + 0.85 * hub / 2.
  const Posts posts({"rain wind", "rain hail", "wind snow"});
  EXPECT_THAT(posts["dice_pagerank@0.5"], are_near({1.4595, 0.7703, 0.7703}));
  EXPECT_THAT(posts["dice_pagerank@0.6"], are_near({1, 1, 1}));
}

TEST(Markup, IsLinksMentionsAndRetweetMarks) {
  const std::string text =
      "RT @news_desk: ART #flood &amp; more:https://example.org/a?b=1雨 and/or "
      "desk@example.org example.org/x htt…";
  std::vector<std::string> found;
  for_each_markup(text, [&](const Markup& markup) {
    found.push_back(text.substr(markup.span.start, markup.span.end - markup.span.start));
  });
  EXPECT_THAT(found, ElementsAre("RT", "@news_desk", "&amp;", "https://example.org/a?b=1",
                                 "example.org/x", "htt"));
}

TEST(Style, IsReadInAnyScript) {
  const PostStyle news =
      style_of("RT @desk: عاجل: ٣ جرحى و 1,200 نازح #سيول_الشمال… https://example.org/a");
  EXPECT_THAT((std::array{news.is_retweet, news.has_colon, news.numbers, news.hashtags, news.words,
                          news.links, news.is_cut_off, news.has_emoji}),
              ElementsAre(1, 1, 2, 1, 6, 1, 1, 0));
  const PostStyle chat = style_of("@desk sooo... OMG Really?! :(");
  EXPECT_THAT((std::array{chat.is_reply, chat.is_stretched, chat.trails_off, chat.upper_case_words,
                          chat.capitalized_words, chat.asks, chat.exclaims, chat.has_emoji,
                          chat.has_colon}),
              ElementsAre(1, 1, 1, 1, 2, 1, 1, 1, 0));
}

TEST(Style, RubsOffOnPostsWithTheSameWords) {
  const Posts posts({"rain", "rain", "snow", "snow"});
  const Column company =
      term_company(posts.topic->words.counts(), Column(4, 1), Column{1, 0, 0, 0}, 1);
  EXPECT_GT(company[1], 0);
  EXPECT_LT(company[2], 0);
  EXPECT_EQ(company[2], company[3]);
}

}  // namespace
}  // namespace zubda
