#include "read/decode.hpp"
#include "read/pdf/ligatures.hpp"
#include "read/pdf/lines.hpp"
#include "target.hpp"

// The steps before and after pdftotext, which is a process of its own.
void zubda::fuzz::exercise(const std::string& bytes) {
  if (bytes.starts_with("%PDF")) {
    std::string updated = bytes;
    reverse_ligatures(updated);
    require(updated.starts_with(bytes), "an update only appends");
  } else {
    PdfText text = parse_pdf_lines(repair_utf8(bytes));
    drop_page_furniture(text);
    order_right_to_left_columns(text);
    check(join_pdf_lines(text));
  }
}
