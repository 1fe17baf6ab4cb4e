#include <gmock/gmock.h>

#include "group/news.hpp"
#include "zubda/posts.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

using testing::ElementsAre;
using testing::SizeIs;
using testing::UnorderedElementsAre;

const Document english_harvest = {
    .text =
        "The olive harvest in Ajloun has reached a record this season. Farmers say that spring "
        "rains doubled the output of oil. The presses opened two weeks early, and the ministry "
        "of agriculture expects the price of oil to fall in local markets during the winter. "
        "Some of it may be sold abroad."};
const Document hebrew_harvest = {
    .text =
        "יבול הזיתים באזור עג'לון הגיע העונה לשיא. החקלאים אומרים שגשמי האביב הכפילו את תפוקת "
        "השמן. בתי הבד נפתחו שבועיים לפני הזמן, ומשרד החקלאות צופה שמחיר השמן יירד בחורף."};

TEST(TopicsByMeaning, AStoryInThreeLanguagesIsOneGroup) {
  const auto folder = together({arabic_harvest, {english_harvest, hebrew_harvest}, ferry_strike});
  EXPECT_THAT(summarize(folder).groups, SizeIs(4));
  EXPECT_THAT(members_in(summarize(folder, {.meaning = true})),
              ElementsAre(Members{0, 1, 2, 3}, Members{4, 5, 6}));
}

TEST(TopicsByMeaning, TwoEventsOfOneKindStayTwo) {
  const auto folder = together({flood_in_tarn, flood_in_marisco, arabic_harvest});
  EXPECT_THAT(members_in(summarize(folder, {.meaning = true})),
              UnorderedElementsAre(Members{0, 1, 2}, Members{3, 4, 5}, Members{6, 7}));
}

TEST(TopicsByMeaning, ThemesHoldPostsThatShareNoWord) {
  const std::vector<Post> reviews = {{"Far too expensive"},   {"The price is very high"},
                                     {"It costs a fortune"},  {"السعر مرتفع جدا"},
                                     {"Delicious breakfast"}, {"The food was tasty"},
                                     {"Wonderful meals too"}, {"الطعام لذيذ"}};
  EXPECT_THAT(members_in(summarize_posts(reviews, {.by = GroupBy::topic, .meaning = true})),
              UnorderedElementsAre(Members{0, 1, 2, 3}, Members{4, 5, 6, 7}));
}

}  // namespace
}  // namespace zubda
