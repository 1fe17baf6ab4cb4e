#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "read/markup_samples.hpp"

namespace zubda::test::markup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Document odt(const std::string& bytes) { return read_bytes(bytes, "report.odt"); }

TEST(Odt, ReadsStylesListsTablesAndCode) {
  const Document report = odt(make_odt(
      "<p style-name='P1'>Flood</p><table-of-content><p>Causes 1</p></table-of-content>"
      "<h outline-level='2'>Causes</h><p>It <span style-name='T1'>rose</span><s c='2'/>by<tab/>two"
      "<span style-name='T2'>0</span>.</p><list><list-item><p>Sandbags</p></list-item></list>"
      "<table><table-header-rows><table-row><table-cell><p>Item</p></"
      "table-cell><table-cell><p>State</p>"
      "</table-cell></table-row></table-header-rows><table-row><covered-table-cell/"
      "><table-cell><p>shut</p>"
      "</table-cell></table-row></table><p style-name='Preformatted_20_Text'>if a:</p>"
      "<p style-name='Preformatted_20_Text'><s c='2'/>b()</p>",
      "<style name='P1' family='paragraph' parent-style-name='Title'/>"
      "<style name='T1' family='text'><text-properties font-weight-complex='bold'/></style>"
      "<style name='T2' family='text'><text-properties text-line-through-style='solid'/></style>",
      {{"styles.xml",
        "<styles><style name='Title' family='paragraph'/><master-styles><p>Page "
        "1</p></master-styles></styles>"}}));
  EXPECT_THAT(outline(report),
              ElementsAre("T Flood", "H Causes", "It rose by two.", "- Sandbags", "= Item | State",
                          "| | shut", "C ```\nif a:\n  b()\n```"));
  EXPECT_THAT(heading_levels(report), ElementsAre(2));
  EXPECT_THAT(emphasized(report), ElementsAre("rose"));
}

TEST(Odt, KeepsNotesCommentsAndBoxesOutOfTheirSentence) {
  const std::string other = "<p>" + aside + "</p>";
  EXPECT_THAT(
      outline(odt(make_odt(
          "<tracked-changes><deletion>" + other + "</deletion></tracked-changes><p>It <note>" +
          other + "</note>rained <annotation>" + other + "</annotation>all <frame><text-box><p>" +
          second + "</p></text-box><title>A box</title></frame>day.</p>"))),
      ElementsAre("It rained all day.", second));
}

TEST(Odt, ReadsAFormulaFromItsObject) {
  EXPECT_EQ(odt(make_odt("<p>It needs <frame><object href='./Object "
                         "1'/><image><p/></image></frame> of them.</p>",
                         "",
                         {{"Object 1/content.xml",
                           "<!DOCTYPE math PUBLIC 'a' "
                           "'math.dtd'><math><mfrac><mn>2</mn><mn>3</mn></mfrac></math>"}}))
                .text,
            "It needs 2/3 of them.");
}

TEST(Odt, RefusesAnEncryptedFile) {
  EXPECT_THAT(refusal(make_odt("", "", {{"META-INF/manifest.xml", "<manifest:encryption-data/>"}}),
                      "a.odt"),
              HasSubstr("password"));
}

}  // namespace
}  // namespace zubda::test::markup
