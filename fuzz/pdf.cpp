#include "read/pdf/bookmarks.hpp"
#include "read/pdf/objects.hpp"
#include "read/pdf/survey.hpp"
#include "read/pdf/words.hpp"
#include "target.hpp"

// The steps before and after pdftotext, which is a process of its own.
void zubda::fuzz::exercise(const std::string& bytes) {
  if (bytes.starts_with("%PDF")) {
    const PdfFile file(bytes);
    const auto& pages = file.pages();
    for (const Bookmark& bookmark : read_bookmarks(file))
      require(bookmark.page < pages.size(), "a bookmark opens a page");
    const auto surveys = survey_pages(pages);
    parse_pdf_pages(R"(<page width="612" height="792"><word "72" "90" "99" "102">word</word>)",
                    surveys);
  } else {
    auto pages = parse_pdf_pages(bytes, {});
    put_in_reading_order(pages);
    check(lay_out_pages(std::move(pages)));
  }
}
