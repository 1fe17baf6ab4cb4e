#include <gmock/gmock.h>

#include <algorithm>

#include "group/news.hpp"
#include "zubda/posts.hpp"

namespace zubda {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

const std::vector<Post> tickets = {
    {"My parcel is late and the courier never came"},
    {"I forgot my password and cannot log in"},
    {"Please refund the money, you charged me twice"},
    {"The courier left my parcel in the rain"},
    {"The password reset link does not work"},
    {"Where is my refund? The money is not back"},
    {"  "},
    {"Parcel still not delivered, the courier says it is late"},
    {"How do I reset a password to log in? https://example.org/help"},
    {"I want a refund, I was charged twice"},
    {"A late parcel again, and a rude courier"},
    {"My new password is refused when I log in"},
    {"The courier delivered my parcel next door"},
    {"Zzyzx!"},
};

Summary themes_of(const std::vector<Post>& posts, std::size_t count) {
  return summarize_posts(posts, {.budget = {.sentences = count}, .by = GroupBy::topic});
}

TEST(Themes, HaveMembersLabelsAndATypicalPostEach) {
  const Summary summary = themes_of(tickets, 3);
  ASSERT_THAT(members_in(summary), ElementsAre(Members{0, 3, 7, 10, 12}, Members{1, 4, 8, 11},
                                               Members{2, 5, 9}, Members{13}));
  EXPECT_THAT(summary.groups[0].label, HasSubstr("courier"));
  EXPECT_THAT(summary.groups[1].label, HasSubstr("password"));
  EXPECT_THAT(summary.groups[2].label, HasSubstr("refund"));
  EXPECT_EQ(summary.groups[3].label, "Zzyzx!");
  ASSERT_THAT(summary.sentences, SizeIs(3));
  for (std::size_t t = 0; t < 3; ++t) {
    EXPECT_EQ(summary.sentences[t].group, t);
    EXPECT_THAT(summary.groups[t].members, testing::Contains(summary.sentences[t].document));
  }
}

TEST(Themes, AreOnlyForTheAsking) {
  EXPECT_THAT(summarize_posts(tickets).groups, testing::IsEmpty());
  EXPECT_THROW(summarize_posts(tickets, {.by = GroupBy::section}), UsageError);
}

TEST(Themes, DoNotDependOnTheOrderOfThePosts) {
  const std::vector<Post> reversed(tickets.rbegin(), tickets.rend());
  EXPECT_EQ(themes_of(reversed, 6).text, themes_of(tickets, 6).text);
}

TEST(Themes, AreShownByAMethodThatIsAskedFor) {
  const Summary summary = summarize_posts(
      tickets, {.budget = {.sentences = 3}, .method = "lead", .by = GroupBy::topic});
  EXPECT_EQ(summary.text, tickets[0].text + ' ' + tickets[1].text + ' ' + tickets[2].text);
}

TEST(Themes, OfAFloodHoldAllItsPostsAndNotOnlyASample) {
  Random random(1);
  std::vector<Post> posts;
  std::vector<Members> expected(4);
  for (std::size_t theme = 0; theme < expected.size(); ++theme) {
    for (std::size_t i = 0; i < 2000U >> theme; ++i) {
      expected[theme].push_back(posts.size());
      posts.push_back({sentence_on(theme, random)});
    }
  }
  EXPECT_EQ(members_in(themes_of(posts, 4)), expected);
}

TEST(Themes, OfOnePostOrOfCopiesAreOne) {
  EXPECT_THAT(members_in(themes_of({{"👍"}}, 2)), ElementsAre(Members{0}));
  EXPECT_THAT(members_in(themes_of({tickets[0], tickets[0]}, 2)), ElementsAre(Members{0, 1}));
}

}  // namespace
}  // namespace zubda
