#include <gmock/gmock.h>

#include "group/news.hpp"
#include "support/program.hpp"

namespace zubda::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class Inbox : public testing::Test {
 protected:
  Inbox() {
    char name = 'a';
    for (const Document& document : together({ferry_strike, arabic_harvest, {chess_final}})) {
      sandbox.write(name++ + std::string(".md"),
                    (document.title.empty() ? "" : "# " + document.title + "\n\n") + document.text);
    }
    sandbox.write("survey.csv",
                  "id,text\n1,The parcel came late\n2,=SUM(A1) late parcel\n3,\n"
                  "4,\"My \"\"refund\"\" is missing;=1+1\"\n5,@shop refund still missing\n"
                  "6,Another late parcel\n");
  }

  Sandbox sandbox;
};

TEST_F(Inbox, TextGivesLabelsCountsSourcesAndWhatWasLeftOut) {
  EXPECT_EQ(sandbox.run("zubda *.md --by topic -n 1 -m lead").out,
            "## Ferry strike cuts off the Merrow Islands (3 documents)\n"
            "Ferry crews at Port Ansel walked out on Monday over night shifts. [a.md]\n"
            "Sources: a.md, b.md, c.md\n\n"
            "Left out: 2 of 3 stories, with 3 documents\n  " +
                sandbox.run("zubda *.md --by topic -n 3 | grep -F '(2 documents)' | cut -c4-").out +
                "  Schoolgirl wins the chess final (1 document)\n");
}

TEST_F(Inbox, PipedTextStaysASentenceALine) {
  EXPECT_EQ(sandbox.run("zubda *.md -n 3 | wc -l").out, "3\n");
}

TEST_F(Inbox, MarkdownSaysTheSame) {
  EXPECT_THAT(sandbox.run("zubda *.md -n 2 -f markdown").out,
              AllOf(StartsWith("## Ferry strike cuts off the Merrow Islands (3 documents)\n\n- "),
                    HasSubstr("\n\nSources: d.md, e.md\n"),
                    EndsWith("\n**Left out: 1 of 3 stories, with 1 document**\n\n"
                             "- Schoolgirl wins the chess final (1 document)\n")));
}

TEST_F(Inbox, ThemesHaveCountsAndShares) {
  EXPECT_THAT(sandbox.run("zubda posts survey.csv --by topic -n 2").out,
              AllOf(HasSubstr("parcel (3 posts, 60%)\n"), HasSubstr(" (2 posts, 40%)\n")));
}

TEST_F(Inbox, CsvHasEveryPostWithItsThemeAndNoFormula) {
  const std::string csv = sandbox.run("zubda posts survey.csv --by topic -f csv").out;
  EXPECT_THAT(csv, AllOf(StartsWith("\uFEFFpost,theme,label,typical,text\r\n1,1,\""),
                         HasSubstr(",\"'=SUM(A1) late parcel\"\r\n3,,,0,\"\"\r\n4,2,\""),
                         HasSubstr(",\"My \"\"refund\"\" is missing;'=1+1\"\r\n5,2,\""),
                         HasSubstr(",\"'@shop refund still missing\"\r\n6,1,\"")));
}

TEST_F(Inbox, CsvOfDocumentsHasARowForEachSentenceBelowOneHeader) {
  EXPECT_EQ(sandbox.run("zubda a.md f.md --each -n 1 -m lead -f csv | cut -d, -f1,2,7,8").out,
            "\uFEFFdocument,source,selected,text\n"
            "1,\"a.md\",1,\"Ferry crews at Port Ansel walked out on Monday over night shifts.\"\n"
            "1,\"f.md\",1,\"A schoolgirl of twelve won the national chess final with a queen "
            "sacrifice.\"\n");
}

}  // namespace
}  // namespace zubda::test
