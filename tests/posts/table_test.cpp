#include <absl/strings/str_join.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "posts/tables.hpp"
#include "support/program.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Table, ReadsEveryExportAlike) {
  const std::vector<std::pair<std::string, std::string>> exports = {
      {"a.csv", "text,retweets,followers\n\"Rain, then hail\",1200,5\nDry,,7\n"},
      {"a.CSV",
       "\uFEFFTweet;Retweet Count;FOLLOWERS_COUNT\r\nRain, then hail;1.200;5\r\n\r\nDry;;7"},
      {"a.tsv",
       "id\tcontent\tretweet_count\tuser.followers_count\n1\tRain, then "
       "hail\t1.2K\t5\n2\tDry\t\t7\n"},
      {"a.csv",
       "Posts, by date\nExported,today\n,,\nText,Retweets,Followers\n"
       "\"Rain, then hail\",\"1,200\",5.0\nDry,NA,7\n"},
      {"a.csv", "text,full_text,retweets,followers\rRain…,\"Rain, then hail\",١٢٠٠,5\rDry,,,7\r"},
      {"a.csv", "النص,إعادة التغريد,المتابعون\n\"Rain, then hail\",1 200,5\nDry,,7\n"},
      {"a.jsonl", R"({"text": "Rain, then hail", "retweets": 1200, "followers": 5})"
                  "\r\n\n"
                  R"({"text": "Dry", "retweets": null, "followers": "7"})"},
      {"a.json",
       R"([{"full_text": "Rain, then hail", "retweet_count": 1200, "user": {"followers_count": 5}},)"
       "\n"
       R"({"text": "Dry", "followers": 7, "quoted_status": {"retweet_count": 9}}])"},
      {"a.json",
       "{\n"
       R"("data": [{"text": "Rain, then hail", "public_metrics": {"retweet_count": 1200},)"
       R"("followers": 5}, {"text": "Dry", "followers": 7}]})"},
  };
  for (const auto& [name, bytes] : exports) {
    for (const std::string& known_as : {name, std::string("standard input")}) {
      EXPECT_THAT(rows_of(bytes, known_as), ElementsAre("Rain, then hail|1200|5", "Dry||7"))
          << bytes;
    }
  }
}

TEST(Table, KeepsThePlacesOfEmptyPosts) {
  const auto expected = ElementsAre("a||", "||", "b||");
  EXPECT_THAT(rows_of("id,text\n1,a\n2,\n3,b\n"), expected);
  EXPECT_THAT(rows_of("text\na\n\nb\n"), expected);
  EXPECT_THAT(rows_of("a\r\n\r\nb\r\n", "t.txt"), expected);
  EXPECT_THAT(rows_of(R"(["a", null, {"text": "b"}])", "t.json"), expected);
}

TEST(Table, TakesProseForAPostALine) {
  EXPECT_THAT(rows_of("[Video] rain, hail\nPlease tweet, comment, share\n", "t.txt"),
              ElementsAre("[Video] rain, hail||", "Please tweet, comment, share||"));
  EXPECT_THAT(rows_of("text\nrain\n", "t.txt", {.format = "text"}),
              ElementsAre("text||", "rain||"));
}

TEST(Table, ReadsQuotesAsTheyAreWritten) {
  EXPECT_THAT(rows_of("text,retweets\n\"a\n\"\"b\"\"\",1\n"), ElementsAre("a\n\"b\"|1|"));
  EXPECT_THAT(rows_of("text,retweets\nsaid \"go\",1\n"), ElementsAre("said \"go\"|1|"));
  EXPECT_THAT(rows_of("text\tretweets\n\"Go\" now\t1\nb\t2\n"),
              ElementsAre("\"Go\" now|1|", "b|2|"));
  EXPECT_THAT(rows_of("text\nrain, hail\n"), ElementsAre("rain, hail||"));
}

TEST(Table, TakesTheColumnNamed) {
  EXPECT_THAT(rows_of("text,My Notes\na,b\n", "t.csv", {.column = "my notes"}), ElementsAre("b||"));
  EXPECT_THAT(rows_of(R"([{"text": "a", "note": "b"}])", "t.json", {.column = "note"}),
              ElementsAre("b||"));
}

TEST(Table, NeverTakesAListsFirstLinesForAHeader) {
  for (const std::string list :
       {"Road closed; avoid the area\nGreat, post\nPower is out, stay home\nShelter is open\n",
        "Great, thanks\nPower is out, stay home\nShelter is open, bring blankets\n",
        "Awful\nThe pool was shut all week\ncomment\nThe beds were soft\n",
        "Update | bridge shut\nUpdate | school open\n"}) {
    for (const std::string name : {"t.txt", "t.csv", "standard input"})
      EXPECT_EQ(absl::StrJoin(texts_of(list, name), "\n") + "\n", list) << name;
  }
  EXPECT_THAT(texts_of("Great, post\nPower is out, stay home\n", "t.txt"),
              ElementsAre("Great, post", "Power is out, stay home"));
}

TEST(Table, FindsTheColumnOfProse) {
  const auto expected = ElementsAre("The room was clean and quiet.", "Great pool and view ;-)");
  for (const std::string table :
       {"hotel,words,user\nSea View,The room was clean and quiet.,ana\n"
        "Palm Inn,Great pool and view ;-),lee\n",
        // A title, and a description that is long but the same in each row.
        "Guests\n\nAbout,Review title,Review\n"
        "A small inn by the old port,Nice,The room was clean and quiet.\n"
        "A small inn by the old port,Would stay again,Great pool and view ;-)\n",
        "Timestamp,What did you like most about your stay with us?\n"
        "2024-03-01 10:02,The room was clean and quiet.\n2024-03-02 9:15,Great pool and view ;-)\n",
        ",kind,said\n0,comment,The room was clean and quiet.\n1,post,Great pool and view ;-)\n",
        "4,The room was clean and quiet.\n5,Great pool and view ;-)\n",
        "post,said\n17,The room was clean and quiet.\n18,Great pool and view ;-)\n",
        "Review\nThe room was clean and quiet.\nGreat pool and view ;-)\n"}) {
    EXPECT_THAT(texts_of(table), expected) << table;
    EXPECT_THAT(warnings_of(table), testing::Contains(HasSubstr("its column of prose"))) << table;
  }
  const PostTable table = read_post_table_from_bytes(
      "店,感想\n海の宿,部屋はとても清潔で静かでした\n山の宿,朝食が新鮮でおいしかったです\n",
      "t.csv");
  EXPECT_THAT(table.columns, ElementsAre("店", "感想"));
  EXPECT_EQ(table.column, "感想");
  EXPECT_THAT(error_of("liked,disliked\nThe room was clean,The pool was shut\n"),
              HasSubstr(R"(found "liked", "disliked")"));
  EXPECT_THAT(texts_of("Tweet,Text\nhttps://x.example/1,The bridge is shut\n"),
              ElementsAre("The bridge is shut"));
}

TEST(Table, TakesTheSeparatorThatExcelDeclares) {
  EXPECT_THAT(texts_of("sep=|\r\nid|text\r\n1|Rain, hail; snow\r\n"),
              ElementsAre("Rain, hail; snow"));
  EXPECT_THAT(texts_of("id|text\n1|Rain, hail; snow\n"), ElementsAre("Rain, hail; snow"));
}

TEST(Table, TakesWhatIsNoNumberForUnknown) {
  for (const std::string mark : {"N/A", "-", "NaN", "#N/A", "None", "\\N"}) {
    EXPECT_THAT(rows_of("text,retweets\na," + mark), ElementsAre("a||"));
    EXPECT_THAT(warnings_of("text,retweets\na," + mark), IsEmpty());
  }
  for (const std::string count : {"many", "1e999", "1.2.3", "K", "1e308K"}) {
    const std::string table = "text,Followers\na," + count + "\nb,2\nc,some";
    EXPECT_THAT(rows_of(table), ElementsAre("a||", "b||2", "c||"));
    EXPECT_THAT(warnings_of(table),
                ElementsAre(HasSubstr(R"(row 2 ("Followers" is ")" + count + R"(") and 1 more)")));
  }
  EXPECT_THAT(rows_of(R"([{"text": "a", "retweets": true, "grade": "B"}])", "t.json"),
              ElementsAre("a||"));
  EXPECT_THAT(warnings_of("Grade,Comment\nB,The labs were too short\n"), IsEmpty());
}

TEST(Table, SaysWhenRowsMayBeLostOrFused) {
  EXPECT_THAT(warnings_of("id,text,user\n1,The bridge\nis shut,ana\n2,Rain,lee\n"),
              ElementsAre(HasSubstr("line break and no quotes: row 2 and 1 more")));
  EXPECT_THAT(warnings_of("id\ttext\n1\t\"Go now\n2\tStay\n3\tA pipe of 5\"\n"),
              ElementsAre(HasSubstr("lines that look like rows: row 2")));
  EXPECT_THAT(warnings_of("Posts of May\nid,text\n1,Rain\n"),
              ElementsAre(HasSubstr("t.csv: row 2 is taken for the header")));
  EXPECT_THAT(warnings_of("id,text\n1,\"Rain, hail\nand snow, too\"\n"), IsEmpty());
}

TEST(Table, NamesWhatIsNoTable) {
  EXPECT_THAT(error_of("<!DOCTYPE html>\n<p>Hello", "messages.html"), HasSubstr("a web page"));
  EXPECT_THAT(error_of("%PDF-1.4\n", "a.pdf"), HasSubstr("a document"));
}

TEST(Table, NamesWhatIsWrong) {
  EXPECT_EQ(error_of("text,retweets\r\na,1\r\n\r\nb,-2\r\n"),
            R"(t.csv: row 4: "retweets" must be a number, 0 or more, not "-2")");
  EXPECT_THAT(error_of("id,kind\n1,tweet\n2,reply\n"),
              HasSubstr(R"(no "text" column: found "id", "kind")"));
  EXPECT_THAT(error_of("id,note\n1,a b\n", "standard input"), HasSubstr(R"(no "text" column)"));
  EXPECT_THAT(error_of("text\na\n", "t.csv", {.column = "body"}), HasSubstr(R"(no column "body")"));
  EXPECT_THAT(error_of("tweet,content\na,b\n"),
              HasSubstr(R"(1 ("tweet") and 2 ("content") could each)"));
  EXPECT_THAT(error_of("retweets,text\n1,rain, hail\n"),
              HasSubstr("row 2: 3 cells under 2 headings"));
  EXPECT_THAT(error_of("text,retweets\na,1\n\"b,2\nc,3\n"),
              HasSubstr("row 3: a quote is not closed"));
  EXPECT_THAT(error_of("text,retweets\n\"Go\" now,1\n\"c\",3\n"),
              HasSubstr("row 2: a quote is not closed"));
  EXPECT_THAT(error_of("{\"text\": \"a\"}\n{\"text\": \"b\", \"retweets\": -1}", "t.jsonl"),
              HasSubstr(R"(line 2: "retweets" must)"));
  EXPECT_THAT(error_of("{\"text\": \"a\"}\n{\"text\": ", "t.jsonl"),
              HasSubstr("line 2: not valid JSON"));
  EXPECT_THAT(error_of("{\"id\": 1}\n{\"id\": 2}", "t.jsonl"),
              HasSubstr(R"(no "text" column: found "id")"));
  EXPECT_THAT(error_of("a" + std::string(5'000'001, '\n')), HasSubstr("limit of 5000000 lines"));
  EXPECT_THAT(error_of("text,retweets\n"), HasSubstr("there are no posts"));
}

RC_GTEST_PROP(Table, GivesBackAnyQuotedText, ()) {
  const auto letter = rc::gen::elementOf(std::string("ab ,;\t\n\r\""));
  const auto texts = *rc::gen::nonEmpty(
      rc::gen::container<std::vector<std::string>>(rc::gen::container<std::string>(letter)));
  const std::string separator = *rc::gen::element(",", ";", "\t");
  std::string table = "text" + separator + "retweets\n";
  std::vector<std::string> expected;
  for (const std::string& text : texts) {
    table += "\"x";
    for (const char each : text) table.append(each == '"' ? 2 : 1, each);
    table += "\"" + separator + "3\n";
    expected.push_back("x" + text + "|3|");
  }
  RC_ASSERT(rows_of(table) == expected);
}

TEST(PostsCommand, ShowsEachPostWithItsCopies) {
  const Sandbox sandbox;
  sandbox.write("a.csv",
                "text\nFlood closes the northern bridge\nFlood closes the northern bridge\n");
  const Outcome one = sandbox.run("zubda posts a.csv --posts 5");
  EXPECT_EQ(one.out, "Flood closes the northern bridge [+1 similar]\n") << one.err;
  EXPECT_THAT(sandbox.run("zubda posts a.csv - -f json", "Flood closes the northern bridge\n").out,
              HasSubstr(R"("copies": 2)"));
  EXPECT_EQ(sandbox.run("zubda posts a.csv --column body").status, 1);
  EXPECT_EQ(sandbox.run("zubda posts a.csv --set threshold=2").status, 2);
  EXPECT_EQ(sandbox.run("zubda posts a.csv --input-format xls").status, 2);
}

TEST(PostsCommand, RefusesAGradeThatIsNoNumberOnlyInTraining) {
  const Sandbox sandbox;
  sandbox.write("a.jsonl",
                R"({"posts": [{"text": "Rain", "grade": 1}, {"text": "Hail", "grade": "B"}]})");
  EXPECT_EQ(sandbox.run("zubda batch a.jsonl").status, 0);
  EXPECT_THAT(sandbox.run("zubda train a.jsonl --method tweets --output m.json").err,
              HasSubstr(R"(posts[1]: "grade" must be a number)"));
}

TEST(PostsCommand, AnswersBatchRecords) {
  const Outcome outcome =
      Sandbox().run("zubda batch", R"({"posts": ["", {"text": "Rain", "retweets": "2K"}]}
{"posts": [{"text": "a"}, {"text": "b", "followers": -1}]}
{"posts": []}
)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr(R"("document": 1, "start": 0, "end": 4, "text": "Rain")"));
  EXPECT_THAT(outcome.out, HasSubstr(R"(posts[1]: \"followers\" must be a number)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"(\"posts\" is empty)"));
}

}  // namespace
}  // namespace zubda::test
