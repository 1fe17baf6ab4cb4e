// Scans and pictures, through the installed tesseract.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iostream>
#include <map>
#include <sstream>

#include "base/fold.hpp"
#include "base/process.hpp"
#include "read/print/labels.hpp"
#include "read/samples.hpp"
#include "zubda/summarize.hpp"

namespace zubda::test {
namespace {

using namespace std::literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::string pdftoppm(const std::string& pdf, const Strings& flags) {
  Strings command{"pdftoppm", "-r", "200", "-gray"};
  command.insert(command.end(), flags.begin(), flags.end());
  command.emplace_back("-");
  return run_process(command, pdf, {60s, 256 << 20}).output;
}

struct GreyPicture {
  int width = 0;
  int height = 0;
  std::string pixels;
};

std::vector<GreyPicture> scan_pages(const std::string& pdf, const Strings& flags = {}) {
  std::istringstream pictures(pdftoppm(pdf, flags));
  std::vector<GreyPicture> pages;
  GreyPicture page;
  for (std::string skipped; pictures >> skipped >> page.width >> page.height >> skipped;) {
    page.pixels.resize(static_cast<std::size_t>(page.width) * page.height);
    pictures.ignore().read(page.pixels.data(), std::ssize(page.pixels));
    pages.push_back(page);
  }
  return pages;
}

/// The pages of `typed`, and then a page for each picture, with `stamp` drawn over it.
std::string scanned_pdf(const std::vector<GreyPicture>& scans, Strings typed = {},
                        const std::string& stamp = "") {
  PdfExtras extras{.resources = "/XObject<<"};
  const std::size_t first_object = 3 + 2 * (typed.size() + scans.size());
  for (const auto& [width, height, pixels] : scans) {
    const std::size_t object = first_object + extras.objects.size();
    extras.resources += fmt::format("/Scan{0} {0} 0 R", object);
    extras.objects.push_back(
        pdf_stream(pixels, fmt::format("/Subtype/Image/Width {}/Height {}/ColorSpace/DeviceGray"
                                       "/BitsPerComponent 8",
                                       width, height)));
    typed.push_back(
        fmt::format("q {} 0 0 792 0 0 cm /Scan{} Do Q {}", 792 * width / height, object, stamp));
  }
  extras.resources += ">>";
  return draw_pdf(typed, extras);
}

std::string make_tiff(const std::vector<GreyPicture>& pages) {
  std::string tiff("II*\0", 4);
  const auto put = [&](std::size_t number, int size) {
    for (int byte = 0; byte < size; ++byte) tiff += static_cast<char>(number >> 8 * byte);
  };
  for (const auto& [width, height, pixels] : pages) {
    const std::size_t start = tiff.size() + 4;
    put(start + pixels.size(), 4);
    tiff += pixels;
    const std::map<int, std::size_t> fields{{256, width}, {257, height}, {258, 8},
                                            {262, 1},     {273, start},  {279, pixels.size()}};
    put(fields.size(), 2);
    for (const auto& [tag, value] : fields) {
      put(tag, 2);
      put(4, 2);
      put(1, 4);
      put(value, 4);
    }
  }
  put(0, 4);
  return tiff;
}

/// Of the words of `original`, each counted as often as it occurs.
double share_found(const std::string& original, const std::string& read) {
  const auto count_words = [](const std::string& text) {
    std::map<std::string, int> counts;
    std::istringstream words(text);
    for (std::string word; words >> word;) ++counts[spelling(fold(word))];
    return counts;
  };
  auto found = count_words(read);
  double all = 0;
  double matched = 0;
  for (const auto& [word, count] : count_words(original)) {
    all += count;
    matched += std::min(count, found[word]);
  }
  return matched / all;
}

struct ScanCase {
  std::string file;
  std::string example;
  double least_share;
};

class ScannedArticle : public testing::TestWithParam<ScanCase> {};

TEST_P(ScannedArticle, GivesMostOfItsWordsWithoutBeingToldTheLanguage) {
  const auto& [file, example, least_share] = GetParam();
  const std::string scan =
      scanned_pdf(scan_pages(source_file("tests/read/files/" + file + ".pdf")));
  const Document document = read_bytes(scan, "scan.pdf");
  const double share = share_found(source_file("examples/" + example + ".txt"), document.text);
  std::cout << fmt::format("{}.pdf: {:.1f}% of the words\n", file, 100 * share);
  EXPECT_GE(share, least_share);
  EXPECT_THAT(document.blocks, testing::Each(testing::Field(&Block::recognized, true)));
}

INSTANTIATE_TEST_SUITE_P(At200Dpi, ScannedArticle,
                         testing::Values(ScanCase{"english", "english", 0.95},
                                         ScanCase{"arabic", "arabic", 0.8},
                                         ScanCase{"arabic-chromium", "arabic", 0.8},
                                         ScanCase{"hebrew", "hebrew", 0.8}),
                         [](const auto& tried) { return spelling(tried.param.file); });

const std::vector<Printed> note{
    {100, "The river rose by two metres overnight and closed the only", 14},
    {118, "bridge in the valley, so that the children of the farms had", 14},
    {136, "to stay at home for 12 days.", 14}};
const std::string note_text =
    "The river rose by two metres overnight and closed the only bridge in the valley, so that the "
    "children of the farms had to stay at home for 12 days.";
const Strings top_of_page{"-H", "500"};

TEST(Scans, OnlyPagesWithoutTextAreRecognisedAndTheirSentencesSaySo) {
  const std::string pdf =
      scanned_pdf(scan_pages(make_pdf({note})), {page_content({{300, "The report follows."}})},
                  page_content({{20, "Filed 3 May"}}));
  std::vector<std::pair<std::size_t, std::size_t>> steps;
  const ReadOptions reading{.language = "en", .progress = [&](std::size_t done, std::size_t all) {
                              steps.emplace_back(done, all);
                            }};
  Options options;
  options.all = true;
  std::map<std::string, bool> recognized;
  for (const auto& sentence : summarize(read_bytes(pdf, "a.pdf", reading), options).sentences)
    recognized[sentence.text.substr(0, 20)] = sentence.recognized;
  EXPECT_THAT(recognized, testing::IsSupersetOf({testing::Pair("The report follows."s, false),
                                                 testing::Pair("The river rose by tw"s, true)}));
  EXPECT_THAT(steps, ElementsAre(std::pair(0, 1), std::pair(1, 1)));
}

TEST(Pictures, AreReadAsPngAndJpegWhicheverWayIsUp) {
  EXPECT_EQ(read_bytes(pdftoppm(make_pdf({note}), {"-png", "-H", "500"}), "a.png").text, note_text);
  for (const int degrees : {90, 180, 270}) {
    const std::string pdf =
        make_pdf({note}, {.pages = fmt::format("/MediaBox[0 600 612 792]/Rotate {}", degrees)});
    EXPECT_EQ(read_bytes(pdftoppm(pdf, {"-jpeg"}), "photo", {.language = "en"}).text, note_text)
        << degrees;
  }
}

TEST(Pictures, AreStraightened) {
  const std::string pdf = draw_pdf({"1 0.03 -0.03 1 0 0 cm " + page_content(note)});
  EXPECT_EQ(read_bytes(pdftoppm(pdf, {"-png", "-H", "500"}), "a.png").text, note_text);
}

TEST(Pictures, ATiffHasPages) {
  const std::vector<Printed> malay{
      {100, "Sekolah itu ditutup selama tiga hari kerana banjir.", 14}};
  const std::string tiff = make_tiff(scan_pages(make_pdf({note, {}, malay}), top_of_page));
  const Document document = read_bytes(tiff, "fax.tif", {.language = "ms"});
  ASSERT_EQ(document.page_starts.size(), 3);
  EXPECT_EQ(document.text.substr(document.page_starts[2]), malay[0].text);
  EXPECT_THAT(document.warnings, ElementsAre("page 2 was not read: no text was found there"));
}

}  // namespace
}  // namespace zubda::test
