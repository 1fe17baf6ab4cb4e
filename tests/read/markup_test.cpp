#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "read/markup_samples.hpp"

namespace zubda::test::markup {
namespace {

using testing::HasSubstr;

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

/// A piece of a sentence, and how it is set.
struct Piece {
  std::string text;
  bool bold = false;
  bool raised = false;
};

/// Figures, signs and words in any order, and the plain text that they should be read as.
std::pair<std::vector<Piece>, std::string> random_sentence() {
  const Strings tokens{"7", "40", "3.5", "1,200", "٤٢",  "−",   "-",   "+",     "±",
                       "×", "/",  "%",   "<",     ">",   "≤",   "=",   "&",     "$",
                       "€", "°",  "μ",   "½",     "~",   "*",   "_",   "#",     "|",
                       "^", "[",  "]",   "(",     ")",   "!",   "\\",  "'",     "\"",
                       "`", ":",  "😀",  "mg",    "not", "ماء", " x ", "&amp;", "[^1]"};
  std::vector<Piece> pieces{{"Take "}};
  std::string plain = "Take ";
  for (const std::string& token : *rc::gen::container<Strings>(rc::gen::elementOf(tokens))) {
    if (plain.ends_with(' ') && token.starts_with(' ')) continue;
    pieces.push_back({token, *rc::gen::arbitrary<bool>()});
    plain += token;
    if (token == "40" && *rc::gen::arbitrary<bool>()) {
      pieces.push_back({"-12", false, true});
      plain += "⁻¹²";
    }
  }
  pieces.push_back({"daily."});
  return {pieces, plain + "daily."};
}

std::string escaped(const std::string& text) {
  return absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

/// The pieces, each in the pattern for its setting.
std::string typeset(const std::vector<Piece>& pieces, const char* plain, const char* bold,
                    const char* raised, std::string (*escape)(const std::string&) = escaped) {
  std::string markup;
  for (const Piece& piece : pieces)
    markup += fmt::format(fmt::runtime(piece.raised ? raised
                                       : piece.bold ? bold
                                                    : plain),
                          escape(piece.text));
  return markup;
}

std::string with_backslashes(const std::string& text) {
  std::string written;
  for (const char byte : text)
    written += (std::ispunct(byte & 0xFF) != 0 ? "\\" : "") + std::string(1, byte);
  return written;
}

RC_GTEST_PROP(Markup, DigitsSignsAndSymbolsComeOutAsTheyWentIn, ()) {
  const auto [pieces, plain] = random_sentence();
  const std::string page = "<p>" + typeset(pieces, "{}", "<b>{}</b>", "<sup>{}</sup>") + "</p>";
  RC_ASSERT(html(page).text == plain);
  RC_ASSERT(markdown(typeset(pieces, "{}", "<b>{}</b>", "<sup>{}</sup>", with_backslashes)).text ==
            plain);
  RC_ASSERT(docx(paragraph(typeset(pieces, run("{}").c_str(), run("{}", "<w:b/>").c_str(),
                                   run("{}", "<w:vertAlign w:val='superscript'/>").c_str())))
                .text == plain);
  RC_ASSERT(read_bytes(make_epub({page}), "a").text == plain);
  const std::string runs = typeset(pieces, "<r><t>{}</t></r>", "<r><rPr b='1'/><t>{}</t></r>",
                                   "<r><rPr baseline='30000'/><t>{}</t></r>");
  RC_ASSERT(read_bytes(make_pptx({shape("", "<p>" + runs + "</p>")}), "a").text == plain);
  const std::string spans =
      typeset(pieces, "{}", "<span>{}</span>", "<span style-name='up'>{}</span>");
  const std::string up =
      "<style name='up' family='text'><text-properties text-position='super'/></style>";
  RC_ASSERT(read_bytes(make_odt("<p>" + spans + "</p>", up), "a").text == plain);
}

}  // namespace
}  // namespace zubda::test::markup
