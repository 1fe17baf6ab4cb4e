#include "read/ocr/recognize.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "base/parallel.hpp"
#include "base/parse.hpp"
#include "read/limits.hpp"
#include "read/ocr/hocr.hpp"
#include "read/ocr/languages.hpp"

namespace zubda {
namespace {

using End = ProcessResult::End;

/// Clean print is read with over 90, and print in the wrong script or upside down with about 40.
constexpr float good_confidence = 75;
constexpr float fair_confidence = 60;
constexpr float least_confidence = 50;

/// Why a page stays unread.
class UnreadPage : public Error {
 public:
  using Error::Error;
};

struct PageDetection {
  std::string script;
  bool is_turned = false;
};

class Recognizer {
 public:
  Recognizer(const Scans& scans, std::size_t page_count, const ReadOptions& options)
      : scans_(scans), options_(options), languages_(list_languages()) {
    const bool is_named = !options.language.empty() && options.language != "und";
    usual_ = is_named ? languages_.for_language(options.language) : languages_.first_guess();
    names_of(usual_);
    may_change_language_ = !is_named;
    // A page or two among those with text are mostly covers and plates.
    const bool is_scan = scans.pages.size() > 2 || scans.pages.size() == page_count;
    if (is_named || !is_scan || !languages_.has_several_scripts()) return;
    // Most files have one script, and a page in the wrong one takes longest to read.
    try {
      const std::size_t page = scans.pages[0];
      const auto found = languages_.for_script(detect(page, render(page)).script);
      if (!found.names.empty()) usual_ = found;
    } catch (const UnreadPage&) {
      // The page is tried again in its turn, and the cause is then reported.
      return;
    }
  }

  PrintedPage read(std::size_t page) const {
    const std::string picture = render(page);
    RecognizedPage best = recognize(page, picture, usual_.names, false);
    if (best.confidence > 0 && best.confidence < good_confidence && languages_.can_detect()) {
      const PageDetection found = detect(page, picture);
      const bool is_known = may_change_language_ && !found.script.empty();
      const LanguageChoice choice = is_known ? languages_.for_script(found.script) : usual_;
      // The detection may be wrong too.
      if (choice.names.empty() && best.confidence >= fair_confidence) return std::move(best.page);
      if (found.is_turned || choice.names != usual_.names) {
        RecognizedPage second = recognize(page, picture, names_of(choice), found.is_turned);
        if (second.confidence > best.confidence) best = std::move(second);
      }
    }
    if (best.confidence < least_confidence) throw UnreadPage("no text was found there");
    return std::move(best.page);
  }

 private:
  static const std::string& names_of(const LanguageChoice& choice) {
    if (!choice.names.empty()) return choice.names;
    throw UnreadPage(fmt::format("OCR lacks the language; install {}", choice.missing_package));
  }

  ProcessLimits limits() const {
    using std::chrono::milliseconds;
    if (!options_.time_limit) return {max_page_time, max_unpacked_bytes};
    const auto left = scans_.started + *options_.time_limit - std::chrono::steady_clock::now();
    if (left <= milliseconds(0)) refuse_for_time();
    return {std::chrono::ceil<milliseconds>(left), max_unpacked_bytes};
  }

  [[noreturn]] void refuse_for_time() const {
    throw UnreadPage(fmt::format("OCR took over the limit of {} s",
                                 options_.time_limit.value_or(max_page_time).count()));
  }

  std::string output_of(ProcessResult result, std::string_view program,
                        std::string_view package) const {
    if (result.succeeded()) return std::move(result.output);
    if (result.end == End::timed_out) refuse_for_time();
    if (result.end == End::not_installed)
      throw UnreadPage(fmt::format("OCR needs the {} program; install {}", program, package));
    throw UnreadPage(fmt::format("{} failed: {}", program,
                                 result.errors.empty() ? "it crashed" : result.last_error_line()));
  }

  OcrLanguages list_languages() const {
    return OcrLanguages(output_of(run_process({"tesseract", "--list-langs"}, "", limits()),
                                  "tesseract", "tesseract-ocr"));
  }

  std::string render(std::size_t page) const {
    if (!scans_.render) return "";
    std::string picture = output_of(scans_.render(page, limits()), "pdftoppm", "poppler-utils");
    // tesseract would take anything but a picture for a list of files.
    if (!picture.starts_with("P5\n")) throw UnreadPage("pdftoppm drew nothing");
    return picture;
  }

  ProcessResult run_tesseract(std::size_t page, std::string_view rendered,
                              std::initializer_list<std::string> flags) const {
    // Its own threads gain little, and fight with those of the other pages.
    std::vector<std::string> command{"/usr/bin/env", "OMP_THREAD_LIMIT=1", "tesseract", "-", "-"};
    command.insert(command.end(), flags);
    if (!scans_.render)
      command.insert(command.end(), {"-c", fmt::format("tessedit_page_number={}", page)});
    return run_process(std::move(command), scans_.render ? rendered : scans_.picture, limits());
  }

  /// Nothing is found on a page with few letters.
  PageDetection detect(std::size_t page, std::string_view rendered) const {
    PageDetection found;
    if (!languages_.can_detect()) return found;
    const ProcessResult result =
        run_tesseract(page, rendered, {"--psm", "0", "-c", "min_characters_to_try=20"});
    for (const std::string_view line : split(result.output, "\n")) {
      const auto parts = split(line, " ");
      if (parts.size() == 2 && parts[0] == "Script:") found.script = parts[1];
      if (parts.size() == 2 && parts[0] == "Rotate:") found.is_turned = parts[1] != "0";
    }
    return found;
  }

  RecognizedPage recognize(std::size_t page, std::string_view rendered,
                           const std::string& languages, bool is_turned) const {
    ProcessResult result = run_tesseract(
        page, rendered,
        {"-l", languages, "--psm", is_turned ? "1" : "3", "-c", "tessedit_create_hocr=1"});
    return parse_hocr(output_of(std::move(result), "tesseract", "tesseract-ocr"));
  }

  const Scans& scans_;
  const ReadOptions& options_;
  OcrLanguages languages_;
  LanguageChoice usual_;
  bool may_change_language_ = false;
};

/// "page 2 was" or "pages 2-5, 9 were", of pages that are counted from 0.
std::string name_pages(const std::vector<std::size_t>& pages) {
  std::vector<std::string> runs;
  for (std::size_t start = 0, end = 1; start < pages.size(); start = end++) {
    while (end < pages.size() && pages[end] == pages[end - 1] + 1) ++end;
    runs.push_back(end - start == 1 ? std::to_string(pages[start] + 1)
                                    : fmt::format("{}-{}", pages[start] + 1, pages[end - 1] + 1));
  }
  return pages.size() == 1 ? fmt::format("page {} was", runs[0])
                           : fmt::format("pages {} were", fmt::join(runs, ", "));
}

/// Scans are measured a little differently from page to page, and from the pages that have text.
void match_type_sizes(std::span<PrintedPage> pages) {
  const float body_size = body_type(pages).size;
  for (PrintedPage& page : pages) {
    if (page.lines.empty() || !page.lines[0].recognized) continue;
    const float ratio = body_size / body_type({&page, 1}).size;
    if (ratio < 0.75F || ratio > 1.33F) continue;
    for (PageLine& line : page.lines) line.type.size *= ratio;
  }
}

}  // namespace

std::vector<std::string> recognize_pages(const Scans& scans, const ReadOptions& options,
                                         std::span<PrintedPage> pages) {
  const std::size_t count = scans.pages.size();
  if (count == 0) return {};
  std::vector<std::string> causes(count);
  try {
    if (options.progress) options.progress(0, count);
    const Recognizer recognizer(scans, pages.size(), options);
    // In order, so that a time limit leaves the first pages read.
    std::size_t next = 0;
    std::size_t done = 0;
    std::mutex mutex;
    parallel_for(count, 0, [&](std::size_t) {
      std::unique_lock lock(mutex);
      const std::size_t at = next++;
      lock.unlock();
      try {
        pages[scans.pages[at]] = recognizer.read(scans.pages[at]);
      } catch (const UnreadPage& unread) {
        causes[at] = unread.what();
      }
      lock.lock();
      if (options.progress) options.progress(++done, count);
    });
  } catch (const UnreadPage& unread) {
    std::ranges::fill(causes, unread.what());
  }
  match_type_sizes(pages);
  std::map<std::string, std::vector<std::size_t>> by_cause;
  for (std::size_t at = 0; at < count; ++at)
    if (!causes[at].empty()) by_cause[causes[at]].push_back(scans.pages[at]);
  std::vector<std::string> warnings;
  warnings.reserve(by_cause.size());
  for (const auto& [cause, unread] : by_cause)
    warnings.push_back(fmt::format("{} not read: {}", name_pages(unread), cause));
  return warnings;
}

void refuse_textless(std::string_view file, std::span<const std::string> warnings) {
  if (warnings.empty()) throw Error(fmt::format("{} without text", file));
  throw Error(fmt::format("{} without text; {}", file, fmt::join(warnings, "; ")));
}

}  // namespace zubda
