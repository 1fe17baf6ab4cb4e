#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "group/news.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;

Summary digest_of(const std::vector<Document>& documents, std::size_t sentences) {
  return summarize(documents, {.budget = {.sentences = sentences}});
}

std::vector<int> sentences_by_group(const Summary& summary) {
  std::vector<int> counts(summary.groups.size());
  for (const SummarySentence& sentence : summary.sentences) ++counts.at(sentence.group.value());
  return counts;
}

/// Story after story, each of so many documents.
std::vector<Document> made_up_stories(const std::vector<std::size_t>& sizes,
                                      std::uint64_t seed = 1) {
  Random random(seed);
  std::vector<Document> documents;
  for (std::size_t story = 0; story < sizes.size(); ++story) {
    for (std::size_t d = 0; d < sizes[story]; ++d) {
      Document& document = documents.emplace_back();
      for (int s = 0; s < 8; ++s) document.text += sentence_on(story, random);
    }
  }
  return documents;
}

TEST(Stories, AreFoundByDefaultAndListedBySize) {
  const Summary digest = digest_of(together({{chess_final}, arabic_harvest, ferry_strike}), 3);
  EXPECT_THAT(members_in(digest), ElementsAre(Members{3, 4, 5}, Members{1, 2}, Members{0}));
  EXPECT_THAT(sentences_by_group(digest), ElementsAre(1, 1, 1));
  EXPECT_TRUE(std::ranges::is_sorted(digest.sentences, {}, &SummarySentence::group));
}

TEST(Stories, AreLabelledByATitleThatTellsThemOrElseByTheirPhrases) {
  const Summary digest = digest_of(together({{chess_final}, arabic_harvest, ferry_strike}), 3);
  ASSERT_THAT(digest.groups, SizeIs(3));
  EXPECT_EQ(digest.groups[0].label, "Ferry strike cuts off the Merrow Islands");
  EXPECT_THAT(digest.groups[1].label, HasSubstr("الزيتون"));
  EXPECT_EQ(digest.groups[2].label, "Schoolgirl wins the chess final");
  EXPECT_THAT(digest_of({ferry_strike[1], ferry_strike[2], flood_in_tarn[0]}, 2).groups.at(0).label,
              AllOf(HasSubstr("Port Ansel"), testing::Not(HasSubstr("email"))));
}

TEST(Stories, OfOneKindAreToldApartByNamesAndNumbers) {
  EXPECT_THAT(members_in(digest_of(together({flood_in_tarn, flood_in_marisco}), 2)),
              UnorderedElementsAre(Members{0, 1, 2}, Members{3, 4, 5}));
  EXPECT_THAT(members_in(digest_of(together({flood_in_tarn, ferry_strike, flood_in_marisco}), 3)),
              UnorderedElementsAre(Members{0, 1, 2}, Members{3, 4, 5}, Members{6, 7, 8}));
}

TEST(Stories, OneIsSummarizedAsIfNothingWereGrouped) {
  for (const auto& story : {ferry_strike, flood_in_tarn, arabic_harvest, made_up_stories({300})}) {
    const Summary summary = digest_of(story, 2);
    EXPECT_THAT(summary.groups, IsEmpty());
    EXPECT_EQ(summary, summarize(story, {.budget = {.sentences = 2}, .by = GroupBy::none}));
  }
  EXPECT_THAT(members_in(summarize(ferry_strike, {.by = GroupBy::topic})),
              ElementsAre(Members{0, 1, 2}));
}

TEST(Stories, TwoUnrelatedFilesAreTwo) {
  EXPECT_THAT(sentences_by_group(digest_of({chess_final, ferry_strike[0]}, 2)), ElementsAre(1, 1));
}

TEST(Stories, ReviewsOfOneThingAreNotStories) {
  std::vector<Document> reviews;
  for (const char* text :
       {"The kettle boils fast and looks smart.", "Its lid broke, so the kettle went back.",
        "A noisy kettle, but cheap.", "My mother loves this kettle.", "The handle gets hot.",
        "Limescale coats the kettle within weeks.", "The cord is too short for our kitchen.",
        "This kettle pours without a drip.", "Water tastes of plastic from the kettle.",
        "Good kettle for an office.", "The kettle arrived dented.", "Its light is too bright."}) {
    reviews.push_back({.text = text});
  }
  EXPECT_THAT(digest_of(reviews, 3).groups, IsEmpty());
}

TEST(Stories, AThreadIsOneTopicWhateverItsWords) {
  std::vector<Document> mails = {
      ferry_strike[0], chess_final, {.text = "Agreed, thanks."}, ferry_strike[2]};
  mails[0].thread = mails[2].thread = "first";
  mails[1].thread = "second";
  mails[3].thread = "third";
  const Summary digest = digest_of(mails, 3);
  EXPECT_THAT(members_in(digest), ElementsAre(Members{0, 2}, Members{1}, Members{3}));
  EXPECT_EQ(digest.groups[0].label, mails[0].title);
}

TEST(Stories, AQuestionIsNotSharedAmongThem) {
  const Summary answer = summarize(together({ferry_strike, flood_in_tarn}),
                                   {.budget = {.sentences = 2}, .query = "ferry strike"});
  EXPECT_THAT(answer.groups, IsEmpty());
  for (const SummarySentence& sentence : answer.sentences) EXPECT_LT(sentence.document, 3);
}

TEST(Stories, BlankAndWordlessDocumentsDoNoHarm) {
  const Summary digest = digest_of(together({{{.text = " "}, {.text = "..."}}, ferry_strike}), 2);
  EXPECT_THAT(members_in(digest), ElementsAre(Members{2, 3, 4}, Members{1}));
}

TEST(Digest, ReachesEveryLargeStoryAndThenGoesBySize) {
  const std::vector<Document> documents = made_up_stories({24, 8, 2, 2});
  EXPECT_THAT(sentences_by_group(digest_of(documents, 3)), ElementsAre(1, 1, 1, 0));
  EXPECT_THAT(sentences_by_group(digest_of(documents, 4)), ElementsAre(1, 1, 1, 1));
  EXPECT_THAT(sentences_by_group(digest_of(documents, 12)), ElementsAre(7, 3, 1, 1));
  // Each sentence has 11 words.
  EXPECT_THAT(sentences_by_group(summarize(documents, {.budget = {.words = 45}})),
              ElementsAre(1, 1, 1, 1));
}

TEST(Digest, CountsACopyInTheListButNotInTheSharing) {
  std::vector<Document> documents = made_up_stories({6, 1});
  documents.insert(documents.end(), 11, Document(documents.back()));
  const Summary digest = digest_of(documents, 8);
  ASSERT_THAT(members_in(digest), ElementsAre(SizeIs(12), SizeIs(6)));
  EXPECT_THAT(sentences_by_group(digest), ElementsAre(2, 6));
}

TEST(Digest, GivesASmallLanguageItsShare) {
  std::vector<Document> documents = together({made_up_stories({3, 3, 3, 3, 3}), arabic_harvest});
  const Summary digest = digest_of(documents, 5);
  EXPECT_THAT(sentences_by_group(digest), ElementsAre(1, 1, 1, 1, 0, 1));
}

RC_GTEST_PROP(Stories, OfAnyNumberAndSizeAreRecoveredInAnyOrder, ()) {
  auto sizes = *rc::gen::container<std::vector<std::size_t>>(*rc::gen::inRange(2, 30),
                                                             rc::gen::inRange<std::size_t>(1, 8));
  sizes[0] *= *rc::gen::inRange(1, 20);
  const auto seed = *rc::gen::arbitrary<std::uint32_t>();
  std::vector<std::pair<Document, std::size_t>> mixed;
  std::vector<Document> documents = made_up_stories(sizes, seed);
  for (std::size_t story = 0; story < sizes.size(); ++story) {
    for (std::size_t d = 0; d < sizes[story]; ++d)
      mixed.emplace_back(documents[mixed.size()], story);
  }
  Random(seed).shuffle(mixed);
  std::vector<Members> expected(sizes.size());
  for (std::size_t d = 0; d < mixed.size(); ++d) {
    documents[d] = mixed[d].first;
    expected[mixed[d].second].push_back(d);
  }
  const Summary digest = summarize(documents, {.method = "lead", .by = GroupBy::topic});
  RC_ASSERT(testing::Value(members_in(digest), UnorderedElementsAreArray(expected)));
}

}  // namespace
}  // namespace zubda
