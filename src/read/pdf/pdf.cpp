#include <absl/strings/match.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <thread>
#include <utility>

#include "base/parallel.hpp"
#include "base/process.hpp"
#include "read/formats.hpp"
#include "read/ocr/recognize.hpp"
#include "read/pdf/bookmarks.hpp"
#include "read/pdf/objects.hpp"
#include "read/pdf/survey.hpp"
#include "read/pdf/words.hpp"

namespace zubda {
namespace {

/// Pages that one pdftotext reads, from 0. Without a count, all that it finds.
struct PageRange {
  std::size_t first = 0;
  std::size_t count = 0;
};

struct RangeText {
  std::vector<PrintedPage> pages;
  std::vector<PageSurvey> surveys;
  /// A font's characters are in a table that is not installed.
  bool lacks_font_tables = false;
};

std::string explain_failure(const ProcessResult& result, std::chrono::seconds time_limit) {
  using End = ProcessResult::End;
  if (result.end == End::not_installed)
    return "reading PDF needs the pdftotext program; install poppler-utils";
  if (result.end == End::timed_out)
    return fmt::format("pdftotext took over the limit of {} s", time_limit.count());
  if (result.end == End::too_much_output)
    return fmt::format("pdftotext printed over the limit of {} MiB", max_unpacked_bytes >> 20);
  if (result.end == End::crashed) return "pdftotext crashed on it";
  if (absl::StrContains(result.errors, "password"))
    return "an encrypted PDF; save a copy without the password";
  return fmt::format("not a PDF, or a damaged one (pdftotext: {})", result.last_error_line());
}

/// One range a core, with about as much to draw in each.
std::vector<PageRange> share_out(const std::vector<PdfObject>& pages, std::size_t file_size) {
  // Starting pdftotext takes as long as reading a few pages, and each holds a copy of the file.
  constexpr std::size_t least_pages = 4;
  const std::size_t most_ranges =
      std::min({std::size_t{std::thread::hardware_concurrency()}, pages.size() / least_pages,
                max_document_bytes / (file_size + 1)});
  if (most_ranges < 2) return {{0, pages.size()}};
  std::vector<double> work_up_to;
  double work = 0;
  for (const PdfObject& page : pages) {
    constexpr double empty_page = 500;
    work += empty_page;
    for (const PdfObject& stream : page["/Contents"].items())
      work += std::max(stream["/Length"].number(), 0.0F);
    work_up_to.push_back(work);
  }
  std::vector<PageRange> ranges;
  for (std::size_t part = 1, first = 0; part <= most_ranges; ++part) {
    const double share = work * static_cast<double>(part) / static_cast<double>(most_ranges);
    const std::size_t end = part == most_ranges
                                ? pages.size()
                                : std::ranges::upper_bound(work_up_to, share) - work_up_to.begin();
    if (end > first) ranges.push_back({first, end - first});
    first = end;
  }
  return ranges;
}

RangeText read_range(std::string_view bytes, std::unique_ptr<PdfFile> file, PageRange range,
                     std::chrono::seconds time_limit) {
  RangeText text{
      .pages = {},
      .surveys = survey_pages(std::span(file->pages()).subspan(range.first, range.count))};
  const auto edited =
      std::ranges::any_of(text.surveys, &PageSurvey::edited) ? file->save() : std::nullopt;
  file.reset();
  // Raw order is the order of drawing, which tells columns from tables.
  const ProcessResult result = run_process(
      {"pdftotext", "-raw", "-bbox", "-cropbox", "-enc", "UTF-8", "-f",
       std::to_string(range.first + 1), "-l", std::to_string(range.first + range.count), "-", "-"},
      edited ? *edited : bytes, {time_limit, max_unpacked_bytes});
  if (!result.succeeded()) throw Error(explain_failure(result, time_limit));
  text.pages = parse_pdf_pages(result.output, text.surveys);
  if (range.count > 0) text.pages.resize(range.count);
  text.surveys.resize(text.pages.size());
  text.lacks_font_tables = absl::StrContains(result.errors, "Missing language pack");
  return text;
}

/// The page as a grey picture, of about 300 dots an inch if it is of a usual size.
ProcessResult render_page(std::string_view bytes, std::size_t page, const ProcessLimits& limits) {
  const std::string number = std::to_string(page + 1);
  return run_process(
      {"pdftoppm", "-gray", "-cropbox", "-scale-to", "3300", "-f", number, "-l", number, "-"},
      bytes, limits);
}

/// A blank page lacks nothing. A scan may bear a stamp in its margin, as court filings do.
bool lacks_text(const PrintedPage& page, const PageSurvey& survey) {
  constexpr float margin_share = 0.08F;
  if (page.lines.empty()) return survey.inked;
  return survey.pictured && std::ranges::all_of(page.lines, [&](const PageLine& line) {
           return line.sideways || line.top() < margin_share * page.height ||
                  line.bottom() > (1 - margin_share) * page.height;
         });
}

}  // namespace

Document read_pdf(std::string_view bytes, const ReadOptions& options) {
  const auto started = std::chrono::steady_clock::now();
  const auto time_limit = options.time_limit.value_or(max_pdf_time);
  auto file = std::make_unique<PdfFile>(bytes);
  const std::vector<PageRange> ranges = share_out(file->pages(), bytes.size());
  std::vector<RangeText> parts(ranges.size());
  StatedOutline outline;
  parallel_for(ranges.size(), ranges.size(), [&](std::size_t at) {
    if (at == 0) outline = {file->trailer()["/Info"]["/Title"].text(), read_bookmarks(*file)};
    auto own_file = at == 0 ? std::move(file) : std::make_unique<PdfFile>(bytes);
    parts[at] = read_range(bytes, std::move(own_file), ranges[at], time_limit);
  });

  std::vector<PrintedPage> pages;
  std::vector<std::size_t> textless;
  for (RangeText& part : parts) {
    for (std::size_t at = 0; at < part.pages.size(); ++at) {
      if (lacks_text(part.pages[at], part.surveys[at])) textless.push_back(pages.size());
      pages.push_back(std::move(part.pages[at]));
    }
  }
  put_in_reading_order(pages);
  const auto render = [&](std::size_t page, const ProcessLimits& limits) {
    return render_page(bytes, page, limits);
  };
  std::vector<std::string> warnings = recognize_pages({textless, render, started}, options, pages);
  if (std::ranges::any_of(parts, &RangeText::lacks_font_tables))
    warnings.emplace_back("some Chinese, Japanese or Korean text needs poppler-data; install it");
  Document document = lay_out_pages(std::move(pages), outline);
  if (document.text.empty()) refuse_textless("a PDF", warnings);
  document.warnings = std::move(warnings);
  return document;
}

}  // namespace zubda
