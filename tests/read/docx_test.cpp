#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "read/markup_samples.hpp"

namespace zubda::test::markup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Docx, ReadsStylesInAnyLanguageRunsAndLists) {
  const Document report = docx(
      paragraph(run("Flood report"), style("Titel")) + paragraph(run("Causes 1"), style("V1")) +
          paragraph(run("Causes"), style("Eigen")) +
          paragraph(run("The ri") + run("ver ") + run("rose", "<w:b/>") +
                        run(" by ", "<w:b w:val='0'/>") + run("two", "<w:rStyle w:val='Stark'/>") +
                        "<w:r><w:tab/></w:r>" + run("secret ", "<w:vanish/>") +
                        run("metres &amp; more."),
                    "<w:rPr><w:b/></w:rPr>" + style("Loop")) +
          paragraph("") + paragraph(run("Sandbags"), "<w:numPr><w:numId w:val='3'/></w:numPr>") +
          "<w:tbl><w:tr><w:tc>" + paragraph(run("Depth")) + "</w:tc></w:tr></w:tbl>",
      R"(<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
         <w:style w:styleId="V1"><w:name w:val="toc 1"/></w:style>
         <w:style w:styleId="U1"><w:name w:val="heading 1"/></w:style>
         <w:style w:styleId="Eigen"><w:basedOn w:val="U1"/></w:style>
         <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
         <w:style w:styleId="Stark"><w:rPr><w:bCs/></w:rPr></w:style>)");
  EXPECT_THAT(outline(report),
              ElementsAre("T Flood report", "H Causes", "The river rose by two metres & more.",
                          "- Sandbags", "- Depth"));
  EXPECT_THAT(emphasized(report), ElementsAre("rose", "two"));
}

TEST(Docx, AcceptsTrackedChanges) {
  const Document report = docx(
      paragraph(run("It cost ") + "<w:del><w:r><w:delText>five</w:delText></w:r></w:del><w:ins>" +
                    run("six") + "</w:ins><w:moveFrom>" + run(" in all") + "</w:moveFrom>",
                "<w:rPr><w:del/></w:rPr>") +
      paragraph(run(" million", "<w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>") + "<w:moveTo>" +
                    run(" in all.") + "</w:moveTo><w:r><w:instrText>PAGE</w:instrText></w:r>",
                "<w:pPrChange><w:pPr>" + style("Heading1") + "</w:pPr></w:pPrChange>"));
  EXPECT_THAT(outline(report), ElementsAre("It cost six million in all."));
  EXPECT_THAT(report.emphasis, testing::IsEmpty());
}

TEST(Docx, ReadsATextBoxOnceAndOutsideItsSentence) {
  const std::string box = "<w:txbxContent>" + paragraph(run(second)) + "</w:txbxContent>";
  EXPECT_THAT(
      outline(docx(paragraph(run("It rained ") + "<w:r><mc:AlternateContent><mc:Choice>" + box +
                             "</mc:Choice><mc:Fallback>" + box +
                             "</mc:Fallback></mc:AlternateContent></w:r>" + run("all day.")))),
      ElementsAre("It rained all day.", second));
}

TEST(Docx, FindsTheMainPartUnderAnotherName) {
  const std::string bytes =
      make_zip({{"_rels/.rels",
                 "<R><Relationship Type='r/officeDocument' Target='/word/document2.xml'/></R>"},
                {"word/document2.xml",
                 word_part("document", "<w:body>" + paragraph(run(first)) + "</w:body>")}});
  EXPECT_EQ(read_bytes(bytes, "a.docx").text, first);
}

TEST(Docx, NamesWhatIsWrongWithAFile) {
  const std::string whole = make_docx(paragraph(run(first)));
  EXPECT_THAT(refusal(whole.substr(0, whole.size() / 2), "a.docx"), HasSubstr("cut short"));
  EXPECT_THAT(refusal(make_docx("<w:p>"), "a.docx"), HasSubstr("malformed"));
  EXPECT_THAT(refusal(make_zip({{"content.xml", "<a/>"}}), "a.docx"),
              HasSubstr("a ZIP archive, not a document"));
  EXPECT_THAT(refusal(make_docx(repeat("<w:sdt>", 2000)), "a.docx"), HasSubstr("1000 levels"));
}

TEST(Docx, RefusesToUnzipPastTheLimitOrTheStatedSize) {
  const auto stating = [](std::string_view size) {
    std::string bytes = make_docx(repeat(paragraph(run(first)), 100));
    // The unpacked size, in the part's own header and in the directory.
    return bytes.replace(22, 4, size).replace(bytes.find("PK\1\2") + 24, 4, size);
  };
  EXPECT_THAT(refusal(stating("\1\1\1\x21"), "a.docx"), HasSubstr("512 MiB"));
  EXPECT_THAT(refusal(stating({"\1\1\0\0", 4}), "a.docx"), HasSubstr("damaged"));
}

std::string symbol(const std::string& font, const std::string& code) {
  return "<w:r><w:sym w:font='" + font + "' w:char='" + code + "'/></w:r>";
}

TEST(Docx, ReadsTheSignsOfSymbolFonts) {
  const Document report =
      docx(paragraph(run("25 ") + symbol("Symbol", "F06D") + run("g, ") + symbol("Symbol", "002D") +
                     run("20, 70") + run("\uF0B1", "<w:rFonts w:ascii='Symbol'/>") + run("5, ") +
                     run("a", "<w:rFonts w:ascii='Symbol'/>") + symbol("Wingdings", "F0FC") +
                     symbol("Arial", "2264")));
  EXPECT_EQ(report.text, "25 μg, −20, 70±5, α✓≤");
  EXPECT_THAT(report.warnings, testing::IsEmpty());
  const Document unknown = docx(paragraph(run("1") + symbol("Private", "F041") + run("2")));
  EXPECT_EQ(unknown.text, "1\uFFFD2");
  EXPECT_THAT(unknown.warnings, ElementsAre(HasSubstr("symbol font")));
}

TEST(Docx, WritesEquationsOnOneLine) {
  const auto in = [](const std::string& name, const std::string& text) {
    return fmt::format("<{0}><r><t>{1}</t></r></{0}>", name, text);
  };
  const std::vector<std::pair<std::string, std::string>> formulas{
      {"<r><t>1</t></r><f>" + in("num", "2") + in("den", "3") + "</f>", "1 2/3"},
      {"<sSup>" + in("e", "10") + in("sup", "5") + "</sSup>", "10⁵"},
      {"<rad><deg/>" + in("e", "x+1") + "</rad>", "√(x+1)"},
      {"<d><dPr><begChr val='['/></dPr>" + in("e", "1") + in("e", "2") + "</d>", "[1|2)"},
      {"<nary><naryPr><chr val='∑'/></naryPr>" + in("sub", "i=1") + in("sup", "n") + in("e", "i") +
           "</nary>",
       "∑_(i=1)^n i"}};
  for (const auto& [written, shown] : formulas)
    EXPECT_EQ(docx(paragraph(run("So ") + "<oMath>" + written + "</oMath>" + run("."))).text,
              "So " + shown + ".");
}

TEST(Docx, ReadsOnlyTheResultOfNestedFields) {
  const auto mark = [](const std::string& type) {
    return "<w:r><w:fldChar w:fldCharType='" + type + "'/></w:r>";
  };
  const auto field = [&](const std::string& code, const std::string& result) {
    return mark("begin") + code + mark("separate") + result + mark("end");
  };
  EXPECT_EQ(docx(paragraph(run("Dear ") + field(field("", run("F")), field("", run("Ms"))) +
                           run(" Lee.")) +
                 paragraph(mark("begin") + run(first)))
                .text,
            "Dear Ms Lee.\n\n" + first);
}

TEST(Docx, ReadsAFallbackIfTheChoiceHasNoText) {
  EXPECT_EQ(
      docx(paragraph(
               run("Well done ") +
               "<w:r><mc:AlternateContent><mc:Choice><symEx char='1F600'/>"
               "</mc:Choice><mc:Fallback><w:t>😀</w:t></mc:Fallback></mc:AlternateContent></w:r>"))
          .text,
      "Well done 😀");
}

TEST(Docx, FollowsItsLinksToStylesAndEmbeddedFiles) {
  const std::string body =
      paragraph(run("Flood"), style("a")) +
      "<w:altChunk id='1'/><w:altChunk id='2'/><w:altChunk id='3'/><w:altChunk id='4'/>";
  const Document report = read_bytes(
      make_zip({{"word/document.xml", word_part("document", "<w:body>" + body + "</w:body>")},
                {"word/_rels/document.xml.rels",
                 "<R><Relationship Type='r/styles' Target='s2.xml'/><Relationship Id='1' "
                 "Target='a.html'/>"
                 "<Relationship Id='2' Target='/b.docx'/><Relationship Id='3' Target='../c.txt'/>"
                 "<Relationship Id='4' Target='d.rtf'/></R>"},
                {"word/s2.xml",
                 word_part("styles", "<w:style w:styleId='a'><w:name w:val='Title'/></w:style>")},
                {"word/a.html", "<p>" + first},
                {"b.docx", make_docx(paragraph(run(second)))},
                {"c.txt", aside},
                {"word/d.rtf", "{\\rtf1 Lost.}"}}),
      "a.docx");
  EXPECT_THAT(outline(report), ElementsAre("T Flood", first, second, aside));
  EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("RTF")));
}

TEST(Docx, KeepsLevelsRowsAndCode) {
  const auto row = [](const Strings& cells) {
    std::string xml;
    for (const std::string& cell : cells) xml += "<w:tc>" + paragraph(run(cell)) + "</w:tc>";
    return "<w:tr>" + xml + "</w:tr>";
  };
  const Document report = docx(
      paragraph(run(first)) + paragraph(run("Costs"), style("Heading2")) + "<w:tbl>" +
      row({"Item", "", "2024"}) + row({"Roads", "", "47"}) + "</w:tbl><w:tbl>" +
      row({"Note", second}) + "</w:tbl>" + paragraph(run("Steps"), "<w:outlineLvl w:val='2'/>") +
      paragraph(run("if a:"), style("Code")) + paragraph(run("  b()"), style("Code")));
  EXPECT_THAT(outline(report),
              ElementsAre(first, "H Costs", "= Item | 2024", "| Roads | 47", "- Note",
                          "- " + second, "H Steps", "C ```\nif a:\n  b()\n```"));
  EXPECT_THAT(heading_levels(report), ElementsAre(2, 3));
}

}  // namespace
}  // namespace zubda::test::markup
