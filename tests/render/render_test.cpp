#include "zubda/render.hpp"

#include <gmock/gmock.h>
#include <md4c.h>
#include <rapidcheck/gtest.h>

#include <string>
#include <vector>

#include "render/highlight.hpp"
#include "render/markdown.hpp"
#include "support/program.hpp"
#include "zubda/posts.hpp"
#include "zubda/summarize.hpp"

namespace zubda::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr auto story = "The bridge is closed. Repairs take a month. A ferry sails.\n";

Summary first_of(std::span<const Document> documents) {
  return summarize(documents, {.budget = {.sentences = 1}, .method = "lead", .all = true});
}

std::size_t count_of(const std::string& text, std::string_view piece) {
  std::size_t count = 0;
  for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) ++count;
  return count;
}

/// What a Markdown parser shows: the text, with a mark for each block and span that it finds.
std::string as_parsed(std::string_view markdown) {
  const auto ignore = [](auto, void*, void*) { return 0; };
  const auto mark = [](auto, void*, void* out) {
    *static_cast<std::string*>(out) += "¶";
    return 0;
  };
  const auto add = [](MD_TEXTTYPE type, const char* text, MD_SIZE size, void* out) {
    *static_cast<std::string*>(out) += type == MD_TEXT_NORMAL ? std::string_view(text, size) : "¶";
    return 0;
  };
  const MD_PARSER parser{
      0,      MD_DIALECT_GITHUB | MD_FLAG_LATEXMATHSPANS, mark, ignore, mark, ignore, add, nullptr,
      nullptr};
  std::string shown;
  md_parse(markdown.data(), markdown.size(), &parser, &shown);
  return shown;
}

TEST(Html, MarksTheChosenAndShadesTheRestByRank) {
  const std::vector<Document> documents = {{.text = story}};
  Summary summary = first_of(documents);
  summary.sentences[0].score = 7;
  summary.sentences[1].score = -30;
  summary.sentences[2].score = -2;
  EXPECT_THAT(render_html(summary, documents),
              AllOf(StartsWith("<!doctype html>"), HasSubstr("1 of 3 sentences"),
                    HasSubstr(">The bridge is closed.</mark>"),
                    HasSubstr(R"(shade-0" title="Score -30">Repairs take a month.<)"),
                    HasSubstr(R"(shade-1" title="Score -2">A ferry sails.<)")));
}

TEST(Html, ShowsTranslationsPagesCopiesAndWarnings) {
  const std::vector<Document> documents = {{.text = story, .page_starts = {0}}};
  Summary summary = first_of(documents);
  summary.sentences[0].translation = "الجسر <مغلق>.";
  summary.sentences[0].copies = 4;
  summary.warnings = {"a <warning>"};
  EXPECT_THAT(render_html(summary, documents),
              AllOf(HasSubstr(R"(dir="rtl">الجسر &lt;مغلق&gt;.<)"), HasSubstr(">p. 1<"),
                    HasSubstr("+4 similar"), HasSubstr("a &lt;warning&gt;")));
}

TEST(Html, KeepsAPostWhole) {
  const std::vector<Post> posts = {{.text = " "}, {.text = "Closed.\n\n- Use the ferry."}};
  const std::vector<Document> documents = {{.text = posts[0].text}, {.text = posts[1].text}};
  EXPECT_THAT(render_html(summarize_posts(posts), documents),
              AllOf(HasSubstr("1 post<"), HasSubstr(">Closed.\n\n- Use the ferry.</mark>")));
}

TEST(Html, FragmentsShareAPage) {
  const std::vector<Document> documents = {{.text = story}};
  const std::string fragment = render_html_fragment(first_of(documents), documents);
  EXPECT_THAT(fragment, AllOf(HasSubstr("<style>"), Not(HasSubstr("<html"))));
  // Each rule begins with one of our classes.
  EXPECT_THAT(fragment, Not(ContainsRegex("\n *([a-z*:#]|\\.[^z])[^\n;]*\\{")));
  const auto anchor = [](const std::string& html) {
    return html.substr(html.find("<mark id"), 24);
  };
  EXPECT_NE(anchor(fragment),
            anchor(render_html(summarize(story, {.budget = {.sentences = 2}, .method = "lead"}),
                               documents)));
}

TEST(Html, RefusesOtherDocuments) {
  const Summary summary = summarize(story);
  EXPECT_THROW(render_html(summary, {}), Error);
  EXPECT_THROW(render_html(summary, std::vector<Document>{{.text = "Short."}}), Error);
}

std::string awkward_text() {
  const std::vector<std::string> pieces = {
      "<b>", "&amp;", "\"",  "'",  "*",  "_",  "`", "[a](b)", "![",     "# ",         "- ",
      "+ ",  "1. ",   "2) ", "> ", "~~", "|",  "$", "\\",     "a@b.co", "---",        "www.a.co",
      "==",  "word",  " ",   ". ", "نص", "🎉", "!", "\t",     ":",      "http://a.co"};
  std::string text;
  for (const auto& piece :
       *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
    text += piece;
  }
  return text;
}

RC_GTEST_PROP(Html, NoTextAddsMarkupAndEachLinkHasItsTarget, ()) {
  const std::string text = awkward_text() + "\n\n" + awkward_text() + "!";
  const std::vector<Document> documents = {{text, awkward_text(), awkward_text()}, {.text = story}};
  const std::string html = render_html(summarize(documents, {.all = true}), documents);
  RC_ASSERT(count_of(html, "<b>") == 0U);
  constexpr std::string_view link = "href=\"#";
  for (std::size_t at = html.find(link); at != std::string::npos; at = html.find(link, at)) {
    at += link.size();
    RC_ASSERT(count_of(html, " id=\"" + html.substr(at, html.find('"', at) + 1 - at)) == 1U);
  }
}

RC_GTEST_PROP(Markdown, AParserGivesTheTextBack, ()) {
  std::string text = awkward_text() + "!";
  text.erase(0, text.find_first_not_of(" \t"));
  // The document, the list and the item.
  const Summary summary{.sentences = {{.text = text}}};
  RC_ASSERT(as_parsed(render_markdown({summary})) == "¶¶¶" + text);
}

TEST(Markdown, ListsSentencesWithTheirSources) {
  const Summary summary{.title = "C# news",
                        .sentences = {{.text = "One\ntwo.", .source = "a_b.pdf", .page = 3},
                                      {.text = "Left out.", .selected = false},
                                      {.text = "Tiga.", .copies = 2, .translation = "*Three*."}}};
  EXPECT_EQ(
      render_markdown({summary}),
      "# C\\# news\n\n- One two. *(a\\_b.pdf, p. 3)*\n- Tiga. *(+2 similar)*\n  > \\*Three\\*.\n");
}

TEST(Highlight, SendsOnlyItsOwnEscapeSequences) {
  const std::vector<Document> documents = {
      {.text = "The \x1B[2J bridge is\nclosed. A \u009B ferry."}};
  EXPECT_EQ(
      render_highlighted(first_of(documents), documents, Marking::colour),
      "\x1B[30;103mThe \uFFFD[2J bridge is\x1B[0m\n\x1B[30;103mclosed.\x1B[0m A \uFFFD ferry.\n");
}

TEST(Formats, AreOnTheCommandLine) {
  const Sandbox sandbox;
  sandbox.write("a.txt", story);
  sandbox.write("b.txt", "It rains.");
  const std::string command = "NO_COLOR= FORCE_COLOR= zubda a.txt -n 1 -m lead ";
  EXPECT_EQ(sandbox.run(command + "--highlight").out,
            "⟦The bridge is closed.⟧ Repairs take a month. A ferry sails.\n");
  EXPECT_THAT(sandbox.run("NO_COLOR= FORCE_COLOR=1 zubda b.txt --highlight").out,
              StartsWith("\x1B["));
  EXPECT_EQ(sandbox.run(command + "-f markdown").out, "- The bridge is closed. *(a.txt)*\n");
  EXPECT_EQ(sandbox.run(command + "-f json --highlight").status, 2);
  const std::string page = sandbox.run(command + "b.txt --each -f html").out;
  EXPECT_EQ(count_of(page, "<!doctype"), 1U);
  EXPECT_EQ(count_of(page, "<mark id"), 2U);
}

}  // namespace
}  // namespace zubda::test
