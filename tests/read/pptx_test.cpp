#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "read/markup_samples.hpp"

namespace zubda::test::markup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string line(const std::string& text, const std::string& properties = "") {
  return "<p>" + properties + "<r><t>" + text + "</t></r></p>";
}

std::string slide(const std::string& shapes) { return "<sld>" + shapes + "</sld>"; }
std::string title(const std::string& text) { return shape("<ph type='title'/>", line(text)); }

TEST(Pptx, ReadsSlidesAsPagesWithTheirTitlesAndNotes) {
  const Document deck = read_bytes(
      make_pptx(
          {slide(shape("<ph type='ctrTitle'/>", line("Flood") + line("report"))),
           "<sld show='0'>" + title("Draft") + "</sld>",
           slide(shape("<ph idx='1'/>", line("Sandbags") + line(first, "<pPr><buNone/></pPr>")) +
                 shape("<ph type='sldNum'/>", line("3")) +
                 shape("<ph type='ftr'/>", line("Council")) +
                 shape("<cNvPr hidden='1'/>", line(aside)) + title("Plans"))},
          {{"ppt/slides/_rels/1.xml.rels",
            "<R><Relationship Type='r/notesSlide' Target='../n.xml'/>"
            "<Relationship Type='r/diagramData' Target='../d.xml'/></R>"},
           {"ppt/d.xml", "<dataModel><pt><t>" + line("Pump") + "</t></pt></dataModel>"},
           {"ppt/n.xml", "<notes>" + shape("<ph type='body'/>", line(second)) + "</notes>"}}),
      "deck.pptx");
  EXPECT_THAT(outline(deck),
              ElementsAre("T Flood report", "H Plans", "- Sandbags", first, "Pump", second));
  const std::size_t plans = deck.text.find("Plans");
  EXPECT_THAT(deck.page_starts, ElementsAre(0, plans, plans));
}

TEST(Pptx, ReadsTablesSignsAndFormulas) {
  const auto row = [](const std::string& left, const std::string& right) {
    return "<tr><tc>" + line(left) + "</tc><tc>" + line(right) + "</tc></tr>";
  };
  const std::string signs =
      "<p><r><rPr b='1'><sym typeface='Symbol'/></rPr><t>25 \uF06Dg</t></r><r><rPr "
      "strike='sngStrike'/><t>0</t></r>"
      "<r><t> in "
      "</t></r><AlternateContent><Choice><oMath><f><num><t>2</t></num><den><t>3</t></den></f></"
      "oMath></Choice>"
      "<Fallback><r><t>?</t></r></Fallback></AlternateContent></p>";
  const Document deck = read_bytes(
      make_pptx({slide("<graphicFrame><tbl><tblPr firstRow='1'/>" + row("Item", "State") +
                       row("Road", "shut") + "</tbl></graphicFrame>" + shape("", signs))}),
      "deck.pptx");
  EXPECT_THAT(outline(deck), ElementsAre("= Item | State", "| Road | shut", "25 μg in 2/3"));
  EXPECT_THAT(emphasized(deck), ElementsAre("25 μg"));
}

TEST(Pptx, SaysSoIfADeckIsAllPictures) {
  EXPECT_THAT(refusal(make_pptx({slide("<pic/>")}), "a.pptx"), HasSubstr("pictures"));
}

}  // namespace
}  // namespace zubda::test::markup
