#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "base/process.hpp"
#include "read/formats.hpp"
#include "read/pdf/words.hpp"
#include "read/samples.hpp"
#include "zubda/summarize.hpp"

namespace zubda::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using End = ProcessResult::End;

Document pdf(const std::vector<std::vector<Printed>>& pages) {
  return read_bytes(make_pdf(pages), "report.pdf");
}

TEST(Pdf, JoinsLinesIntoHeadingsParagraphsAndItems) {
  const Document report =
      pdf({{{100, "Flood report", 20},
            {140, "The river rose by two metres overnight and closed the old"},
            {152, "North Bridge, which is the only one for miles, to all the traf-"},
            {164, "fic of the valley."},
            {190, "Costs", 14},
            {210, "The well-known pumps were old, and so was the equally well-"},
            {222, "known wall beside them. The council has a list of things:"},
            {240, "\\225 Sandbags"},
            {252, "\\225 New pumps"},
            {270, "1. Raise the wall."},
            {282, "2. Dig a ditch."},
            {310, "pump --start now", 10, 72, 2}}});
  EXPECT_THAT(outline(report),
              ElementsAre("T Flood report",
                          "The river rose by two metres overnight and closed the old North Bridge, "
                          "which is the only one for miles, to all the traffic of the valley.",
                          "H Costs",
                          "The well-known pumps were old, and so was the equally well-known wall "
                          "beside them. The council has a list of things:",
                          "- Sandbags", "- New pumps", "- Raise the wall.", "- Dig a ditch.",
                          HasSubstr("```\npump --start now\n```")));
}

TEST(Pdf, DropsPageFurnitureAndCitesPages) {
  const auto page = [](int number, std::vector<Printed> lines) {
    lines.push_back({40, fmt::format("Valley Water Board, report {}", number)});
    lines.push_back({760, fmt::format("- {} -", number), 10, 300});
    return lines;
  };
  const Document report =
      pdf({page(1, {{660, "The river rose by two metres in the night."},
                    {660, "It closed the only", 10, 261},
                    {672, "bridge in the valley, and the children of the farms on the far"},
                    {656, "1", 6, 254},
                    {720, "1 Measured at the mill.", 7}}),
           page(2, {{100, "bank stayed at home. Buses took the long way round."}}),
           {},
           page(4, {{100, "The water fell on Friday."}})});
  Options options;
  options.all = true;
  Strings cited;
  for (const SummarySentence& sentence : summarize(report, options).sentences)
    cited.push_back(fmt::format("{} {}", sentence.page.value(), sentence.text));
  EXPECT_THAT(cited,
              ElementsAre("1 The river rose by two metres in the night.¹",
                          "1 It closed the only bridge in the valley, and the children of "
                          "the farms on the far bank stayed at home.",
                          "2 Buses took the long way round.", "4 The water fell on Friday."));
}

TEST(Pdf, DropsTheHeadsThatBrowsersPrintCloseToTheText) {
  const Printed head{20, "Flood report", 8};
  EXPECT_THAT(
      outline(pdf({{head, {34, "The river rose.", 12}}, {head, {34, "Then it fell.", 12}}})),
      ElementsAre("The river rose.", "Then it fell."));
}

TEST(Pdf, FollowsASentenceIntoTheNextColumn) {
  const Document report = pdf({{{200, "The river rose by two metres in the"},
                                {212, "night and closed the only bridge to"},
                                {224, "all of the traffic that comes from the"},
                                {200, "North Road, so that the buses had", 10, 320},
                                {212, "to take the long way round the hills", 10, 320},
                                {224, "for three days.", 10, 320}}});
  EXPECT_THAT(outline(report), ElementsAre(HasSubstr("comes from the North Road, so that")));
}

TEST(Pdf, KeepsTheHyphenOfADoubledWord) {
  EXPECT_THAT(pdf({{{200, "Sekolah itu ditutup selama tiga hari dan semua kanak-"},
                    {212, "kanak tinggal di rumah."}}})
                  .text,
              HasSubstr("kanak-kanak"));
}

/// One line's text, from its words as they are printed from left to right.
std::string read_printed(const Strings& words) {
  std::string boxes = R"(<page width="612" height="792">)";
  for (std::size_t at = 0; at < words.size(); ++at) {
    boxes += fmt::format(R"(<word xMin="{}" yMin="0" xMax="{}" yMax="10">{}</word>)", 30 * at,
                         30 * at + 25, words[at]);
  }
  auto pages = parse_pdf_pages(boxes, {});
  put_in_reading_order(pages);
  return pages.at(0).lines.at(0).text;
}

TEST(Pdf, PutsNumbersNamesAndBracketsInReadingOrder) {
  EXPECT_EQ(read_printed({".2024", "ماع", "Red", "Sea", "عورشم", "أدب"}),
            "بدأ مشروع Red Sea عام 2024.");
  EXPECT_EQ(read_printed({".)םויה(", "12.5%", "ולע"}), "עלו 12.5% (היום).");
  EXPECT_EQ(read_printed({".(םויה)", "12.5%", "ולע"}), "עלו 12.5% (היום).");
  EXPECT_EQ(read_printed({"The", "word", "ءام", "means", "water."}), "The word ماء means water.");
  EXPECT_EQ(read_printed({"\uFEE1\uFEFC\uFEB3"}), "سلام");
  EXPECT_EQ(read_printed({"\uFB01ve"}), "five");
  EXPECT_EQ(read_printed({"ري##ثك", "ءاـــم", "ـه", "a#b"}), "a#b هـ ماء كثير");
}

TEST(Pdf, ReadsRightToLeftColumnsFromTheRight) {
  PrintedPage page;
  const auto add = [&](const std::string& words, float left, float right, float baseline) {
    PageLine line{{left, right, baseline, {10}}, words};
    line.drawn = page.lines.size();
    line.right_to_left = true;
    page.lines.push_back(line);
  };
  add("T", 200, 400, 0);
  for (int row = 1; row <= 3; ++row) {
    add(fmt::format("Left{}", row), 50, 280, 20.0F * row);
    add(fmt::format("Right{}", row), 320, 550, 20.0F * row);
  }
  order_lines(page);
  std::string order;
  for (const PageLine& line : page.lines) order += line.text;
  EXPECT_EQ(order, "TRight1Right2Right3Left1Left2Left3");
}

TEST(Pdf, NamesWhatIsWrongWithAFile) {
  EXPECT_THAT(refusal(make_pdf({{}, {}}), "a.pdf"), HasSubstr("a PDF without text"));
  const std::string key = "(" + repeat("k", 32) + ")";
  const std::string lock =
      "/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>";
  EXPECT_THAT(refusal(make_pdf({{{100, "Secret."}}}, {.trailer = lock}), "a.pdf"),
              HasSubstr("an encrypted PDF"));
  EXPECT_THAT(refusal("%PDF-1.4\ncut short", "a.pdf"), HasSubstr("damaged"));
  EXPECT_THAT(refusal("", "a.pdf"), HasSubstr("empty"));
}

TEST(Pdf, AFileNameIsOnlyAName) {
  const Sandbox sandbox;
  sandbox.write("-v $(touch x);.pdf", make_pdf({{{300, "The water fell."}}}));
  EXPECT_THAT(sandbox.run("zubda extract -- '-v $(touch x);.pdf'").out,
              HasSubstr("The water fell."));
  EXPECT_FALSE(std::filesystem::exists(sandbox.path("x")));
}

/// With a PATH that holds nothing but what the test puts there.
class Pdftotext : public testing::Test {
 protected:
  Pdftotext() { setenv("PATH", sandbox_.path("").c_str(), 1); }
  ~Pdftotext() override { setenv("PATH", path_.c_str(), 1); }

  void install(const std::string& script) const {
    std::filesystem::permissions(sandbox_.write("pdftotext", "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
  }

 private:
  Sandbox sandbox_;
  std::string path_ = std::getenv("PATH");
};

TEST_F(Pdftotext, IsMissing) {
  EXPECT_THAT(refusal("%PDF-", "a.pdf"), HasSubstr("install poppler-utils"));
}

TEST_F(Pdftotext, Crashes) {
  install("kill -9 $$");
  EXPECT_THAT(refusal("%PDF-", "a.pdf"), HasSubstr("crashed"));
}

TEST_F(Pdftotext, TakesTooLong) {
  install("exec /bin/sleep 600");
  EXPECT_THAT([] { read_pdf("%PDF-", {.time_limit = 1s}); },
              testing::ThrowsMessage<Error>(HasSubstr("limit of 1 s")));
}

constexpr ProcessLimits ample{60s, 16 << 20};

TEST(Process, PassesMoreThanAPipeHoldsBothWays) {
  const std::string input = repeat("0123456789", 300'000);
  const ProcessResult result = run_process({"cat"}, input, ample);
  EXPECT_TRUE(result.succeeded());
  EXPECT_TRUE(result.output == input);
}

TEST(Process, PassesArgumentsAsTheyAre) {
  EXPECT_EQ(run_process({"printf", "%s|", "a b", "$HOME;*"}, "", ample).output, "a b|$HOME;*|");
}

TEST(Process, ReportsAProgramThatFailsWithoutReading) {
  const ProcessResult result = run_process({"sh", "-c", "echo first >&2; echo last >&2; exit 3"},
                                           std::string(4 << 20, 'x'), ample);
  EXPECT_EQ(result.end, End::exited);
  EXPECT_EQ(result.status, 3);
  EXPECT_EQ(result.last_error_line(), "last");
}

TEST(Process, StopsAProgramAtItsLimits) {
  EXPECT_EQ(run_process({"yes"}, "", {60s, 1000}).end, End::too_much_output);
  EXPECT_EQ(run_process({"sh", "-c", "exec sleep 600 <&- >&- 2>&-"}, "", {50ms, 1000}).end,
            End::timed_out);
  EXPECT_EQ(run_process({"zubda-no-such-program"}, "", ample).end, End::not_installed);
}

}  // namespace
}  // namespace zubda::test
