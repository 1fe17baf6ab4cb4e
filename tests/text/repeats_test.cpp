#include <gmock/gmock.h>

#include "support/summaries.hpp"
#include "zubda/posts.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::SizeIs;
using Pairs = std::vector<std::pair<std::string, std::string>>;

const Pairs two_statements = {
    {"The committee voted to approve the new budget for the schools.",
     "The committee voted to reject the new budget for the schools."},
    {"The dose for adults is 10 mg and for children 5 mg.",
     "The dose for adults is 5 mg and for children 10 mg."},
    {"Three people were killed in the fire on Main Street last night.",
     "Twelve people were killed in the fire on Main Street last night."},
    {"Take the tablet before the first meal of the day.",
     "Take the tablet after the first meal of the day."},
    {"The low in the valley last night was 5 degrees.",
     "The low in the valley last night was -5 degrees."},
    {"The fine for a late return is now $40 a day.",
     "The fine for a late return is now €40 a day."},
    {"The sample held 10² cells in each of the wells.",
     "The sample held 102 cells in each of the wells."},
    {"The dose is now .5 mg for all of the children.",
     "The dose is now 5 mg for all of the children."},
    {"The coast road is closed to all traffic.", "The coast road is closed to all traffic?"},
    {"The bridge is safe for all of the traffic.",
     "The bridge is safe for all of the traffic but lorries."},
    {"The employer must sign the form by Monday.", "The employers must sign the form by Monday."},
    {"The board has today dismissed @ann from her post.",
     "The board has today dismissed @bob from her post."},
    {"市政府表示这座新建的大桥对所有车辆是安全的。",
     "市政府表示这座新建的大桥对所有车辆是不安全的。"},
    {"市は新しい橋がすべての車に安全だと発表しました。",
     "市は新しい橋がすべての車に安全だと発表しませんでした。"},
    {"Belediye meclisi dün akşam yeni okul bütçesini onayladı.",
     "Belediye meclisi dün akşam yeni okul bütçesini onaylamadı."},
    {"Městská rada včera večer schválila nový rozpočet pro školy.",
     "Městská rada včera večer neschválila nový rozpočet pro školy."},
    {"شورای شهر دیشب بودجه جدید مدارس را تصویب کرد.",
     "شورای شهر دیشب بودجه جدید مدارس را تصویب نکرد."},
    {"Miesto taryba vakar vakare patvirtino naują mokyklų biudžetą.",
     "Miesto taryba vakar vakare nepatvirtino naują mokyklų biudžetą."}};

Summary of_posts(const Texts& texts, std::string method = "") {
  std::vector<Post> posts;
  for (const std::string& text : texts) posts.push_back({.text = text});
  return summarize_posts(posts, {.method = std::move(method)});
}

TEST(Repeats, TwoStatementsAreBothChosen) {
  for (const auto& [one, other] : two_statements) {
    const std::string both = (one + " ").append(other);
    for (const MethodInfo& method : methods()) {
      const Options options{.budget = {.sentences = 2}, .method = method.name};
      EXPECT_THAT(summarize(both, options).sentences, SizeIs(2)) << method.name << other;
    }
    const auto alone = Field(&SummarySentence::copies, 0U);
    EXPECT_THAT(of_posts({one, other}).sentences, ElementsAre(alone, alone)) << other;
  }
}

TEST(Repeats, ACopyDiffersOnlyInItsForm) {
  const Pairs copies = {
      {"Road closed, avoid the area", "ROAD CLOSED!!! Avoid the #area."},
      {"Road closed at 5 http://a.example/1", "RT @desk: “Road closed at 5” t.co/2"},
      {"أُغلق الطريق بعد ٣ ساعات", "اغلق الطريق بعد 3 ساعات."}};
  for (const auto& [one, other] : copies) {
    EXPECT_THAT(of_posts({one, other}).sentences, ElementsAre(Field(&SummarySentence::copies, 1U)));
  }
}

TEST(Repeats, ARewordingComesLastAndAContrastDoesNot) {
  const std::string first =
      "The council voted on Monday to approve the new budget for the schools.";
  const auto second_of = [&](const std::string& next) {
    const Options options{.budget = {.sentences = 2}, .method = "lead"};
    return texts_of(summarize(first + " " + next + " It rained.", options)).at(1);
  };
  EXPECT_EQ(second_of("The council voted Monday to approve a new budget for the schools."),
            "It rained.");
  EXPECT_NE(second_of("The council voted on Monday to reject the new budget for the schools."),
            "It rained.");
}

TEST(Repeats, ACutOffPostNeverStandsInForTheWhole) {
  const std::string whole =
      "The quay is closed until engineers have checked the wall, which leans.";
  for (const char* method : {"", "lead", "lexrank"}) {
    const Summary summary = of_posts(
        {"RT @desk: " + whole.substr(0, 40) + "…", "RT @b: " + whole.substr(0, 50) + "...", whole},
        method);
    EXPECT_EQ(summary.text, whole);
    EXPECT_EQ(summary.sentences.at(0).copies, 2U);
  }
}

}  // namespace
}  // namespace zubda::test
