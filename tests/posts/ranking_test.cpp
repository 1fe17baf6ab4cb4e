#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "base/random.hpp"
#include "zubda/posts.hpp"

namespace zubda {
namespace {

using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

std::string made_up_word(Random& random) {
  std::string word;
  for (int i = 0; i < 6; ++i) word += "bcdfghjklmnpqrtvwxz"[random.below(19)];
  return word;
}

/// The fans tell the result, and the adverts are written like news.
std::vector<Post> match_night() {
  Random random(1);
  const auto word = [&] { return made_up_word(random); };
  std::vector<Post> posts;
  for (int i = 0; i < 150; ++i) {
    const std::string a = word();
    const std::string b = word();
    posts.push_back({fmt::format("Okoro beats Lindqvist by knockout in round 9, {} {}", a, b)});
    posts.push_back(
        {fmt::format("Live Stream: Okoro vs Lindqvist {} HD {} https://t.co/{}", a, i, b)});
    posts.push_back(
        {fmt::format("Gloves: {}% off {} {} Tonight https://t.co/x", i % 50, b, word())});
    posts.push_back({fmt::format("بث مباشر مباراة أوكورو {} {} https://t.co/y", word(), b)});
    posts.push_back({fmt::format("omg {}!!", a)});
    for (int k = 0; k < 3; ++k) {
      const std::string c = word();
      posts.push_back({fmt::format("i think Okoro is {} {} and {} lol", c, c + "o", word())});
    }
  }
  return posts;
}

std::vector<std::string> top(const std::vector<Post>& posts, std::size_t count) {
  std::vector<std::string> texts;
  for (const SummarySentence& post :
       summarize_posts(posts, {.budget = {.sentences = count}}).sentences) {
    texts.push_back(post.text);
  }
  return texts;
}

TEST(Ranking, WhatManySayComesFirstAndAdvertsAndBareReactionsDoNot) {
  const std::vector<std::string> best = top(match_night(), 10);
  EXPECT_THAT(best.front(), HasSubstr("knockout"));
  EXPECT_THAT(best, Each(AllOf(Not(HasSubstr("https")), Not(HasSubstr("omg")))));
}

TEST(Ranking, AWordOfSellingAloneMakesNoAdvert) {
  const std::vector<Post> posts = {
      {"Council: free shelter for 300 people at the Northgate school https://t.co/a"},
      {"Free umbrellas giveaway: 300 to go, use code RAIN at Northgate https://t.co/b"},
      {"so tired of this rain and this mud today"}};
  EXPECT_THAT(top(posts, 3), testing::ElementsAre(HasSubstr("shelter"), HasSubstr("tired"),
                                                  HasSubstr("giveaway")));
}

TEST(Ranking, ASourceIsShownForItsRetweetAndAWholePostForItsStart) {
  const std::vector<Post> posts = {
      {"RT @desk: The northern bridge is closed until Friday", 90},
      {"The northern bridge is closed until Friday", 90},
      {"RT @city: Engineers found cracks in two of the five piers, and the council says that…",
       500},
      {"Engineers found cracks in two of the five piers, and the council says that repairs will "
       "take a month",
       1}};
  EXPECT_THAT(top(posts, 2), testing::UnorderedElementsAre(posts[1].text, posts[3].text));
}

}  // namespace
}  // namespace zubda
