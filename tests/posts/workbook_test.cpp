#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "posts/tables.hpp"
#include "read/samples.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Worksheet {
  /// Those of its <sheet> tag.
  std::string attributes;
  std::string rows;
};

std::string make_xlsx(const std::vector<Worksheet>& sheets, const std::string& strings = "") {
  const auto link = [](std::string_view id, std::string_view type, std::string_view target) {
    return fmt::format(R"(<Relationship Id="{}" Type="http://a/{}" Target="{}"/>)", id, type,
                       target);
  };
  std::vector<std::pair<std::string, std::string>> parts;
  std::string listed;
  std::string links = link("s", "sharedStrings", "strings.xml");
  for (const Worksheet& sheet : sheets) {
    const std::string id = std::to_string(parts.size());
    listed += fmt::format(R"(<sheet {} r:id="{}"/>)", sheet.attributes, id);
    links += link(id, "worksheet", "/xl/" + id + ".xml");
    parts.emplace_back("xl/" + id + ".xml",
                       "<worksheet><sheetData>" + sheet.rows + "</sheetData></worksheet>");
  }
  parts.insert(parts.end(),
               {{"_rels/.rels", "<Relationships>" + link("w", "officeDocument", "xl/workbook.xml") +
                                    "</Relationships>"},
                {"xl/workbook.xml",
                 R"(<workbook xmlns:r="urn:r"><sheets>)" + listed + "</sheets></workbook>"},
                {"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"},
                {"xl/strings.xml", "<sst>" + strings + "</sst>"}});
  return make_zip(parts);
}

std::string xlsx_row(const Strings& cells) {
  std::string row = "<row>";
  for (const std::string& cell : cells)
    row += R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
  return row + "</row>";
}

std::string make_ods(const std::string& tables, const std::string& styles = "") {
  return make_zip(
      {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
       {"content.xml", "<document-content>" + styles + tables + "</document-content>"}});
}

std::string ods_row(const Strings& cells, std::string_view attributes = "") {
  std::string row = fmt::format("<table-row {}>", attributes);
  for (const std::string& cell : cells) row += "<table-cell><p>" + cell + "</p></table-cell>";
  return row + "</table-row>";
}

TEST(Workbook, ReadsEachKindOfExcelCell) {
  const std::string workbook =
      make_xlsx({{R"(name="A")", R"(<row r="1"><c r="A1" t="s"><v>0</v></c></row>
        <row r="3"><c r="B3" t="s"><v>1</v></c><c r="AA3" t="s"><v>2</v></c></row>
        <row r="4"><c r="B4" t="s"><v>3</v></c><c r="AA4"><v>1.2E3</v></c></row>
        <row r="6"><c r="B6" t="str"><f>A1</f><v>Dry</v></c><c r="AA6" t="e"><v>#N/A</v></c></row>
        <row r="7"><c r="B7" t="s"><v>4</v></c></row><row r="900"><c r="B900" s="1"/></row>)"}},
                R"(<si><t>Posts of May</t></si><si><t>Text</t></si><si><t>Retweets</t></si>
         <si><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>5</t></r>
         <r><t> t_x000A_a_x005F_x0041_ _xD83D__xDE00_</t></r></si>
         <si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>)");
  for (const std::string name : {"t.xlsx", "standard input"}) {
    EXPECT_THAT(rows_of(workbook, name),
                ElementsAre("10⁵ t\na_x0041_ 😀|1200|", "||", "Dry||", "東京||"));
  }
}

TEST(Workbook, ReadsEachKindOfOpenDocumentCell) {
  const std::string workbook =
      make_ods(R"(<table name="A">)" + ods_row({"id", "kind", "text", "retweets"}) +
                   R"(<table-row number-rows-repeated="2"><table-cell number-columns-repeated="2"/>
          <table-cell><annotation><p>Check this</p></annotation><p>10<span style-name="T1">5</span><s c="2"/>t</p><p>7</p></table-cell>
          <table-cell value-type="float" value="1234"><p>1.2K</p></table-cell>
          <table-cell number-columns-repeated="16380"/></table-row>)" +
                   ods_row({""}, R"(number-rows-repeated="1048573")") + "</table>",
               R"(<style name="T1"><text-properties text-position="super 58%"/></style>)");
  EXPECT_THAT(rows_of(workbook, "t.ods"), ElementsAre("10⁵  t\n7|1234|", "10⁵  t\n7|1234|"));
}

TEST(Workbook, ChoosesTheSheet) {
  const std::string prose = "The room was clean and the staff were kind.";
  const std::string workbook =
      make_xlsx({{R"(name="2")", xlsx_row({"Exported in May"})},
                 {R"(name="Q&amp;A")", xlsx_row({"Hotel", "Said"}) + xlsx_row({"Palm Inn", prose})},
                 {R"(name="Old" state="hidden")", xlsx_row({"text"}) + xlsx_row({prose + prose})}});
  EXPECT_THAT(texts_of(workbook, "t.xlsx"), ElementsAre(prose));
  EXPECT_THAT(warnings_of(workbook, "t.xlsx"),
              testing::Contains(R"(t.xlsx: only sheet "Q&A" is read; --sheet names another: "2")"));
  EXPECT_THAT(texts_of(workbook, "t.xlsx", {.sheet = "q&a"}), ElementsAre(prose));
  EXPECT_THAT(texts_of(workbook, "t.xlsx", {.sheet = "2"}), ElementsAre("Exported in May"));
  EXPECT_THAT(texts_of(workbook, "t.xlsx", {.sheet = "3"}), ElementsAre(prose + prose));
  EXPECT_THAT(texts_of(workbook, "t.xlsx", {.column = "hotel"}), ElementsAre("Palm Inn"));
  EXPECT_THAT(error_of(workbook, "t.xlsx", {.sheet = "New"}),
              HasSubstr(R"(found "2", "Q&A", "Old")"));
}

TEST(Workbook, ReadsPastTheRowsThatItIsJudgedBy) {
  std::string rows = xlsx_row({"text", "retweets"});
  Strings expected;
  for (int row = 0; row < 450; ++row) {
    rows += xlsx_row({fmt::format("Gate {}", row), std::to_string(row)});
    expected.push_back(fmt::format("Gate {0}|{0}|", row));
  }
  EXPECT_EQ(rows_of(make_xlsx({{R"(name="A")", rows}}), "t.xlsx"), expected);
}

TEST(Workbook, NamesWhatIsWrong) {
  const auto error_in = [](const std::string& rows) {
    return error_of(make_xlsx({{R"(name="A")", rows}}), "t.xlsx");
  };
  EXPECT_THAT(error_in(R"(<row><c t="s"><v>7</v></c></row>)"), HasSubstr("damaged"));
  EXPECT_THAT(error_in(R"(<row><c r="ZZZZ1"><v>7</v></c></row>)"), HasSubstr("16384 columns"));
  EXPECT_THAT(error_in(xlsx_row({"text", "retweets"}) + xlsx_row({"a", "-1"})),
              HasSubstr(R"(sheet "A": row 2: "retweets")"));
  EXPECT_THAT(error_in(""), HasSubstr("there are no posts"));
  EXPECT_THAT(
      error_of(make_ods("<table>" +
                        ods_row({repeat("word ", 20'000)}, R"(number-rows-repeated="99999999")") +
                        "</table>"),
               "t.ods"),
      HasSubstr("limit"));
  EXPECT_THAT(warnings_of(make_xlsx({{R"(name="A")", xlsx_row({"text"}) + xlsx_row({"a"}) +
                                                         "<row><c><f>A2</f><v/></c></row>"}}),
                          "t.xlsx"),
              ElementsAre(HasSubstr("row 3 has a formula without a result")));
}

RC_GTEST_PROP(Workbook, KeepsDigitsSignsAndSymbols, ()) {
  const Strings pieces{"2",  "30", "−", "-", "±", "%", "<", "&",
                       "_x", "⁵",  "µ", "٣", " ", "=", "😀"};
  std::string text = "It is ";
  for (const std::string& piece : *rc::gen::container<Strings>(rc::gen::elementOf(pieces)))
    text += piece;
  const std::string xml = absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}});
  RC_ASSERT(texts_of(make_xlsx({{R"(name="A")", xlsx_row({"text"}) + xlsx_row({xml})}}), "t") ==
            Strings{text});
  RC_ASSERT(texts_of(make_ods("<table>" + ods_row({"text"}) + ods_row({xml}) + "</table>"), "t") ==
            Strings{text});
}

}  // namespace
}  // namespace zubda::test
