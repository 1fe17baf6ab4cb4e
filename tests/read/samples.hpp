#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <zip.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/program.hpp"
#include "zubda/read.hpp"

namespace zubda::test {

using Strings = std::vector<std::string>;

inline std::string slice(const Document& document, Span span) {
  return document.text.substr(span.start, span.end - span.start);
}

/// Each block's text, after "T ", "H " or "- " for a title, a heading or an item, "= " or "| " for
/// a table's header or row, and "C " for code.
inline Strings outline(const Document& document) {
  const Strings labels{"", "- ", "H ", "T ", "= ", "| ", "C "};
  Strings lines;
  for (const Block& block : document.blocks)
    lines.push_back(labels[static_cast<int>(block.kind)] + slice(document, block.span));
  return lines;
}

inline Strings emphasized(const Document& document) {
  Strings texts;
  for (const Span& span : document.emphasis) texts.push_back(slice(document, span));
  return texts;
}

/// The message with which a file is refused; empty if it is read.
inline std::string refusal(std::string bytes, const std::string& name,
                           const ReadOptions& options = {}) {
  try {
    read_bytes(std::move(bytes), name, options);
    return "";
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), testing::StartsWith(name + ": "));
    EXPECT_THAT(error.what(), testing::Not(testing::HasSubstr("\n")));
    return error.what();
  }
}

inline std::string repeat(std::string_view text, std::size_t count) {
  std::string repeated;
  while (count-- > 0) repeated += text;
  return repeated;
}

inline std::string make_zip(const std::vector<std::pair<std::string, std::string>>& parts) {
  const Sandbox sandbox;
  zip_t* archive = zip_open(sandbox.path("a.zip").c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, bytes] : parts)
    zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                 0);
  zip_close(archive);
  return sandbox.read("a.zip");
}

inline std::string word_part(std::string_view root, std::string_view content) {
  return fmt::format(R"(<w:{0} xmlns:w="urn:w" xmlns:mc="urn:mc">{1}</w:{0}>)", root, content);
}

inline std::string make_docx(const std::string& body, std::string_view styles = "") {
  return make_zip({{"word/document.xml", word_part("document", "<w:body>" + body + "</w:body>")},
                   {"word/styles.xml", word_part("styles", styles)}});
}

/// A line of Helvetica (font 1), Courier (2) or bold Helvetica (3), `top` points down a letter-size
/// page. Font 4 is Japanese, and takes UTF-16.
struct Printed {
  int top;
  std::string text;
  int size = 10;
  int left = 72;
  int font = 1;
};

inline std::string page_content(const std::vector<Printed>& lines) {
  std::string content;
  for (const Printed& line : lines) {
    content += fmt::format("BT /F{} {} Tf {} {} Td ({}) Tj ET\n", line.font, line.size, line.left,
                           792 - line.top, line.text);
  }
  return content;
}

/// What a test adds to a PDF's dictionaries. Page N, from 1, is object 2N + 2, and `objects`
/// follow the last.
struct PdfExtras {
  std::string trailer{};
  std::string catalog{};
  std::string pages{};
  std::string resources{};
  Strings objects{};
};

inline std::string pdf_stream(std::string_view data, std::string_view entries = "") {
  return fmt::format("<</Length {}{}>>\nstream\n{}\nendstream", data.size(), entries, data);
}

inline std::string draw_pdf(const Strings& contents, const PdfExtras& extras = {}) {
  Strings objects{"<</Type/Catalog/Pages 2 0 R" + extras.catalog + ">>", ""};
  std::string kids;
  for (const std::string& content : contents) {
    objects.push_back(pdf_stream(content));
    objects.push_back(fmt::format("<</Type/Page/Parent 2 0 R/Contents {} 0 R>>", objects.size()));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[1] = fmt::format(
      "<</Type/Pages/Kids[{0}]/Count {1}/MediaBox[0 0 612 792]{2}/Resources<<{3}/Font<<"
      "/F1<<{4}Helvetica>>/F2<<{4}Courier>>/F3<<{4}Helvetica-Bold>>"
      "/F4<</Type/Font/Subtype/Type0/BaseFont/Mincho/Encoding/UniJIS-UCS2-H/DescendantFonts[<<"
      "/Type/Font/Subtype/CIDFontType0/BaseFont/Mincho"
      "/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]>>>>>>>>",
      kids, contents.size(), extras.pages, extras.resources,
      "/Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/");
  objects.insert(objects.end(), extras.objects.begin(), extras.objects.end());
  std::string pdf = "%PDF-1.4\n";
  std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t at = 0; at < objects.size(); ++at) {
    table += fmt::format("{:010} 00000 n \n", pdf.size());
    pdf += fmt::format("{} 0 obj\n{}\nendobj\n", at + 1, objects[at]);
  }
  return pdf + table +
         fmt::format("trailer\n<</Size {}/Root 1 0 R{}>>\nstartxref\n{}\n%%EOF\n",
                     objects.size() + 1, extras.trailer, pdf.size());
}

inline std::string make_pdf(const std::vector<std::vector<Printed>>& pages,
                            const PdfExtras& extras = {}) {
  Strings contents;
  for (const auto& page : pages) contents.push_back(page_content(page));
  return draw_pdf(contents, extras);
}

}  // namespace zubda::test
