#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <sstream>

#include "base/parallel.hpp"
#include "read/samples.hpp"
#include "zubda/summarize.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::string_literals;

std::string replace(const std::string& text, const std::string& from, const std::string& to) {
  return absl::StrReplaceAll(text, {{from, to}});
}

std::string encode(const std::string& text, const char* encoding) {
  const auto wide = icu::UnicodeString::fromUTF8(text);
  std::string bytes(4 * text.size(), '\0');
  bytes.resize(wide.extract(0, wide.length(), bytes.data(), bytes.size(), encoding));
  return bytes;
}

std::string decompose(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  return icu::Normalizer2::getNFDInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(text), status)
      .toUTF8String(result);
}

std::string wrap(const std::string& text, int width) {
  std::istringstream lines(text);
  std::string wrapped;
  for (std::string line; std::getline(lines, line); wrapped += '\n') {
    std::istringstream words(line);
    int column = 0;
    for (std::string word; words >> word;) {
      const int length = icu::UnicodeString::fromUTF8(word).length();
      if (column > 0) wrapped += column + 1 + length > width ? '\n' : ' ';
      column = column > 0 && wrapped.back() == ' ' ? column + 1 + length : length;
      wrapped += word;
    }
  }
  return wrapped;
}

/// The title, then every sentence with a star if it is chosen, however it was spelled and spaced.
Strings reading(const Document& document) {
  Options options;
  options.all = true;
  const Summary summary = summarize(document, options);
  Strings lines{summary.title};
  for (const SummarySentence& sentence : summary.sentences)
    lines.push_back((sentence.selected ? "*" : "") + sentence.text);
  for (std::string& line : lines)
    line = absl::StrReplaceAll(decompose(line), {{"\n", " "}, {"\u00A0", " "}, {"\u200F", ""}});
  return lines;
}

class Article : public testing::TestWithParam<std::string> {
 protected:
  const std::string text = source_file("examples/" + GetParam() + ".txt");
  const std::string title = text.substr(0, text.find('\n'));
  const std::string body = text.substr(title.size() + 2);
  const Strings clean = reading(read_bytes(text, "a.txt"));
};

INSTANTIATE_TEST_SUITE_P(, Article, testing::Values("english", "arabic"));

TEST_P(Article, HasItsTitleLineForATitleAndNotForASentence) {
  EXPECT_EQ(clean[0], decompose(title));
  EXPECT_THAT(clean, testing::Not(testing::Contains("*" + decompose(title))));
  EXPECT_GT(clean.size(), 20);
}

TEST_P(Article, ReadsTheSameInEveryFormatByNameOrByItsBytes) {
  const std::string page = "<!DOCTYPE html><nav><a href=/>Home</a></nav><h1>" + title + "</h1><p>" +
                           replace(body, "\n\n", "<p>") + "<footer>All rights reserved.</footer>";
  const std::vector<std::pair<std::string, std::string>> files{
      {"a.HTML", page},
      {"a.htm", encode("\uFEFF" + page, "UTF-16LE")},
      {"a.md", "# " + title + "\n\n" + wrap(body, 72)},
      {"a.docx", source_file("tests/read/files/" + GetParam() + ".docx")},
      {"a.odt", source_file("tests/read/files/" + GetParam() + ".odt")},
      {"a.epub", source_file("tests/read/files/" + GetParam() + ".epub")},
      {"a.pptx", source_file("tests/read/files/" + GetParam() + ".pptx")},
      {"a.pdf", source_file("tests/read/files/" + GetParam() + ".pdf")}};
  for (const auto& [name, bytes] : files) {
    EXPECT_EQ(reading(read_bytes(bytes, name)), clean) << name;
    EXPECT_EQ(read_bytes(bytes, "standard input").text + '\n', text) << name;
  }
}

TEST_P(Article, ReadsTheSameHoweverItsTextWasSaved) {
  const std::vector<std::pair<std::string, std::string>> forms{
      {"byte-order mark", "\uFEFF" + text},
      {"UTF-16LE", encode("\uFEFF" + text, "UTF-16LE")},
      {"UTF-16BE", encode("\uFEFF" + text, "UTF-16BE")},
      {"CRLF", replace(text, "\n", "\r\n")},
      {"CR", replace(text, "\n", "\r")},
      {"decomposed", decompose(text)},
      {"no-break spaces", replace(text, " ", "\u00A0")},
      {"direction marks",
       "\u200F" + absl::StrReplaceAll(text, {{".\n", ".\u200F\n"}, {". ", ".\u200F "}})},
      {"hard-wrapped", wrap(text, 72)}};
  for (const auto& [form, bytes] : forms)
    EXPECT_EQ(reading(read_bytes(bytes, "a.txt")), clean) << form;
}

TEST(Read, RightToLeftPdfsOfOtherMakesComeOutInReadingOrder) {
  EXPECT_EQ(read_file(source_path("tests/read/files/hebrew.pdf")).text + '\n',
            source_file("examples/hebrew.txt"));
  EXPECT_EQ(read_file(source_path("tests/read/files/arabic-chromium.pdf")).text + '\n',
            source_file("examples/arabic.txt"));
}

TEST(Read, LeavesUtf8TextAsItIsInTheFile) {
  const Document document = read_bytes("\uFEFFOne.\r\n<b>Two.</b>", "a.txt");
  EXPECT_EQ(document.text, "\uFEFFOne.\r\n<b>Two.</b>");
  EXPECT_EQ(document.source, "a.txt");
  EXPECT_THAT(document.blocks, testing::IsEmpty());
}

TEST(Read, OtherEncodingsNeedTheOption) {
  EXPECT_EQ(read_bytes("\xE3\xC7\xC1", "a.txt", {.encoding = "Windows-1256"}).text, "ماء");
  EXPECT_EQ(read_bytes("\xEE\xE9\xED", "a.md", {.encoding = "iso-8859-8"}).text, "מים");
  EXPECT_EQ(read_bytes("h\0i\0"s, "a.txt", {.encoding = "utf-16le"}).text, "hi");
  EXPECT_THAT(refusal("ab\xE3\xC7\xC1", "a.txt"),
              testing::AllOf(HasSubstr("byte 2"), HasSubstr("--encoding")));
  EXPECT_THAT(refusal("h\0i\0"s, "a.txt"), HasSubstr("NUL"));
  EXPECT_THROW(read_bytes("a", "a.txt", {.encoding = "klingon"}), UsageError);
}

TEST(Read, TheFormatFollowsTheOptionThenASignatureThenTheName) {
  EXPECT_EQ(read_bytes("<p>One.", "a.html", {.format = "text"}).text, "<p>One.");
  EXPECT_EQ(read_bytes("*One.*", "a.txt", {.format = "markdown"}).text, "One.");
  EXPECT_EQ(read_bytes(make_pdf({{{300, "One."}}}), "download.html").text, "One.");
  EXPECT_EQ(read_bytes("<p>One.", "a.txt").text, "<p>One.");
  EXPECT_EQ(read_bytes("#1 is <b>.", "standard input").text, "#1 is <b>.");
  EXPECT_THROW(read_bytes("a", "a.txt", {.format = "rtf"}), UsageError);
}

TEST(Read, CallsWhatItCannotReadWhatItIs) {
  const auto office = [](const std::string& stream) {
    return "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + encode(stream, "UTF-16LE");
  };
  const std::string base64 = repeat("VGhlIGZlcnJ5IHdpbGwgbm90IHNhaWwgb24gTW9uZGF5LCAxMiBNYXku", 2);
  const std::vector<std::array<std::string, 3>> files{
      {"a.doc", office("WordDocument"), "old Word file"},
      {"a.docx", office("Workbook"), "old Excel workbook"},
      {"a.ppt", office("Workbook PowerPoint Document"), "old PowerPoint"},
      {"a.docx", office("EncryptedPackage"), "encrypted"},
      {"a.doc", "{\\rtf1 One.}", "RTF"},
      {"a.docx", make_zip({{"xl/workbook.xml", "<workbook/>"}}), "a workbook"},
      {"a", make_zip({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}}), "workbook"},
      {"a.zip", make_zip({{"a.txt", "One."}}), "a ZIP archive"},
      {"a.txt", "GIF89a\1\0\1\0"s, "a picture"},
      {"a.txt.gz", "\x1F\x8B\x08", "compressed"},
      {"a", "\177ELF\2\1", "a program"},
      {"a", "#!/bin/sh\necho One.\n", "source code"},
      {"a.py", "print('One.')\n", "source code"},
      {"a", "<?xml version='1.0'?>\n<svg><text>One.</text></svg>", "SVG"},
      {"a.txt", base64 + "\n" + base64 + "==\n", "base64"},
      {"a", "data:image/png;base64," + base64, "base64"},
      {"a.csv", "One.", "a table"}};
  for (const auto& [name, bytes, called] : files)
    EXPECT_THAT(refusal(bytes, name), HasSubstr(called));
  EXPECT_EQ(read_bytes(base64, "a.txt", {.format = "text"}).text, base64);
  for (const char* prose : {"BMW sold more.", "MZ is a code.", "ID3 tags name songs.", "Word"})
    EXPECT_EQ(read_bytes(prose, "a").text, prose);
}

TEST(Read, EveryListedFormatCanBeAskedForAndIsNamedInMessages) {
  const Sandbox sandbox;
  for (const InputFormat& format : input_formats()) {
    EXPECT_EQ(refusal("", "a", {.format = format.name}),
              format.name == "text" ? "" : "a: the file is empty");
    EXPECT_THAT([] { read_bytes("a", "a", {.format = "?"}); },
                testing::ThrowsMessage<UsageError>(HasSubstr(format.name)));
    for (const std::string& extension : format.extensions) {
      sandbox.write("a" + extension, "");
      EXPECT_EQ(std::ranges::count(list_files(sandbox.path("")), sandbox.path("a" + extension)),
                format.in_folders ? 1 : 0);
    }
  }
}

TEST(Read, RefusesAMissingOrOversizedFile) {
  const Sandbox sandbox;
  std::filesystem::resize_file(sandbox.write("big.txt", ""), max_document_bytes + 1);
  EXPECT_THAT([&] { read_file(sandbox.path("big.txt")); },
              testing::ThrowsMessage<Error>(HasSubstr("big.txt: over the limit of 256 MiB")));
  EXPECT_THAT([&] { read_file(sandbox.path("none.txt")); },
              testing::ThrowsMessage<Error>(HasSubstr("none.txt: No such file")));
}

TEST(Read, ListsTheDocumentsBelowAFolder) {
  const Sandbox sandbox;
  ASSERT_EQ(sandbox
                .run("mkdir -p in/{sub,.git,b_files} empty && cd in && ln -s .. sub/loop && "
                     "touch b.html a.PDF sub/c.md photo.png .git/d.txt b_files/e.html '~$f.docx'")
                .status,
            0);
  std::vector<std::filesystem::path> passed_over;
  EXPECT_THAT(list_files(sandbox.path("in"), passed_over),
              ElementsAre(sandbox.path("in/a.PDF"), sandbox.path("in/b.html"),
                          sandbox.path("in/sub/c.md")));
  EXPECT_THAT(passed_over, ElementsAre(sandbox.path("in/photo.png")));
  EXPECT_THAT(list_files("none.txt"), ElementsAre("none.txt"));
  EXPECT_THROW(list_files(sandbox.path("empty")), Error);
}

TEST(Read, WorksFromManyThreads) {
  const Strings files{make_pdf({{{300, "One."}}}),
                      make_docx("<w:p><w:r><w:t>One.</w:t></w:r></w:p>"), "<p>One.", "# One."};
  Strings texts(32);
  parallel_for(texts.size(), 8,
               [&](std::size_t at) { texts[at] = read_bytes(files[at % 4], "a").text; });
  EXPECT_THAT(texts, testing::Each("One."));
}

}  // namespace
}  // namespace zubda::test
