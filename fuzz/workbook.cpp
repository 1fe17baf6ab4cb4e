#include "pack.hpp"
#include "table.hpp"

namespace {

/// With this XML as its list of sheets, its shared strings and each sheet.
std::string excel_workbook(const std::string& xml) {
  return zubda::fuzz::pack(
      {{"_rels/.rels", R"(<a><Relationship Type="/officeDocument" Target="xl/workbook.xml"/></a>)"},
       {"xl/_rels/workbook.xml.rels",
        R"(<a><Relationship Id="1" Type="/sharedStrings" Target="workbook.xml"/></a>)"},
       {"xl/workbook.xml", xml}});
}

}  // namespace

void zubda::fuzz::exercise(const std::string& bytes) {
  if (bytes.starts_with("PK")) return check(read_post_table_from_bytes(bytes, "input"));
  const bool is_excel = bytes.starts_with("<workbook");
  check(
      read_post_table_from_bytes(is_excel ? excel_workbook(bytes) : pack({{"content.xml", bytes}}),
                                 "input", {.format = is_excel ? "xlsx" : "ods"}));
}
