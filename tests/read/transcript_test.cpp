#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "read/samples.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each block as "time speaker: text".
Strings speech_of(const std::string& bytes, const std::string& name = "a.vtt") {
  const Document document = read_bytes(bytes, name);
  Strings lines;
  for (const Block& block : document.blocks) {
    lines.push_back(fmt::format("{} {}: {}", block.time.value_or(-1), block.speaker,
                                slice(document, block.span)));
  }
  return lines;
}

/// WebVTT in which each cue lasts two seconds, and follows the last without a pause.
std::string captions(const Strings& cues) {
  std::string vtt = "WEBVTT\n";
  for (int at = 0; const std::string& cue : cues) {
    vtt += fmt::format("\n00:{:02}.000 --> 00:{:02}.000\n{}\n", at, at + 2, cue);
    at += 2;
  }
  return vtt;
}

std::string word_lines(const std::vector<Strings>& paragraphs) {
  std::string body;
  for (const Strings& lines : paragraphs) {
    body += "<w:p>";
    for (const std::string& line : lines)
      body += fmt::format(R"(<w:r>{}<w:t xml:space="preserve">{}</w:t></w:r>)",
                          &line == lines.data() ? "" : "<w:br/>", line);
    body += "</w:p>";
  }
  return make_docx(body);
}

TEST(Transcript, ReadsEachFormatAlike) {
  const std::vector<std::pair<std::string, std::string>> files = {
      {"teams.vtt",
       "\uFEFFWEBVTT\n\nNOTE made today\nby a program\n\nSTYLE\n::cue { color: red }\n\n"
       "a1/7-0\n00:00:01.000 --> 00:00:04.000 align:start\n<v Dana Levy>We move the</v>\n\n"
       "a1/7-1\n00:04.000 --> 00:08.000\n<v.loud Dana Levy>launch <i>to</i>\nJune.</v>\n\n"
       "00:01:08.000 --> 00:01:12.000\n<v Om&#97;r>I agree.</v>\n"},
      {"zoom.vtt",
       "WEBVTT\n\n1\n00:00:01.000 --> 00:00:04.000\nDana Levy: We move the\n\n"
       "2\n00:00:04.000 --> 00:00:08.000\nDana Levy: launch to June.\n\n"
       "3\n00:01:08.000 --> 00:01:12.000\nOmar:\u00A0I agree.\n"},
      {"a.srt",
       "1\n00:00:01,000 --> 00:00:04,000\n{\\an8}Dana Levy: We move the\n"
       "2\n00:00:04,000 --> 00:00:08,000\nDana Levy: <font color=\"red\">launch</font> to "
       "June.\n\n\n"
       "3\n00:01:08,000 --> 00:01:12,000\nOmar: I agree."},
      {"a.sbv",
       "0:00:01.000,0:00:04.000\nDana Levy: We move the\n\n0:00:04.000,0:00:08.000\n"
       "Dana Levy: launch to June.\n\n0:01:08.000,0:01:12.000\nOmar: I agree.\n"},
      {"teams.txt", "Dana Levy   0:01\nWe move the\nlaunch to June.\n\nOmar   1:08\nI agree.\n"},
      {"old.txt",
       "0:0:1.0 --> 0:0:4.0\nDana Levy\nWe move the\n0:0:4.0 --> 0:0:8.90\nDana Levy\n"
       "launch to June.\n0:1:8.0 --> 0:1:12.0\nOmar\nI agree.\n"},
  };
  const auto expected =
      ElementsAre("1 Dana Levy: We move the launch to June.", "68 Omar: I agree.");
  for (const auto& [name, bytes] : files) {
    EXPECT_THAT(speech_of(bytes, name), expected) << name;
    EXPECT_THAT(speech_of(bytes, "standard input"), expected) << name;
    for (const char* line_end : {"\r\n", "\r", "\r\r\n"})
      EXPECT_THAT(speech_of(absl::StrReplaceAll(bytes, {{"\n", line_end}}), name), expected)
          << name;
  }
  EXPECT_THAT(speech_of(word_lines({{"0:0:1.0 --> 0:0:4.0", "Dana Levy", "We move the"},
                                    {"0:0:4.0 --> 0:0:8.0", "Dana Levy", "launch to June."},
                                    {"0:1:8.0 --> 0:1:12.0", "Omar", "I agree."}}),
                        "a.docx"),
              expected);
}

TEST(Transcript, CountsZoomsTimeOfDayFromTheFirstWords) {
  const auto expected = ElementsAre("0 dana (she/her): We move the launch.", "14 Omar: I agree.");
  EXPECT_THAT(
      speech_of("[dana (she/her)] 23:59:50\nWe move\n\n[dana (she/her)] 23:59:55\nthe launch.\n\n"
                "[Omar] 00:00:04\nI agree.\n",
                "meeting_saved_closed_caption.txt"),
      expected);
  EXPECT_THAT(speech_of("23:59:50 --> 23:59:55\ndana (she/her): We move the launch.\n\n"
                        "00:00:04 --> 00:00:06\nOmar: I agree.\n",
                        "a.txt"),
              expected);
}

TEST(Transcript, ReadsTheWordFileOfTeams) {
  const std::string docx =
      word_lines({{"Launch review"},
                  {"January 5, 2024, 9:30AM"},
                  {"1h 2m 6s"},
                  {"", "Dana Levy started transcription"},
                  {"", "Dana Levy   0:03", "We move the launch.", "Monday 99:30 is late."},
                  {"", "Said, Omar (Sales)   1:01:07", "yes, to June."},
                  {"", "Dana Levy stopped transcription"}});
  EXPECT_THAT(
      speech_of(docx, "a.docx"),
      ElementsAre("-1 : Launch review", "3 Dana Levy: We move the launch.",
                  "3 Dana Levy: Monday 99:30 is late.", "3667 Said, Omar (Sales): yes, to June."));
  EXPECT_EQ(read_bytes(docx, "a.docx").title, "Launch review");
}

TEST(Transcript, LeavesOtherTextsWithTimesAlone) {
  for (const std::string text :
       {"John 3:16\nA verse on love.\nJohn 3:17\nA verse on judgment.\nJohn 3:18\nAnother.\n",
        "Intro 0:00\nWhy we build.\nTools 2:10\nWhat you need.\nSawing 7:45\nHow to cut.\n",
        "Welcome   9:00\nCoffee is served.\nKeynote   9:30\nThe year in review.\n",
        "A cue looks like this:\n00:00:01,000 --> 00:00:04,000\nHello\n"}) {
    EXPECT_EQ(read_bytes(text, "a.txt").text, text);
  }
}

TEST(Transcript, GivesEachSentenceTheTimeOfItsCue) {
  EXPECT_THAT(
      speech_of(captions(
          {"We asked Dr.", "Said about it. He said", "no. It costs 3.", "5 people left!"})),
      ElementsAre("0 : We asked Dr. Said about it. He said no. It costs 3.", "6 : 5 people left!"));
  EXPECT_THAT(speech_of(captions({"The wall", "cracked. Ships wait", "outside."})),
              ElementsAre("0 : The wall cracked.", "2 : Ships wait outside."));
  EXPECT_THAT(speech_of(captions({"Il a dit : « Pourquoi ? »"})),
              ElementsAre("0 : Il a dit : « Pourquoi ? »"));
  EXPECT_THAT(speech_of(captions({"港は", "閉鎖された。船は", "待っている。"})),
              ElementsAre("0 : 港は閉鎖された。", "2 : 船は待っている。"));
}

TEST(Transcript, ReadsRollingCaptionsOnce) {
  EXPECT_THAT(
      speech_of(
          "WEBVTT\nKind: captions\n\n"
          "00:00.000 --> 00:02.000\n \nthe<00:00.500><c> north</c><00:01.000><c> quay is "
          "shut</c>\n\n"
          "00:02.000 --> 00:02.010\nthe north quay is shut\n \n\n"
          "00:02.010 --> 00:04.000\nthe north quay is shut\nuntil<00:03.000><c> friday</c>\n\n"
          "00:04.000 --> 00:04.010\nuntil friday\n \n"),
      ElementsAre("0 : the north quay is shut until friday"));
  EXPECT_THAT(speech_of(captions({"The north quay is", "The north quay is shut",
                                  "The north quay is shut today."})),
              ElementsAre("0 : The north quay is shut today."));
  EXPECT_THAT(speech_of(captions({"Dial 5", "5", "5", "now."})),
              ElementsAre("0 : Dial 5 5 5 now."));
}

TEST(Transcript, CutsSpeechWithoutPunctuationAtPausesAndTurns) {
  EXPECT_THAT(speech_of("WEBVTT\n\n00:01.000 --> 00:02.000\nthe quay is\n\n00:02.100 --> "
                        "00:03.000\nshut today\n\n"
                        "00:05.000 --> 00:06.000\nships must wait\n>> for how long\n[Music]\n"),
              ElementsAre("1 : the quay is shut today", "5 : ships must wait", "5 : for how long",
                          "5 : [Music]"));
  Strings cues;
  for (int cue = 0; cue < 25; ++cue)
    cues.push_back(fmt::format("and then we went to gate {}", cue));
  const Document document = read_bytes(captions(cues), "a.vtt");
  EXPECT_GE(document.blocks.size(), 4);
  for (const Block& block : document.blocks) EXPECT_LE(block.span.end - block.span.start, 200);
}

TEST(Transcript, KeepsLabelsAndSigns) {
  EXPECT_THAT(speech_of(captions({"It froze tonight.", "Warning: stay in.", "-5 is the low.",
                                  "- Is x < 3?\n- No."})),
              ElementsAre("0 : It froze tonight.", "2 : Warning: stay in.", "4 : -5 is the low.",
                          "6 : Is x < 3?", "6 : No."));
  EXPECT_THAT(speech_of("1\n00:00:01,000 --> 00:00:02,000\nThe toll is\n40\n\n2\n00:00:02,000 --> "
                        "00:00:03,000\n12\n",
                        "a.srt"),
              ElementsAre("1 : The toll is 40 12"));
}

TEST(Transcript, NamesWhatIsWrong) {
  EXPECT_THAT(refusal("Just some prose.", "a.srt"), HasSubstr("no captions with times"));
  EXPECT_THAT(refusal("WEBVTT\n" + std::string(5'000'001, '\n'), "a.vtt"), HasSubstr("limit"));
}

RC_GTEST_PROP(Transcript, KeepsDigitsSignsAndSymbols, ()) {
  const Strings pieces{"2", "30", "−", "-", "±", "%", "<", ">",
                       "&", "{",  "⁵", "µ", "٣", "=", ",", "/"};
  std::string text = "It is 1";
  for (const std::string& piece : *rc::gen::container<Strings>(rc::gen::elementOf(pieces)))
    text += piece;
  const std::string escaped = absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}});
  RC_ASSERT(read_bytes(captions({escaped, "7 now"}), "a.vtt").text == text + " 7 now");
  RC_ASSERT(read_bytes("1\n00:00:01,000 --> 00:00:02,000\n" + text, "a.srt").text == text);
}

}  // namespace
}  // namespace zubda::test
