// What happens around tesseract, with scripts in its place. tests/ocr/ runs the real one.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "read/ocr/languages.hpp"
#include "read/samples.hpp"

namespace zubda::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string partly_scanned =
    draw_pdf({page_content({{300, "The report follows."}}), "72 72 400 600 re S"});

std::string png_header(int width, int height) {
  std::string header = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s;
  for (const int size : {width, height})
    for (const int shift : {24, 16, 8, 0}) header += static_cast<char>(size >> shift);
  return header;
}

/// With a PATH that holds poppler's programs and what the test puts there.
class Tesseract : public testing::Test {
 protected:
  Tesseract() {
    sandbox_.run("ln -s $(command -v pdftotext pdftoppm) .");
    setenv("PATH", sandbox_.path("").c_str(), 1);
  }
  ~Tesseract() override { setenv("PATH", path_.c_str(), 1); }

  /// It has English, and runs the script for a page.
  void install(const std::string& script) const {
    const auto file = sandbox_.write(
        "tesseract", "#!/bin/sh\nif [ $1 = --list-langs ]; then echo eng; exit; fi\n" + script);
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  }

 private:
  Sandbox sandbox_;
  std::string path_ = std::getenv("PATH");
};

TEST_F(Tesseract, IsMissingAndTheTextPagesAreStillRead) {
  const Document document = read_bytes(partly_scanned, "a.pdf");
  EXPECT_EQ(document.text, "The report follows.");
  EXPECT_THAT(document.warnings,
              ElementsAre("page 2 was not read: OCR needs the tesseract program; install "
                          "tesseract-ocr"));
  EXPECT_THAT(refusal(png_header(10, 10), "a.png"), HasSubstr("install tesseract-ocr"));
}

TEST_F(Tesseract, LacksTheLanguage) {
  install("exit 1");
  EXPECT_THAT(read_bytes(partly_scanned, "a.pdf", {.language = "he"}).warnings,
              ElementsAre(HasSubstr("install tesseract-ocr-heb")));
}

TEST_F(Tesseract, Fails) {
  install("echo 'Out of memory' >&2; exit 1");
  EXPECT_THAT(read_bytes(partly_scanned, "a.pdf").warnings,
              ElementsAre("page 2 was not read: tesseract failed: Out of memory"));
}

TEST_F(Tesseract, IsStoppedAtTheTimeLimitOfTheWholeFile) {
  install("exec /bin/sleep 600");
  Strings pages(200, "72 72 400 600 re S");
  pages[0] = page_content({{300, "The report follows."}});
  EXPECT_THAT(read_bytes(draw_pdf(pages), "a.pdf", {.time_limit = 2s}).warnings,
              ElementsAre("pages 2-200 were not read: OCR took over the limit of 2 s"));
}

TEST_F(Tesseract, IsGivenNothingButPicturesOfABoundedSize) {
  install("echo 'It was run' >&2; exit 1");
  EXPECT_THAT(refusal("other.png\nanother.png\nand-a-third.png\n", "list.png"),
              HasSubstr("not a PNG, JPEG or TIFF"));
  EXPECT_THAT(refusal(png_header(10, 10).substr(0, 9), "a.png"), HasSubstr("damaged"));
  EXPECT_THAT(refusal(png_header(20'000, 20'000), "a.png"), HasSubstr("limit of 200 million"));
  const std::string padding(20, '\0');
  EXPECT_THAT(refusal("\xFF\xD8\xFF\xE0\0\4ab\xFF\xC0\0\x11\x08\xFF\0\xFF\0"s + padding, "a.jpg"),
              HasSubstr("65280 by 65280"));
  // Its one page is also its next.
  EXPECT_THAT(refusal("II*\0\x08\0\0\0\0\0\x08\0\0\0"s + padding, "a.tif"),
              HasSubstr("limit of 10000 pages"));
}

TEST(OcrLanguages, GoByTheNamesThatTesseractAndDebianUse) {
  const OcrLanguages languages("List of available languages (4):\nara\nchi_tra\nmsa\nnor\n");
  EXPECT_EQ(languages.for_language("ar").names, "ara");
  EXPECT_EQ(languages.for_language("ms-MY").names, "msa");
  EXPECT_EQ(languages.for_language("nb").names, "nor");
  EXPECT_EQ(languages.for_language("zh-TW").names, "chi_tra");
  EXPECT_EQ(languages.for_language("zh").missing_package, "tesseract-ocr-chi-sim");
  EXPECT_EQ(languages.for_language("fas").missing_package, "tesseract-ocr-fas");
}

TEST(OcrLanguages, OfOneScriptAreUsedTogetherUnlessTheyAreMany) {
  const OcrLanguages few("ara\ndeu\neng\nfas\njpn\njpn_vert\nosd\n");
  EXPECT_EQ(few.for_script("Latin").names, "eng+deu");
  EXPECT_EQ(few.for_script("Arabic").names, "ara+fas");
  EXPECT_EQ(few.for_script("Japanese").names, "jpn");
  EXPECT_EQ(few.for_script("Hebrew").missing_package, "tesseract-ocr-heb");
  EXPECT_EQ(OcrLanguages("afr\ncat\ndeu\neng\n").for_script("Latin").names, "eng");
  EXPECT_EQ(OcrLanguages("heb\nosd\n").first_guess().names, "heb");
}

}  // namespace
}  // namespace zubda::test
