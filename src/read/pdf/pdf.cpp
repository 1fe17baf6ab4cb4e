#include <fmt/format.h>

#include <utility>

#include "base/process.hpp"
#include "read/decode.hpp"
#include "read/formats.hpp"
#include "read/pdf/ligatures.hpp"
#include "read/pdf/lines.hpp"

namespace zubda {
namespace {

std::string explain_failure(const ProcessResult& result, std::chrono::seconds time_limit) {
  using End = ProcessResult::End;
  if (result.end == End::not_installed)
    return "reading PDF needs the pdftotext program; install poppler-utils";
  if (result.end == End::timed_out)
    return fmt::format("pdftotext took over the limit of {} s", time_limit.count());
  if (result.end == End::too_much_output)
    return fmt::format("pdftotext printed over the limit of {} MiB", max_unpacked_bytes >> 20);
  if (result.end == End::crashed) return "pdftotext crashed on it";
  if (result.errors.find("password") != std::string::npos)
    return "an encrypted PDF; save a copy without the password";
  return fmt::format("not a PDF, or a damaged one (pdftotext: {})", result.last_error_line());
}

/// The place and the characters of every word.
std::string run_pdftotext(std::string pdf, std::chrono::seconds time_limit) {
  reverse_ligatures(pdf);
  ProcessResult result = run_process({"pdftotext", "-bbox-layout", "-enc", "UTF-8", "-", "-"}, pdf,
                                     {time_limit, max_unpacked_bytes});
  if (!result.succeeded()) throw Error(explain_failure(result, time_limit));
  return std::move(result.output);
}

}  // namespace

Document read_pdf(std::string bytes, std::chrono::seconds time_limit) {
  PdfText text = parse_pdf_lines(repair_utf8(run_pdftotext(std::move(bytes), time_limit)));
  if (text.lines.empty())
    throw Error("a PDF without text, probably scanned; run OCR on it first, as with ocrmypdf");
  drop_page_furniture(text);
  order_right_to_left_columns(text);
  return join_pdf_lines(text);
}

}  // namespace zubda
