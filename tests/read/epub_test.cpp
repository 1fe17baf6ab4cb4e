#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "read/markup_samples.hpp"

namespace zubda::test::markup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Document epub(const std::string& bytes) { return read_bytes(bytes, "book.epub"); }

const std::string chapter_1 = "<h1>Rain</h1><p>" + first;
const std::string chapter_2 = "<h1>Drought</h1><h2>Later</h2><p>" + second;
const Strings both{"T Rain", first, "H Drought", "H Later", second};

TEST(Epub, ReadsChaptersInSpineOrderUnderTheTitle) {
  const Document book = epub(make_epub({chapter_1, chapter_2},
                                       "<title>Water &amp; land</title><itemref idref='c0'/>"
                                       "<item id='x' href='x'/><itemref idref='x' linear='no'/>"));
  EXPECT_THAT(outline(book),
              ElementsAre("T Water & land", "H Rain", first, "H Drought", "H Later", second));
  EXPECT_THAT(heading_levels(book), ElementsAre(1, 1, 2));
  EXPECT_THAT(book.warnings, testing::IsEmpty());
}

TEST(Epub, LeavesOutMatterThatIsDeclaredOrEvident) {
  const std::string links = repeat("<p><a href='1%20a.xhtml'>A chapter</a>", 3);
  for (const std::string& matter :
       {"<body epub:type='frontmatter'><p>" + aside, "<section epub:type='colophon'><p>" + aside,
        "<h1>About the Author</h1><p>" + aside, "<h1>Index</h1><h2>A</h2><p>" + aside,
        "<h2>الإهداء</h2><p>" + aside, "<p>© 2020 The Press. " + aside,
        "<h1>Yfirlit</h1>" + links}) {
    EXPECT_EQ(outline(epub(make_epub({matter, chapter_1, chapter_2, matter}))), both) << matter;
  }
  for (const std::string guide : {"<reference type='dedication' href='0%20a.xhtml'/>",
                                  "<reference type='text' href='1%20a.xhtml#start'/>"}) {
    EXPECT_EQ(outline(epub(make_epub({aside, chapter_1, chapter_2}, guide))), both) << guide;
  }
}

TEST(Epub, KeepsChaptersThatOnlyResembleMatter) {
  EXPECT_THAT(outline(epub(make_epub({chapter_1, "<h1>Copyright</h1><p>" + aside, chapter_2}))),
              testing::Contains(aside));
  EXPECT_EQ(outline(epub(
                make_epub({chapter_1 + chapter_2}, "<reference type='toc' href='0%20a.xhtml'/>"))),
            both);
  EXPECT_THAT(
      outline(epub(make_epub(
          {"<body epub:type=frontmatter><section epub:type=introduction>" + aside, chapter_1}))),
      testing::Contains(aside));
}

TEST(Epub, DropsNotesAndPageNumbersFromTheText) {
  EXPECT_EQ(
      epub(make_epub(
               {"<?xml version='1.0'?><title/><p class='author'>It <span "
                "epub:type='pagebreak'>12</span>"
                "rained.<a epub:type='noteref' href='#n'>1</a></p><aside epub:type='footnote'>" +
                aside}))
          .text,
      "It rained.");
}

TEST(Epub, KeepsAnExponentThatAStyleSheetRaises) {
  EXPECT_EQ(epub(make_epub({"<h1>One<br/><br/>Rain</h1><p>10<span class='up'>6</span> litres."},
                           "<item href='a.css' media-type='text/css'/>",
                           {{"book/a.css", ".up { vertical-align: super }"}}))
                .text,
            "One Rain\n\n10⁶ litres.");
}

TEST(Epub, TakesMissingHeadingsFromTheTableOfContents) {
  const Strings chapters{"<p class=big>RAIN<p>" + first, "<p>" + second};
  const std::string ncx =
      "<!DOCTYPE ncx><ncx><navLabel><text>Rain</text></navLabel><content src='0%20a.xhtml'/>"
      "<navLabel><text>Drought</text></navLabel><content src='1%20a.xhtml#a'/></ncx>";
  const std::string nav =
      "<nav epub:type=toc><a href='0%20a.xhtml'>Rain</a><a href='./1 a.xhtml'>Drought</a></nav>";
  for (const auto& [kind, contents] : {std::pair("media-type='application/x-dtbncx+xml'", ncx),
                                       std::pair("properties='nav'", nav)}) {
    EXPECT_THAT(outline(epub(make_epub(chapters, fmt::format("<item id='t' href='t' {}/>", kind),
                                       {{"book/t", contents}}))),
                ElementsAre("T Rain", first, "H Drought", second));
  }
}

TEST(Epub, NamesWhatIsWrongWithABook) {
  const auto locking = [](const std::string& part) {
    return make_epub({chapter_1}, "",
                     {{"META-INF/encryption.xml", "<e><CipherReference URI='" + part + "'/></e>"}});
  };
  EXPECT_THAT(refusal(locking("book/0%20a.xhtml"), "a.epub"), HasSubstr("DRM"));
  EXPECT_EQ(refusal(locking("book/font.otf"), "a.epub"), "");
  EXPECT_THAT(refusal(make_epub({"<img src=a.png>"}), "a.epub"), HasSubstr("pictures"));
  EXPECT_THAT(
      epub(make_epub({chapter_1}, "<item id='x' href='../../x'/><itemref idref='x'/>")).warnings,
      ElementsAre(HasSubstr("missing")));
}

}  // namespace
}  // namespace zubda::test::markup
