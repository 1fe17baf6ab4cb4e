#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "read/markup_samples.hpp"

namespace zubda::test::markup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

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
  std::string attributes;
  std::string tags;
  for (int number = 0; number < 30'000; ++number) {
    attributes += fmt::format(" a{}", number);
    tags += fmt::format("<t{0}></t{0}>", number);
  }
  EXPECT_THAT(refusal("<p" + attributes + ">", "a.html"), HasSubstr("1000 attributes"));
  EXPECT_THAT(refusal(tags, "a.html"), HasSubstr("20000 different"));
}

TEST(Html, KeepsAnArticleThatALayoutNamesAtEveryLevel) {
  const Document page = html(
      "<div class=right-rail><article class=rail-tall><h1>Flood</h1><div class=side-of-rail>"
      "<div class=rail__body>" +
      story + "</div></div></article></div><div class=legal>" + aside);
  EXPECT_THAT(outline(page), ElementsAre("T Flood", first, second));
}

TEST(Html, KeepsALeadThatIsCalledATeaser) {
  EXPECT_THAT(outline(html("<article><h1>Flood</h1><div class=teaser><p>" + aside +
                           "</div><div class=rest>" + story)),
              ElementsAre("T Flood", aside, first, second));
}

TEST(Html, PrefersTheArticleToTickersCommentsAndOtherArticles) {
  const std::string article = "<article><h1>Flood</h1>" + repeat(story, 3) + "</article>";
  const Strings pages{
      "<ul>" + repeat("<li><a href=/a>Elsewhere</a> " + aside + "..", 30) + "</ul>" + article,
      "<div>" + repeat("<p>" + aside, 15) + "</div>" + article,
      article + "<div id=comments>" + repeat("<p>" + aside, 90) + "</div>",
      article + repeat("<article>" + repeat("<p>" + aside, 9) + "</article>", 5)};
  for (const std::string& page : pages) {
    EXPECT_EQ(html(page).text, html(article).text) << page;
  }
}

TEST(Html, KeepsStatementsThatHaveNoStop) {
  const std::string warning = "Do not drink the tap water until Friday";
  EXPECT_THAT(outline(html("<div>" + first + "</div><div>" + warning + "</div><div>" + second)),
              ElementsAre(first, warning, second));
  EXPECT_THAT(outline(html("<div class=a>" + repeat("<div>" + warning + "</div>", 9) +
                           "</div><div class=b>" + aside)),
              testing::Contains(warning).Times(9));
}

TEST(Html, ReadsNoscriptUnlessItAsksForScripts) {
  EXPECT_THAT(outline(html("<noscript>" + story +
                           "</noscript><noscript>Turn on <b>JavaScript</b> "
                           "to see the comments.</noscript>")),
              ElementsAre(first, second));
  EXPECT_THAT(refusal("<noscript>This app needs JavaScript.</noscript>", "a.html"),
              HasSubstr("no text"));
}

TEST(Html, TellsPreformattedProseFromCode) {
  EXPECT_THAT(
      outline(html("<h1>Re: flood</h1><pre>The river rose by two metres overnight and closed\n"
                   "the only bridge.\n\n" +
                   second +
                   "</pre><pre>\nif (a &lt; b)\n  "
                   "<b>stop</b>();<br>go();</pre><p>Sent to the list.")),
      ElementsAre("T Re: flood", first, second, "C ```\nif (a < b)\n  stop();\ngo();\n```",
                  "Sent to the list."));
}

TEST(Html, ReadsPagesWithAnyNumberOfUnclosedTags) {
  for (const std::string opening :
       {"<p><font size=2>", "<div>", "<font><b><br><br>", "<li><span>"}) {
    EXPECT_THAT(outline(html(repeat(opening + "It <i>rained</i> all day.", 3000))),
                testing::Contains(testing::EndsWith("It rained all day.")).Times(3000))
        << opening;
  }
}

TEST(Html, EndsElementsWhereBrowsersDo) {
  EXPECT_THAT(outline(html("<p hidden>Gone.<p>" + first + "<ul><li hidden>Gone.<li>Kept</ul>" +
                           "<s><p>Gone.</s></p><h2>Next</h3><table><tr><td hidden>Gone.<td>" +
                           second + "</div></table>")),
              ElementsAre(first, "- Kept", "H Next", "- " + second));
  EXPECT_EQ(html("<script><!-- w('<script>a()</script>'); Gone. //--></script><p>1 < 2 <3.").text,
            "1 < 2 <3.");
}

TEST(Html, ResolvesEveryKindOfReferenceOnce) {
  const std::vector<std::pair<std::string, std::string>> texts{
      {"Erdo&gbreve;an &half; &check; &nvlt;", "Erdoğan ½ ✓ <\u20D2"},
      {"&copy 2020 &pound5 caf&eacute &notit; &notin;", "© 2020 £5 café ¬it; ∉"},
      {"&amp;nbsp; &amp;#65; &#38;lt;", "&nbsp; &#65; &lt;"},
      {"&#150;5 &#x80 &#0; &#xD800; &#99999999999;", "–5 € \uFFFD \uFFFD \uFFFD"},
      {"a & b &unknown; &# &#x; &half", "a & b &unknown; &# &#x; &half"}};
  for (const auto& [written, shown] : texts) EXPECT_EQ(html("<p>" + written).text, shown);
}

TEST(Html, ReadsLabelsOfEncodingsAsBrowsersDo) {
  const std::vector<std::array<std::string, 3>> pages{
      {"big5", "\x9D\xEF", "嘅"},  {"ascii", "\x80", "€"},
      {"x-sjis", "\x87\x40", "①"}, {"ks_c_5601-1987", "\x81\x41", "갂"},
      {"x-gbk", "\x81\x40", "丂"}, {"iso-8859-11", "\x80", "€"},
      {"logical", "\xE0", "א"},    {"iso-8859-16", "\xBA", "ș"}};
  for (const auto& [label, bytes, shown] : pages)
    EXPECT_EQ(html(fmt::format("<meta charset={}><p>{}", label, bytes)).text, shown) << label;
}

TEST(Html, IgnoresAStrayNul) {
  using namespace std::string_literals;
  EXPECT_EQ(html("<p>It ra\0ined.\0\0"s).text, "It rained.");
  EXPECT_THAT(refusal("<\0p\0>\0a\0"s, "a.html"), HasSubstr("UTF-16"));
}

TEST(Html, KeepsSignsHoweverTheyAreMarkedUp) {
  const std::vector<std::pair<std::string, std::string>> texts{
      {"<span aria-hidden=true>−</span><span class=sr-only>minus</span>5", "−5"},
      {"1<span class=sr-only>+</span>1⁄2", "1 1⁄2"},
      {"25 <font face=Symbol>m</font>g", "25 μg"},
      {"<a href=/law>§</a> 5", "§ 5"},
      {"<style>/* a */ .a,span.b{vertical-align: super} p .c{vertical-align:sub}</style>10<span "
       "class='x b'>6</span> 1<span class=c>2</span>",
       "10⁶ 12"},
      {"<span style='text-decoration: line-through'>40</span>30", "30"},
      {"2<sup>2<sup>3</sup></sup> 2<sup><sup>3</sup></sup>", "2²^³ 2³"},
      {"10<span style='font-size:.6em; position: relative; margin-top:0; top:-.3em'>6</span>",
       "10⁶"},
      {"<q>no</q>", "“no”"},
      {"3<img src=a alt=×>4 or 3<img src=b>4", "3×4 or 3 4"},
      {"<button>5 mg</button>", "5 mg"},
      {"10<sup>-3.5</sup>, 2<sup>n</sup>, 1<sup>st</sup>", "10^(-3.5), 2^n, 1st"},
      {"CO<sub>2</sub>, 101<sub>2</sub>, log<sub>2</sub>8", "CO2, 101₂, log2 8"}};
  for (const auto& [written, shown] : texts)
    EXPECT_EQ(html("<p>It was " + written + " then.").text, "It was " + shown + " then.");
}

TEST(Html, WritesMathMlOnOneLine) {
  const std::string half = "<mfrac><mn>1</mn> <mn>2</mn></mfrac>";
  const std::string sum = "<mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow>";
  const std::vector<std::pair<std::string, std::string>> formulas{
      {"<mn>5</mn><mtext>&nbsp;</mtext><mn>3</mn>", "5 3"},
      {"<mn>3</mn>" + half, "3 1/2"},
      {"<msup><mn>10</mn><mrow><mo>−</mo><mn>3</mn></mrow></msup>", "10⁻³"},
      {"<mfrac>" + sum + half + "</mfrac>", "(x+1)/(1/2)"},
      {"<msup><mn>2</mn>" + sum + "</msup><mn>3</mn>", "2^(x+1)3"},
      {"<msqrt>" + sum + "</msqrt><mroot><mn>8</mn><mn>3</mn></mroot>", "√(x+1)³√8"},
      {"<msubsup><mi>a</mi><mi>i</mi><mn>2</mn></msubsup>", "a_i²"},
      {"<mfenced open=[><mn>1</mn><mn>2</mn></mfenced>", "[1, 2)"},
      {"<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd></"
       "mtr></mtable>",
       "1 2; 3"},
      {"<semantics><mn>5</mn><annotation>5</annotation></semantics>", "5"}};
  for (const auto& [written, shown] : formulas)
    EXPECT_EQ(html("<p>So <math>" + written + "</math> holds.").text, "So " + shown + " holds.");
  EXPECT_EQ(
      html("<p>So <span style='display:none'><math>" + half + "</math></span><img src=a>.").text,
      "So 1/2.");
}

TEST(Html, KeepsHeadingLevelsAndTheRowsOfTables) {
  const Document page =
      html("<h1>Flood</h1>" + story +
           "<h3>Costs</h3><table><tr><th><th colspan=2>Year<tr><th>Item<th>2023<th>2024"
           "<tr><td rowspan=2><a href=/r>Roads</a><td>4<td><p>5</p>million<tr><td>6<td>7<tr "
           "hidden><td>a<td>b"
           "</table><h2>Next</h2><p>" +
           aside);
  EXPECT_THAT(outline(page),
              ElementsAre("T Flood", first, second, "H Costs", "= | Year", "= Item | 2023 | 2024",
                          "| Roads | 4 | 5 million", "| | 6 | 7", "H Next", aside));
  EXPECT_THAT(heading_levels(page), ElementsAre(3, 2));
}

TEST(Html, LeavesProseInALayoutTableAsProse) {
  EXPECT_THAT(outline(html("<table><tr><td>1.<td><p>" + first + "<tr><td>2.<td><p>" + second)),
              ElementsAre("- 1.", first, "- 2.", second));
}

}  // namespace
}  // namespace zubda::test::markup
