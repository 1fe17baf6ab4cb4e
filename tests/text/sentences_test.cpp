#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

/// `marked` has a | wherever one sentence should end and the next begin.
void expect_split(std::string_view marked, const std::string& language = "") {
  std::string text;
  Texts expected(1);
  for (const char byte : marked) {
    if (byte == '|') {
      expected.emplace_back();
      continue;
    }
    text += byte;
    if (!expected.back().empty() || (byte != ' ' && byte != '\n')) expected.back() += byte;
  }
  EXPECT_EQ(sentences_of(text, language), expected);
}

TEST(Sentences, AbbreviationsEndNothing) {
  expect_split("Bring a light meal (e.g. soup).| Dr. Aziz agrees.");
  expect_split("Es kamen ca. 600 Gäste.");
  expect_split("أكد د. سامي الخبر.");
  expect_split("Syarikat ABC Sdn. Bhd. meraih RM2.5 juta.");
  expect_split("J. S. Bach never saw the U.S. Congress.| It met in No. 5 on Jan. 3.");
  expect_split("Am 3. Oktober ist das Amt geschlossen.| Danach öffnet es wieder.");
}

TEST(Sentences, UnlistedAbbreviationsAreToldByWhatFollows) {
  expect_split("Kereta berangkat pk. 07.15 dari stasiun kota.");
  expect_split("Mkulima aliuza mahindi kwa Tsh. 45,000 sokoni jana.");
  expect_split("The fare is Ksh. 300 each way.| She took 5 mg.| 40 others did not.");
  expect_split("She joined the Amer. Sav. & Loan office.| Mr. & Mrs. Lee did too.");
}

TEST(Sentences, InitialsMayBeSpelledOut) {
  expect_split("افتتح المعرض في مركز جون إف. كينيدي للفنون.| ونقلته شبكة بي بي سي.| ويستمر شهرا.");
}

TEST(Sentences, TheUsersAbbreviationsEndNothing) {
  const std::string text = "Ask the Regl. Director first. Then wait.";
  Options options{.method = "lead", .all = true};
  EXPECT_THAT(summarize(text, options).sentences, SizeIs(3));
  options.abbreviations = std::make_shared<WordSet>(WordSet{"REGL."});
  EXPECT_THAT(summarize(text, options).sentences, SizeIs(2));
  EXPECT_THAT(sentences_of(text), SizeIs(3));
}

TEST(Sentences, AQuotationStaysWithItsSpeaker) {
  expect_split("“大桥下月通车。”工程师说。|居民们都很高兴。");
  expect_split("“大桥下月通车。”|工程师说：“大家放心。”|居民们都很高兴。");
  expect_split("「橋は来月開通します。」って技師が言った。|みんな喜んだ。");
  expect_split(
      R"(시장은 "공사가 끝났습니다. 내일 개통합니다."라고 밝혔다.| "정말 기쁩니다."| 모두 웃었다.)");
  expect_split("시장은 “공사가 끝났다. 내일 개통한다”고 말했다.| 모두 웃었다.");
}

TEST(Sentences, AnAbbreviationMayEndOne) {
  expect_split("They met Hun Sen.| The talks failed, said Texas Sen. Will Hurd.");
  expect_split("They sell nails, screws, etc.| The shop is small.");
  expect_split("She moved to the U.S.| He stayed at home.");
  expect_split("הקנס היה מיליון ש\"ח.| החברה ערערה על ההחלטה.");
}

TEST(Sentences, ClosingMarksStayWithTheirSentence) {
  expect_split("Ferry fares fall in May.   .   .|   Children ride free.");
  expect_split("»Wir bleiben.«| Dann ging er.");
  expect_split("Il a dit : « Nous restons. »| Puis il est parti.");
  expect_split(R"("Is it over?" she asked.| "It is."| Nobody moved.)");
  expect_split("The bridge fell in 1890.[3]| It was rebuilt. [4]| It still stands. 🙂");
  expect_split("The plan (It is old. It is dear.) was dropped.| Nobody minded.");
}

TEST(Sentences, AMissingSpaceHidesNoEnd) {
  expect_split("It rained.|The match stopped.");
  expect_split("한.미 도서관이 새로 문을 열었습니다.|주민들은 크게 기뻐했습니다.");
  expect_split("هطل المطر صباحا.|وتوقفت المباراة بعد ذلك.");
  expect_split("See example.org/Docs.Index?Page=2 or write to help.Desk@example.org today.");
}

TEST(Sentences, NumberedItemsDoNotOverlap) {
  expect_split("1) Open the lid.| 2) Add water.");
  expect_split("1. Open the lid.| 2. Add water.");
}

TEST(Sentences, EveryScriptSplitsAndLosesNothing) {
  expect_split("彼は「雨だ。帰ろう。」と言った。|みんな帰った。");
  expect_split("מה השעה?| כבר מאוחר מאוד?");
  expect_split("今天下雨了.|比赛停止了.|大家都回家了");
  expect_split("आज बारिश हुई।| मैच रुक गया।");
  expect_split("Τι ώρα είναι τώρα;| Είναι ήδη πολύ αργά.");
  expect_split(
      "เมื่อวานนี้ฝนตกหนักตลอดทั้งวันจนถนนหลายสายในตัวเมืองมีน้ำท่วมขังสูง|"
      " เจ้าหน้าที่เร่งสูบน้ำออกจากพื้นที่ตลอดทั้งคืนเพื่อให้รถสัญจรได้ตามปกติ");
}

TEST(Sentences, ArabicRunOnsSplitAtAClause) {
  const std::string clause = repeated("زار الوفد المدينة القديمة ", 7) + "صباحا";
  expect_split(clause + "،| ثم " + clause + ".");
  EXPECT_THAT(sentences_of(clause + "،\u200F ثم " + clause + "."), SizeIs(2));
  expect_split("زار الوفد المدينة، ثم عاد إلى الفندق.");
}

TEST(Sentences, EndlessTextIsCutBetweenWords) {
  const Texts sentences = sentences_of(repeated("word ", 600));
  ASSERT_THAT(sentences, SizeIs(3));
  EXPECT_EQ(sentences[0] + " ", repeated("word ", 250));
}

TEST(Sentences, ADatelineIsNoPartOfTheStory) {
  for (const std::string dateline : {"Port Town (AP) -- ", "PORT TOWN, May 3 (Reuters) - ", "(CNN)",
                                     "Port Town\u00A0(AFP)\u00A0—\u00A0"}) {
    EXPECT_THAT(sentences_of(dateline + "The harbour has closed."),
                ElementsAre("The harbour has closed."));
  }
}

TEST(Sentences, AnyOtherLabelStays) {
  for (const std::string label : {"FALSE – ", "DO NOT - ", "Alice Smith (Finance) - ", "MYTH: ",
                                  "ALICE SMITH (CFO) -- ", "(Withdrawn) - ", "Denied by (AP) - "}) {
    expect_split(label + "The harbour has closed.");
  }
  expect_split("PALSU: Harga beras naik.", "ms");
  expect_split("OSLO (AP) -5 degrees was the high.");
}

RC_GTEST_PROP(Sentences, DigitsSignsAndSymbolsComeOutAsTheyWentIn, ()) {
  static const Texts facts = {"-5",  "−20",       "+3%",  "70±5",  "25 μg", "10⁵", "2/3",
                              "½",   "$1,200.50", "€4",   "<0.05", "≥18",   "3.",  ".5",
                              "1-2", "#7",        "(12)", "٣٫٥",   "5°C",   "a*b", "x|y"};
  static const Texts words = {"The dose", "was",    "FALSE:", "DO NOT -",
                              "Dr.",      "الجرعة", "剂量",   "Net –"};
  static const Texts gaps = {" ", " ", " ", ", ", ". ", ".\n", "?\r\n\r\n", "。"};
  std::string text;
  for (int left = *rc::gen::inRange(1, 30); left > 0; --left) {
    const bool fact_first = *rc::gen::arbitrary<bool>();
    text += *rc::gen::elementOf(fact_first ? facts : words) + " ";
    text += *rc::gen::elementOf(fact_first ? words : facts) + *rc::gen::elementOf(gaps);
  }
  // Only a text with full stops at the ends of its lines has no headings to leave out.
  text = "It begins. " + text + " and ends.";
  std::string read;
  for (const std::string& sentence : sentences_of(text)) read += sentence;
  for (std::string* each : {&text, &read}) {
    std::erase_if(*each, [](char byte) { return byte == ' ' || byte == '\n' || byte == '\r'; });
  }
  RC_ASSERT(read == text);
}

TEST(Layout, WrappedLinesAreJoined) {
  expect_split(
      "The council met on Tuesday to discuss the harbour, which has silted up in\n"
      "March of every year since the storm.| Members agreed to dredge it before\n"
      "the ferry season starts, and to ask the county for half of the money.|\n"
      "Work will begin soon."
      "|\n\nA second paragraph follows.");
}

TEST(Layout, OtherLinesEndSentences) {
  expect_split("Buy some milk and bread|\nCall the bank about the loan|\nWalk the dog tonight");
  expect_split(
      "buy some milk and bread today|\ncall the bank about the loan|\nwalk the dog tonight");
  expect_split("اشتر الحليب والخبز من السوق|\nاتصل بالمصرف بشأن القرض|\nنظف البيت قبل المساء");
  EXPECT_THAT(sentences_of("- Open the lid\n- Add water\n• Close it"),
              ElementsAre("Open the lid", "Add water", "Close it"));
}

TEST(Layout, TitleAndHeadingsAreNotChosen) {
  const Summary summary = summarize(
      "Harbour to close\n\nThe harbour closes in May for repairs.\n\nThe cost\n\nThe work will "
      "take two years.",
      {.budget = {.sentences = 9}});
  EXPECT_EQ(summary.title, "Harbour to close");
  EXPECT_EQ(summary.text, "The harbour closes in May for repairs. The work will take two years.");
}

TEST(Layout, BlocksOfTheCallersOwnAreChecked) {
  EXPECT_THROW(summarize(Document{.text = "Short.", .blocks = {{{0, 99}}}}), Error);
  EXPECT_THROW(summarize(Document{.text = "é.", .blocks = {{{1, 3}}}}), Error);
}

}  // namespace
}  // namespace zubda::test
