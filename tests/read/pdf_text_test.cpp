// Nothing that a PDF says is lost or changed.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/unicode.hpp"
#include "read/samples.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Page = std::vector<Printed>;

Document read_pages(const std::vector<Page>& pages, const PdfExtras& extras = {}) {
  return read_bytes(make_pdf(pages, extras), "report.pdf");
}

Document read_drawn(const Strings& pages, const PdfExtras& extras = {}) {
  return read_bytes(draw_pdf(pages, extras), "report.pdf");
}

const Page clinic{{100, "The valley clinic tested a new sleep programme on ninety nurses who"},
                  {124, "work at night. Those who followed it slept forty minutes longer and"},
                  {148, "made fewer errors on the ward. The gain was still there after six"},
                  {172, "months."}};
const std::string clinic_text =
    "The valley clinic tested a new sleep programme on ninety nurses who work at night. Those who "
    "followed it slept forty minutes longer and made fewer errors on the ward. The gain was still "
    "there after six months.";

/// Some body text that no other page has, and then the lines.
Page with_text(char name, Page lines) {
  for (int row = 0; row < 4; ++row) {
    lines.push_back({200 + 12 * row, fmt::format("Harbour {0}{1} has a wall of stone, and a light "
                                                 "at the end of its pier {0}{1}.",
                                                 name, static_cast<char>('a' + row))});
  }
  return lines;
}

TEST(PdfText, LeavesOutLineNumbersInEitherMargin) {
  for (const int left : {50, 420}) {
    Page page = clinic;
    for (int row = 0; row < 4; ++row)
      page.push_back({100 + 24 * row, std::to_string(row + 8), 10, left});
    EXPECT_EQ(read_pages({page}).text, clinic_text) << left;
  }
}

TEST(PdfText, KeepsTheNumbersOfATableThatCountsItsRows) {
  EXPECT_THAT(outline(read_pages({{{100, "1"},
                                   {100, "Leeds", 10, 120},
                                   {100, "40", 10, 220},
                                   {112, "2"},
                                   {112, "York", 10, 120},
                                   {112, "25", 10, 220},
                                   {124, "3"},
                                   {124, "Hull", 10, 120},
                                   {124, "12", 10, 220}}})),
              ElementsAre("| 1 | Leeds | 40", "| 2 | York | 25", "| 3 | Hull | 12"));
}

TEST(PdfText, LeavesOutADiagonalWatermarkOfAnySize) {
  for (const int size : {10, 40}) {
    const std::string stamp =
        fmt::format("BT /F1 {} Tf 0.8 0.6 -0.6 0.8 90 610 Tm (CONFIDENTIAL 2024) Tj ET\n", size);
    EXPECT_EQ(read_drawn({stamp + page_content(clinic)}).text, clinic_text);
    const PdfExtras form{.resources = "/XObject<</Stamp 5 0 R>>",
                         .objects = {pdf_stream(stamp, "/Subtype/Form/BBox[0 0 612 792]")}};
    EXPECT_EQ(read_drawn({page_content(clinic) + "/Stamp Do"}, form).text, clinic_text);
  }
}

TEST(PdfText, LeavesOutAWatermarkWhoseStreamThePagesShare) {
  const std::string stamp = "BT /F1 40 Tf 0.8 0.6 -0.6 0.8 90 610 Tm (COPY) Tj ET";
  std::string pdf = draw_pdf({page_content({{100, "It rose."}}), page_content({{200, "It fell."}})},
                             {.objects = {pdf_stream(stamp)}});
  // In as many bytes, so that the objects stay where the table says.
  for (const int content : {3, 5}) {
    const std::string page = fmt::format("/Type/Page/Parent 2 0 R/Contents {} 0 R>>", content);
    const std::string shared = fmt::format("/Parent 2 0 R/Contents[7 0 R {} 0 R]   >>", content);
    pdf.replace(pdf.find(page), page.size(), shared);
  }
  EXPECT_THAT(outline(read_bytes(pdf, "a.pdf")), ElementsAre("It rose.", "It fell."));
}

TEST(PdfText, KeepsALevelStampOutOfTheSentences) {
  Page page = clinic;
  page.push_back({150, "DRAFT", 60, 120});
  EXPECT_THAT(outline(read_pages({page})), testing::UnorderedElementsAre(clinic_text, "DRAFT"));
}

TEST(PdfText, TellsLooseKerningFromSpaces) {
  EXPECT_EQ(
      read_drawn({"BT /F1 10 Tf 72 700 Td [(The wa) -120 (ll is 1) -120 (2 m high.)] TJ ET"}).text,
      "The wall is 1 2 m high.");
  EXPECT_EQ(read_drawn({"BT /F1 10 Tf 2 Tc 72 700 Td (FLOOD REPORT) Tj ET"}).text, "FLOOD REPORT");
}

TEST(PdfText, ReadsPagesAndTextThatAreTurned) {
  for (const int degrees : {90, 180, 270})
    EXPECT_EQ(read_pages({clinic}, {.pages = fmt::format("/Rotate {}", degrees)}).text,
              clinic_text);
  EXPECT_EQ(read_drawn({"0 1 -1 0 792 0 cm " + page_content(clinic)}).text, clinic_text);
}

TEST(PdfText, KeepsANumberThatWrapsOntoALineOfItsOwn) {
  const Printed line{100,
                     "The council said that the number of families without a home had risen to"};
  for (const std::string number : {"1200.", "12.", "1."}) {
    EXPECT_THAT(read_pages({{line, {112, number}}}).text, testing::EndsWith("risen to " + number));
    EXPECT_THAT(read_pages({{line}, {{60, number}}}).text, testing::EndsWith("risen to " + number));
  }
}

TEST(PdfText, KeepsSignsAndDatesThatLookLikeListMarkers) {
  EXPECT_EQ(read_pages({{{100, "- 20 degrees is the record."}}}).text,
            "- 20 degrees is the record.");
  EXPECT_EQ(read_pages({{{100, "3. Oktober ist ein Feiertag."}}}).text,
            "3. Oktober ist ein Feiertag.");
}

TEST(PdfText, WritesRaisedAndLoweredDigitsApartFromTheirNumber) {
  const auto script = [](int rise) {
    return read_drawn({fmt::format("BT /F1 10 Tf 72 700 Td (It holds 10) Tj /F1 6 Tf {} Ts (5) Tj "
                                   "/F1 10 Tf 0 Ts ( cells.) Tj ET",
                                   rise)})
        .text;
  };
  EXPECT_EQ(script(4), "It holds 10⁵ cells.");
  EXPECT_EQ(script(-2), "It holds 10₅ cells.");
}

TEST(PdfText, KeepsFirstLinesThatDifferOnlyInTheirFigures) {
  const std::string text =
      read_pages({with_text('a', {{40, "The dose for group 1 is 5 mg a day."}}),
                  with_text('b', {{40, "The dose for group 2 is 50 mg a day."}}),
                  with_text('c', {{40, "Group 3 gets 5 mg"}}),
                  with_text('d', {{40, "Group 4 gets 50 mg"}})})
          .text;
  for (const char* dose : {"1 is 5 mg", "2 is 50 mg", "3 gets 5 mg", "4 gets 50 mg"})
    EXPECT_THAT(text, HasSubstr(dose));
}

TEST(PdfText, KeepsTheTitlesOfSlides) {
  std::vector<Page> slides;
  for (const char name : {'a', 'b', 'c', 'd'})
    slides.push_back(with_text(name, {{40, "Results", 24}}));
  slides.push_back(with_text('e', {{40, "We will close the Leeds plant", 24}}));
  EXPECT_THAT(read_pages(slides).text,
              testing::AllOf(HasSubstr("Results"), HasSubstr("close the Leeds plant")));
}

TEST(PdfText, KeepsALineWithDotsThatIsNoEntryOfContents) {
  EXPECT_THAT(read_pages({{{100, "Total amount due ............ $4,500 by 1 March."}}}).text,
              testing::ContainsRegex("Total amount due.* \\$4,500 by 1 March"));
}

TEST(PdfText, KeepsSmallTypeThatNothingRefersTo) {
  EXPECT_THAT(read_pages({with_text('a', {{700, "25 people were taken to hospital.", 8}})}).text,
              HasSubstr("25 people"));
}

TEST(PdfText, ReadsOnlyWhatIsInsideTheCropBox) {
  Page page = clinic;
  page.push_back({600, "This proof note is never seen."});
  EXPECT_EQ(read_pages({page}, {.pages = "/CropBox[50 500 550 760]"}).text, clinic_text);
}

TEST(PdfText, ReadsVerticalJapaneseFromTheRight) {
  const std::u32string text = U"町の図書館は来月から夜九時まで開館する。";
  constexpr int column = 12;
  std::string content;
  for (int at = 0; at < std::ssize(text); ++at) {
    content += fmt::format("BT /F4 12 Tf {} {} Td <{:04X}> Tj ET\n", 500 - 20 * (at / column),
                           700 - 12 * (at % column), static_cast<unsigned>(text[at]));
  }
  EXPECT_EQ(read_drawn({content}).text, to_utf8(text));
}

TEST(PdfText, ReadsTextThatIsPrintedTwiceOnce) {
  EXPECT_EQ(read_drawn({page_content(clinic) + "1 0 0 1 0.3 0 cm " + page_content(clinic)}).text,
            clinic_text);
}

TEST(PdfText, NamesThePagesWithoutTextButNotBlankOnes) {
  const std::string text = page_content(clinic);
  const std::string box = "72 72 400 600 re S";
  EXPECT_THAT(read_drawn({text, box, box, "", box}).warnings,
              ElementsAre(HasSubstr("pages 2-3, 5 were not read")));
  EXPECT_THAT(read_drawn({text, ""}).warnings, IsEmpty());
}

TEST(PdfText, ReadsALongFileInOrder) {
  std::vector<Page> pages;
  std::string text;
  for (int number = 0; number < 40; ++number) {
    const std::string sentence = fmt::format("Gauge {} read {} feet.", number * 7, number * number);
    pages.push_back({{300, sentence}});
    text += (number == 0 ? "" : " ") + sentence;
  }
  const Document document = read_pages(pages);
  EXPECT_EQ(unwrap(document.text), text);
  ASSERT_EQ(document.page_starts.size(), 40);
  EXPECT_THAT(document.text.substr(document.page_starts[39]), testing::StartsWith("Gauge 273 "));
}

RC_GTEST_PROP(PdfText, DigitsSignsAndSymbolsComeOutAsTheyWentIn, ()) {
  // As the PDF has each, and as it reads.
  const std::vector<std::pair<std::string, std::string>> tokens{
      {"the", "the"},     {"dose", "dose"},     {"measured", "measured"},
      {"1", "1"},         {"2.", "2."},         {"25", "25"},
      {"1200", "1200"},   {"4,500", "4,500"},   {"0.05", "0.05"},
      {"-20", "-20"},     {"-", "-"},           {"*", "*"},
      {"+3", "+3"},       {"70\\2615", "70±5"}, {"\\265g", "µg"},
      {"\\260C", "°C"},   {"2/3", "2/3"},       {"\\275", "½"},
      {"<5%", "<5%"},     {"R&D", "R&D"},       {"$", "$"},
      {"\\20012", "€12"}, {"(63)", "(63)"},     {"10\\22612", "10–12"},
      {"\\327", "×"}};
  const auto chosen = *rc::gen::container<std::vector<std::pair<std::string, std::string>>>(
      rc::gen::elementOf(tokens));
  const auto width = *rc::gen::inRange<std::size_t>(30, 80);
  const auto lines_a_page = *rc::gen::inRange<std::size_t>(2, 6);
  // Courier makes the width of a line a count of its characters.
  std::string expected = "The reading was";
  std::size_t used = expected.size();
  std::vector<Page> pages{{{300, expected, 10, 72, 2}}};
  const auto add = [&](const std::string& drawn, const std::string& read) {
    expected += " " + read;
    used += 1 + count_chars(read);
    if (used <= width) {
      pages.back().back().text += " " + drawn;
      return;
    }
    used = count_chars(read);
    if (pages.back().size() == lines_a_page) pages.emplace_back();
    pages.back().push_back({300 + 12 * static_cast<int>(pages.back().size()), drawn, 10, 72, 2});
  };
  for (const auto& [drawn, read] : chosen) add(drawn, read);
  add("today.", "today.");
  RC_ASSERT(unwrap(read_pages(pages).text) == expected);
}

}  // namespace
}  // namespace zubda::test
