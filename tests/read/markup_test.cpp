#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "read/samples.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string first = "The river rose by two metres overnight and closed the only bridge.";
const std::string second = "Engineers expect the water to fall before the weekend market opens.";
const std::string story = "<p>" + first + "</p><p>" + second + "</p>";
const std::string aside = "This sentence is long enough to pass for a part of the story.";

Document html(const std::string& page) { return read_bytes(page, "page.html"); }
Document markdown(const std::string& text) { return read_bytes(text, "notes.md"); }

TEST(Html, KeepsTheArticleOfANewsPage) {
  const Document page = html(fmt::format(R"(<!DOCTYPE html><html><head>
    <title>River closes the bridge | The Valley Post</title>
    <script>if (a < b) document.write("<p>{0}</p>");</script><style>p::after {{ content: "." }}</style>
    </head><body class="single has-sidebar comments-open">
    <div id="cookie-notice"><p>{0}</p><button>Accept</button></div>
    <header><h1><a href="/">The Valley Post</a></h1><p>{0}</p></header>
    <nav><ul><li><a href="/news">News</a><li><a href="/sport">Sport</a></ul></nav>
    <main><article><header><h1>River closes the bridge</h1>
      <div class="byline">By our reporter.</div><time>2 May</time></header>
      <div class="shareBar"><p>{0}</p></div>
      <figure><img src="a.png" alt="{0}"><figcaption>{0}</figcaption></figure>
      <p>{1}</p><div>Advertisement</div><!-- <p>{0}</p> -->
      <p>Read more: <a href="/a">Ten bridges that you must see before they close</a></p>
      <aside><p>{0}</p></aside><p hidden>{0}</p><p style="display: none">{0}</p>
      <h2>What comes next</h2><p>{2}</p><ul><li>Buses go round<li>Schools stay open</ul>
      <h2>More stories</h2><div class="related-posts"><p>{0}</p></div></article>
    <section id="comments">{3}</section></main>
    <div class="more"><h3><a href="/b">Another story</a></h3><p>{0}</p></div>
    <footer><p>{0}</p></footer></body></html>)",
                                         aside, first, second, repeat("<p>" + aside + "</p>", 20)));
  EXPECT_EQ(page.title, "River closes the bridge");
  EXPECT_THAT(outline(page), ElementsAre("T River closes the bridge", first, "H What comes next",
                                         second, "- Buses go round", "- Schools stay open"));
}

TEST(Html, KeepsAnArticleWhateverItsWrapperIsCalled) {
  for (const std::string wrapper :
       {"div class='content-sidebar-wrap'", "div class='post tag-cookies has-comments'",
        "div class='shareholders commentary'", "form id='page'", "div aria-hidden='true'",
        "div hidden", "nav", "div class='ad-layout'", "header"}) {
    const Document page =
        html(fmt::format("<div class='menu'>Home and away.</div><{}>{}", wrapper, story));
    EXPECT_THAT(outline(page), ElementsAre(first, second)) << wrapper;
  }
}

TEST(Html, KeepsSectionsThatAreNamedForTheirTopic) {
  const Document page = html("<section id='start'>" + story +
                             "</section><section id='related-work'><h2 id='cookies'>Cookies<a "
                             "href='#c'>¶</a></h2><p class='shareholders'>" +
                             aside + "</section>");
  EXPECT_THAT(outline(page), ElementsAre(first, second, "H Cookies", aside));
}

TEST(Html, JoinsAnArticleThatAdvertsCutInParts) {
  const Document page = html("<div class='part'>" + repeat(story, 3) +
                             "</div><div class='ad'>Buy a boat today.</div>" +
                             "<div class='part'><p>" + aside + "</div>");
  EXPECT_EQ(page.blocks.size(), 7);
  EXPECT_EQ(outline(page).back(), aside);
}

TEST(Html, ReadsAPageThatHasNoProse) {
  EXPECT_THAT(outline(html("<ul><li>Milk<li>Bread</ul>")), ElementsAre("- Milk", "- Bread"));
  EXPECT_THAT(outline(html("<pre>" + first + "</pre><pre>" + second + "</pre>")),
              ElementsAre(first, second));
  EXPECT_THAT(refusal("<div id=app></div><script>run()</script>", "a.html"), HasSubstr("no text"));
}

TEST(Html, TakesTheTitleFromThePageIfNoHeadlineIsShown) {
  const Document page = html("<title>Post | River closes the bridge</title>" + story);
  EXPECT_EQ(page.title, "River closes the bridge");
  EXPECT_THAT(outline(page), ElementsAre(first, second));
}

TEST(Html, ResolvesEntitiesAndCollapsesSpace) {
  EXPECT_EQ(
      html("<p>Caf&eacute;&nbsp;&amp;\n  bar&#146;s &#x645;&#1575;&comma; hy&shy;phen &lt;3 R&D.")
          .text,
      "Café & bar’s ما, hyphen <3 R&D.");
}

TEST(Html, MarksEmphasisAndLeavesInlineTextWhole) {
  const Document page = html(
      "<p>A <b>very</b> <i>high</i> t<span>id</span>e<sup class=reference>[1]</sup> came <span "
      "class=author>in</span><wbr> at <em>dawn</em>.");
  EXPECT_EQ(page.text, "A very high tide came in at dawn.");
  EXPECT_THAT(emphasized(page), ElementsAre("very high", "dawn"));
}

TEST(Html, SurvivesBrokenMarkup) {
  const Document page = html("</div><p><b>" + first + "<p></i>" + second +
                             "</span></body></html><p>" + aside + "<a hr");
  EXPECT_THAT(outline(page), ElementsAre(first, second, aside));
}

TEST(Html, IsNotMisledByMarkupInScriptsCommentsOrAttributes) {
  const Document page =
      html("<SCRIPT type=module>a = '<!--</div></scripts>'</SCRIPT ><script src=a />" +
           ("<p title = 'a > <script>' data-picture='" + repeat("ماء", 500) + "'>") + first +
           "<!-- <style> --><!--><p class='share " + repeat("wide ", 200) + "'>" + aside + "<p>" +
           second + "<style>p {");
  EXPECT_THAT(outline(page), ElementsAre(first, second));
}

TEST(Html, KeepsAnIntroductionButNotABoxThatTrailsTheArticle) {
  const Document page = html("<title>The&nbsp;flood</title><h1>The flood</h1><div class=intro>" +
                             aside + "</div><div class=text>" + repeat(story, 4) +
                             "</div><div class=x7>Please support our work.</div>");
  EXPECT_THAT(page.text, testing::StartsWith("The flood\n\n" + aside));
  EXPECT_THAT(page.text, testing::EndsWith(second));
}

TEST(Html, LineBreaksEndLinesButNotWrappedSentences) {
  EXPECT_THAT(outline(html("<p>It rained<br>all day.<br><br>Open daily<br>Closed in May.")),
              ElementsAre("It rained all day.", "Open daily", "Closed in May."));
}

TEST(Html, FollowsTheDeclaredCharset) {
  const std::string water = "<p dir=rtl>\xE3\xC7\xC1.";
  EXPECT_EQ(html("<meta charset=windows-1256>" + water).text, "ماء.");
  EXPECT_EQ(
      html("<META HTTP-EQUIV='Content-Type' CONTENT='text/html; Charset=Windows-1256'>" + water)
          .text,
      "ماء.");
  EXPECT_EQ(html("<?xml version='1.0' encoding='ISO-8859-8'?><p>\xEE\xE9\xED.").text, "מים.");
  EXPECT_EQ(html("<meta charset=iso-8859-8-i><p>\xEE\xE9\xED.").text, "מים.");
  EXPECT_EQ(html("<meta charset=iso-8859-1><p>\x93Z\xFCrich\x94.").text, "“Zürich”.");
  EXPECT_EQ(html("<meta charset=windows-1256><p>ماء.").text, "ماء.");
  EXPECT_EQ(read_bytes("<meta charset=koi8-r>" + water, "a.html", {.encoding = "cp1256"}).text,
            "ماء.");
  EXPECT_EQ(html("<meta charset=utf-8><meta name=teaser content='\xD9'><p>ماء.").text, "ماء.");
  EXPECT_THAT(refusal(water, "a.html"), HasSubstr("--encoding"));
  EXPECT_THAT(refusal("<meta charset=utf-8>" + repeat(water, 9), "a.html"),
              HasSubstr("--encoding"));
}

TEST(Html, RefusesMarkupPastItsLimits) {
  EXPECT_EQ(html(repeat("<div>", 990) + first).text, first);
  EXPECT_EQ(html("<p>" + repeat("a<wbr>", 2000)).text, repeat("a", 2000));
  EXPECT_THAT(refusal(repeat("<div>", 100'000), "a.html"), HasSubstr("1000 levels"));
  std::string attributes;
  std::string tags;
  for (int number = 0; number < 30'000; ++number) {
    attributes += fmt::format(" a{}", number);
    tags += fmt::format("<t{0}></t{0}>", number);
  }
  EXPECT_THAT(refusal("<p" + attributes + ">", "a.html"), HasSubstr("1000 attributes"));
  EXPECT_THAT(refusal(tags, "a.html"), HasSubstr("20000 different"));
}

TEST(Markup, NeverLoadsAnotherFile) {
  const Sandbox sandbox;
  const std::string file = sandbox.write("other.txt", "Unrelated words.").string();
  const std::string doctype = "<!DOCTYPE d [<!ENTITY x SYSTEM 'file://" + file + "'>]>";
  EXPECT_THAT(html(doctype + "<p>See &x; here.<iframe src='" + file + "'></iframe>").text,
              testing::Not(HasSubstr("Unrelated")));
  EXPECT_EQ(markdown("See [this](" + file + ") ![](" + file + ")here.").text, "See this here.");
  const std::string part = word_part("document", "<w:body><w:p><w:t>&x;</w:t></w:p></w:body>");
  EXPECT_THAT(refusal(make_zip({{"word/document.xml", doctype + part}}), "a.docx"),
              HasSubstr("DOCTYPE"));
}

TEST(Markdown, KeepsProseAndStructure) {
  const Document notes = markdown(R"(---
title: "Flood notes"
tags: [river, bridge]
---
## The *first* night

The **river** rose, as [the gauge](https://example.org/gauge "Gauge") showed,
and `pump-2` failed ~~twice~~ &mdash; <kbd>once</kbd>. ![A photo](a.png)

```sh
restart the pump
```

    indented code

- [x] Close the bridge
  1. Post a guard

> Stay indoors.

| Place | Depth |
|-------|------:|

<div align="center"><p>Help is coming.</p><!-- draft --></div>

[gauge]: https://example.org
)");
  EXPECT_EQ(notes.title, "Flood notes");
  EXPECT_THAT(outline(notes),
              ElementsAre("T Flood notes", "H The first night",
                          "The river rose, as the gauge showed, and pump-2 failed — once.",
                          "- Close the bridge", "- Post a guard", "Stay indoors.", "- Place",
                          "- Depth", "Help is coming."));
  EXPECT_THAT(emphasized(notes), ElementsAre("first", "river"));
}

TEST(Markdown, TellsFrontMatterFromARule) {
  EXPECT_EQ(markdown("\uFEFF+++\r\ndraft = true\r\n+++\r\n# Flood\r\n" + first).title, "Flood");
  EXPECT_THAT(outline(markdown("---\n\n" + first + "\n\n---\n\n" + second)),
              ElementsAre(first, second));
}

TEST(Markdown, BoundsEndlessParagraphsAndLinks) {
  EXPECT_EQ(markdown(repeat("It [rained](a).\n", 12'000)).blocks.size(), 3);
  EXPECT_THAT(refusal("[a]: " + repeat("x", 1 << 20) + "\n\n" + repeat("[a] ", 600), "a.md"),
              HasSubstr("512 MiB"));
}

TEST(Markdown, RefusesDeepNestingAndBareCode) {
  EXPECT_THAT(refusal(repeat(">", 5000) + first, "a.md"), HasSubstr("1000 levels"));
  EXPECT_THAT(refusal("```\ncode\n```", "a.md"), HasSubstr("no prose"));
}

std::string run(const std::string& text, const std::string& format = "") {
  return "<w:r><w:rPr>" + format + "</w:rPr><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
}

std::string paragraph(const std::string& runs, const std::string& format = "") {
  return "<w:p><w:pPr>" + format + "</w:pPr>" + runs + "</w:p>";
}

std::string style(const std::string& id) { return "<w:pStyle w:val='" + id + "'/>"; }

Document docx(const std::string& body, std::string_view styles = "") {
  return read_bytes(make_docx(body, styles), "report.docx");
}

TEST(Markup, NeverFusesTwoNumbers) {
  const std::string expected = "It holds 10⁶ litres for 30 dollars.";
  EXPECT_EQ(html("<p>It holds 10<sup>6</sup> litres for <s>40</s>30 dollars.").text, expected);
  EXPECT_EQ(markdown("It holds 10<sup>6</sup> litres for ~~40~~30 dollars.").text, expected);
  const auto styled = [](const std::string& style, const std::string& text) {
    return "<w:r><w:rPr>" + style + "</w:rPr><w:t>" + text + "</w:t></w:r>";
  };
  EXPECT_EQ(docx(paragraph(run("It holds 10") + styled("<w:vertAlign w:val='superscript'/>", "6") +
                           run(" litres for ") + styled("<w:strike/>", "40") + run("30 dollars.")))
                .text,
            expected);
  for (const char* text : {"It takes 3~5 days and 10~20 dollars.", "Take 2*3 mg or 4*5 mg."}) {
    EXPECT_EQ(markdown(text).text, text);
  }
}

TEST(Markdown, DropsFootnotesAndTheLabelsOfAlerts) {
  EXPECT_THAT(outline(markdown("It rose.[^1] Use `[^a]~`.\n\n[^1]: Gauge 4,\nat noon.\n\n"
                               "> [!NOTE]\n> It fell.\n")),
              ElementsAre("It rose. Use [^a]~.", "It fell."));
}

TEST(Docx, ReadsStylesInAnyLanguageRunsAndLists) {
  const Document report = docx(
      paragraph(run("Flood report"), style("Titel")) + paragraph(run("Causes 1"), style("V1")) +
          paragraph(run("Causes"), style("Eigen")) +
          paragraph(run("The ri") + run("ver ") + run("rose", "<w:b/>") +
                        run(" by ", "<w:b w:val='0'/>") + run("two", "<w:rStyle w:val='Stark'/>") +
                        "<w:r><w:tab/></w:r>" + run("secret ", "<w:vanish/>") +
                        run("metres &amp; more."),
                    "<w:rPr><w:b/></w:rPr>" + style("Loop")) +
          paragraph("") + paragraph(run("Sandbags"), "<w:numPr><w:numId w:val='3'/></w:numPr>") +
          "<w:tbl><w:tr><w:tc>" + paragraph(run("Depth")) + "</w:tc></w:tr></w:tbl>",
      R"(<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
         <w:style w:styleId="V1"><w:name w:val="toc 1"/></w:style>
         <w:style w:styleId="U1"><w:name w:val="heading 1"/></w:style>
         <w:style w:styleId="Eigen"><w:basedOn w:val="U1"/></w:style>
         <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
         <w:style w:styleId="Stark"><w:rPr><w:bCs/></w:rPr></w:style>)");
  EXPECT_THAT(outline(report),
              ElementsAre("T Flood report", "H Causes", "The river rose by two metres & more.",
                          "- Sandbags", "- Depth"));
  EXPECT_THAT(emphasized(report), ElementsAre("rose", "two"));
}

TEST(Docx, AcceptsTrackedChanges) {
  const Document report = docx(
      paragraph(run("It cost ") + "<w:del><w:r><w:delText>five</w:delText></w:r></w:del><w:ins>" +
                    run("six") + "</w:ins><w:moveFrom>" + run(" in all") + "</w:moveFrom>",
                "<w:rPr><w:del/></w:rPr>") +
      paragraph(run(" million", "<w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>") + "<w:moveTo>" +
                    run(" in all.") + "</w:moveTo><w:r><w:instrText>PAGE</w:instrText></w:r>",
                "<w:pPrChange><w:pPr>" + style("Heading1") + "</w:pPr></w:pPrChange>"));
  EXPECT_THAT(outline(report), ElementsAre("It cost six million in all."));
  EXPECT_THAT(report.emphasis, testing::IsEmpty());
}

TEST(Docx, ReadsATextBoxOnceAndOutsideItsSentence) {
  const std::string box = "<w:txbxContent>" + paragraph(run(second)) + "</w:txbxContent>";
  EXPECT_THAT(outline(docx(paragraph(run("It rained ") + "<w:r><mc:Choice>" + box +
                                     "</mc:Choice><mc:Fallback>" + box + "</mc:Fallback></w:r>" +
                                     run("all day.")))),
              ElementsAre("It rained all day.", second));
}

TEST(Docx, FindsTheMainPartUnderAnotherName) {
  const std::string bytes =
      make_zip({{"_rels/.rels",
                 "<R><Relationship Type='r/officeDocument' Target='/word/document2.xml'/></R>"},
                {"word/document2.xml",
                 word_part("document", "<w:body>" + paragraph(run(first)) + "</w:body>")}});
  EXPECT_EQ(read_bytes(bytes, "a.docx").text, first);
}

TEST(Docx, NamesWhatIsWrongWithAFile) {
  const std::string whole = make_docx(paragraph(run(first)));
  EXPECT_THAT(refusal(whole.substr(0, whole.size() / 2), "a.docx"), HasSubstr("cut short"));
  EXPECT_THAT(refusal(make_docx("<w:p>"), "a.docx"), HasSubstr("malformed"));
  EXPECT_THAT(refusal(make_zip({{"content.xml", "<a/>"}}), "a.docx"),
              HasSubstr("a ZIP archive, not a document"));
  EXPECT_THAT(refusal(make_docx(repeat("<w:sdt>", 2000)), "a.docx"), HasSubstr("1000 levels"));
}

TEST(Docx, RefusesToUnzipPastTheLimitOrTheStatedSize) {
  const auto stating = [](std::string_view size) {
    std::string bytes = make_docx(repeat(paragraph(run(first)), 100));
    // The unpacked size, in the part's own header and in the directory.
    return bytes.replace(22, 4, size).replace(bytes.find("PK\1\2") + 24, 4, size);
  };
  EXPECT_THAT(refusal(stating("\1\1\1\x21"), "a.docx"), HasSubstr("512 MiB"));
  EXPECT_THAT(refusal(stating({"\1\1\0\0", 4}), "a.docx"), HasSubstr("damaged"));
}

RC_GTEST_PROP(Markup, BlocksAndEmphasisSliceTheTextInOrder, ()) {
  const Strings pieces{"<p>",   "</p>",       "<b>",    "</b>", "<li>", "<h1>", "<br>",
                       "<nav>", "<a href=x>", "</a>",   "**",   "\n",   "\n\n", "# ",
                       "- ",    " ",          "&nbsp;", "word", "ماء",  "."};
  std::string bytes = "Start. ";
  for (const auto& piece : *rc::gen::container<Strings>(rc::gen::elementOf(pieces))) bytes += piece;
  const Document document = read_bytes(bytes, *rc::gen::element<std::string>("a.html", "a.md"));
  std::string joined;
  for (const Block& block : document.blocks)
    joined += (joined.empty() ? "" : "\n\n") + slice(document, block.span);
  RC_ASSERT(joined == document.text);
  std::size_t end = 0;
  for (const Span& span : document.emphasis) {
    RC_ASSERT(end <= span.start && span.start < span.end && span.end <= document.text.size());
    RC_ASSERT(slice(document, span).find('\n') == std::string::npos);
    end = span.end;
  }
}

}  // namespace
}  // namespace zubda::test
