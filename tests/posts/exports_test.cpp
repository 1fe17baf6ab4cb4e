#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "posts/tables.hpp"
#include "read/samples.hpp"
#include "support/program.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The rows of an export that is read without a warning, whatever it is called.
Strings export_rows(const std::string& json, const TableOptions& options = {}) {
  EXPECT_THAT(warnings_of(json, "t.json", options), IsEmpty()) << json;
  EXPECT_EQ(rows_of(json, "standard input", options), rows_of(json, "t.json", options));
  return rows_of(json, "t.json", options);
}

TEST(Exports, ReadsTheArchiveOfX) {
  const std::string tweets = R"(window.YTD.tweets.part0 = [
    {"tweet": {"id_str": "1", "retweet_count": "3", "full_text": "Roads &amp; rails are shut"}},
    {"tweet": {"full_text": "@desk The wall of the north quay has… https://t.co/a"}}])";
  const std::string notes = R"(window.YTD.note_tweet.part0 = [
    {"noteTweet": {"noteTweetId": "9", "core": {"text": "The wall of the north quay has not moved."}}}])";
  const std::string whole = "@desk The wall of the north quay has not moved.";
  EXPECT_EQ(rows_of(tweets, "tweets.js")[0], "Roads & rails are shut|3|");
  const std::string more = R"(window.YTD.tweets.part1 = [{"tweet": {"full_text": "Dry"}}];)";
  EXPECT_THAT(texts_of(make_zip({{"data/tweets.js", tweets},
                                 {"data/tweets-part1.js", more},
                                 {"data/note-tweet.js", notes}}),
                       "twitter.zip"),
              ElementsAre("Roads & rails are shut", whole, "Dry"));
  const Sandbox sandbox;
  sandbox.write("tweets.js", tweets);
  sandbox.write("note-tweet.js", notes);
  EXPECT_EQ(read_posts(sandbox.path("tweets.js"))[1].text, whole);
  EXPECT_THAT(
      export_rows(R"(window.YTD.like.part0 = [{"like": {"tweetId": "1", "fullText": "Dry"}}])"),
      ElementsAre("Dry||"));
  EXPECT_THAT(error_of(make_zip({{"a.txt", "a"}}), "a.zip"), HasSubstr("unpack it"));
}

TEST(Exports, ReadsVersion1OfXsApi) {
  const std::string stream =
      R"({"text": "RT @a: Water is at 2…", "retweet_count": 0, "user": {"followers_count": 3},)"
      R"( "retweeted_status": {"text": "Water is at 2…", "retweet_count": 50,)"
      R"( "extended_tweet": {"full_text": "Water is at 25 cm &gt; normal"},)"
      R"( "user": {"followers_count": 9000}}})"
      "\n"
      R"({"id_str": "2", "text": "Not so", "quoted_status": {"full_text": "It fell"}})";
  EXPECT_THAT(export_rows(stream),
              ElementsAre("RT @a: Water is at 25 cm > normal|50|9000", "Not so||"));
  EXPECT_THAT(
      export_rows(R"({"statuses": [{"full_text": "Type &amp;lt; here"}], "search_metadata": {}})"),
      ElementsAre("Type &lt; here||"));
}

TEST(Exports, ReadsVersion2OfXsApi) {
  const std::string page =
      R"({"data": [{"id": "1", "author_id": "9", "text": "The bridge…",)"
      R"( "note_tweet": {"text": "The bridge is shut"}, "public_metrics": {"retweet_count": 4}},)"
      R"( {"id": "2", "author_id": "8", "text": "RT @b: Boil…",)"
      R"( "referenced_tweets": [{"type": "retweeted", "id": "7"}]},)"
      R"( {"id": "3", "text": "No &amp; no", "referenced_tweets": [{"type": "quoted", "id": "7"}]}],)"
      R"( "includes": {"tweets": [{"id": "7", "author_id": "9", "text": "Boil the water"}],)"
      R"( "users": [{"id": "9", "public_metrics": {"followers_count": 900}},)"
      R"( {"id": "8", "public_metrics": {"followers_count": 3}}]}, "meta": {"result_count": 3}})";
  const Strings rows{"The bridge is shut|4|900", "RT @b: Boil the water||900", "No & no||"};
  EXPECT_EQ(export_rows(page), rows);
  Strings twice = rows;
  twice.insert(twice.end(), rows.begin(), rows.end());
  EXPECT_EQ(export_rows(page + "\n" + page), twice);
  EXPECT_EQ(export_rows("[" + page + ",\n" + page + "]"), twice);
  EXPECT_EQ(export_rows(page, {.column = "data.text"}), rows);
  EXPECT_THAT(export_rows(R"({"data": {"id": "1", "text": "A &amp; B"}, "matching_rules": []})"
                          "\n"
                          R"({"data": {"id": "2", "text": "C"}, "matching_rules": []})"),
              ElementsAre("A & B||", "C||"));
}

TEST(Exports, NeverShowsARetweetInPlaceOfItsOriginal) {
  const std::string cut = "RT @desk: The north quay is closed to all ships until 1…";
  const std::string whole = "The north quay is closed to all ships until 14 May.";
  EXPECT_THAT(texts_of("text,retweeted_status.full_text\n" + cut + "," + whole + "\n"),
              ElementsAre("RT @desk: " + whole));
  const std::string original = R"({"full_text": ")" + whole + R"(", "retweet_count": 40})";
  const std::string retweet =
      R"({"full_text": ")" + cut + R"(", "retweeted_status": )" + original + "}\n";
  const Strings files{cut + "\n" + whole, retweet + retweet + original};
  for (const std::string& file : files)
    EXPECT_EQ(summarize_posts(read_posts_from_bytes(file, "standard input")).text, whole);
}

TEST(Exports, ReadsWhatPandasAndPythonSave) {
  const auto expected = ElementsAre("NaN \"NaN\"||", "Dry|2|");
  EXPECT_THAT(
      export_rows(R"({"text": {"0": "NaN \"NaN\"", "1": "Dry"}, "retweets": {"0": null, "1": 2}})"),
      expected);
  EXPECT_THAT(export_rows(R"({"text": ["NaN \"NaN\"", "Dry"], "retweets": [NaN, 2.0]})"), expected);
  EXPECT_THAT(
      export_rows(R"([{"text": "NaN \"NaN\"", "retweets": NaN}, {"text": "Dry", "retweets": 2}])"),
      expected);
  EXPECT_THAT(texts_of(R"({"said": "The soap was far too dear", "items": ["soap"]}
{"said": "The towels came a week late", "items": ["towel"]})",
                       "t.jsonl"),
              ElementsAre("The soap was far too dear", "The towels came a week late"));
}

TEST(Exports, ReadsMastodon) {
  EXPECT_THAT(
      export_rows(
          R"([{"content": "<p>Gate 4</p><p>5 &lt; 6<br>7 <a href=\"x\">#<span>flood</span></a></p>",
        "reblogs_count": 2, "reblog": null, "text": null, "spoiler_text": "Satire",
        "account": {"followers_count": 10, "note": "<p>bio</p>"}},
        {"content": "", "reblogs_count": 0, "reblog": {"content": "<p>It holds</p>", "reblogs_count": 7}}])"),
      ElementsAre("Satire\n\nGate 4\n\n5 < 6\n7 #flood|2|10", "It holds|7|"));
  const std::string outbox = R"({"type": "OrderedCollection", "orderedItems": [
    {"type": "Create", "object": {"attributedTo": "x", "summary": null, "content": "<p>It&#39;s dry</p>",
     "shares": {"type": "Collection", "totalItems": 3}}},
    {"type": "Announce", "object": "https://m.example/1"}]})";
  EXPECT_THAT(export_rows(outbox), ElementsAre("It's dry|3|", "||"));
  EXPECT_EQ(rows_of(make_zip({{"outbox.json", outbox}}), "archive.zip"), export_rows(outbox));
}

TEST(Exports, ReadsBluesky) {
  const std::string post = R"({"author": {"handle": "a"}, "repostCount": 2,
    "record": {"text": "R&amp;D < 5"}, "embed": {"record": {"value": {"text": "Quoted"}}}})";
  const std::string row = "R&amp;D < 5|2|";
  EXPECT_THAT(
      export_rows(R"({"feed": [{"post": )" + post + R"(, "reply": {"parent": )" + post + "}}]}"),
      ElementsAre(row));
  EXPECT_THAT(export_rows(R"({"posts": [)" + post + "]}"), ElementsAre(row));
  EXPECT_THAT(
      export_rows(R"({"thread": {"post": )" + post + R"(, "replies": [{"post": )" + post + "}]}}"),
      ElementsAre(row, row));
  EXPECT_THAT(export_rows(R"({"records": [{"uri": "at://a", "value": {"text": "Dry"}}]})"),
              ElementsAre("Dry||"));
  EXPECT_THAT(export_rows(R"({"kind": "commit", "commit": {"record": {"text": "Dry"}}})"),
              ElementsAre("Dry||"));
}

TEST(Exports, ReadsTelegram) {
  const std::string chat = R"({"name": "Port", "type": "public_channel", "messages": [
    {"type": "service", "action": "create_channel", "text": "", "text_entities": []},
    {"type": "message", "text": ["Open at ", {"type": "strikethrough", "text": "8"}, {"type": "bold", "text": "9"}]}]})";
  const auto expected = ElementsAre("||", "Open at ~~8~~9||");
  EXPECT_THAT(export_rows(chat), expected);
  EXPECT_THAT(export_rows(R"({"about": "Here is the data.", "chats": {"list": [)" + chat + "]}}"),
              expected);
}

TEST(Exports, ReadsReddit) {
  const std::string thread = R"([{"kind": "Listing", "data": {"children": [{"kind": "t3", "data": {
      "subreddit": "port", "title": "Quay &amp; wall", "selftext": "**Shut**, see [this](https://a.example): 2*3*4 \\- 1"}}]}},
    {"kind": "Listing", "data": {"children": [{"kind": "t1", "data": {"link_id": "t3_a", "body": "&gt; Shut\n\nNo",
      "replies": {"kind": "Listing", "data": {"children": [
        {"kind": "t1", "data": {"link_id": "t3_a", "body": "[deleted]", "replies": ""}}]}}}}]}}])";
  EXPECT_THAT(export_rows(thread),
              ElementsAre("Quay & wall\n\nShut, see this (https://a.example): 2*3*4 - 1||",
                          "> Shut\n\nNo||", "||"));
  EXPECT_THAT(texts_of("id,subreddit,title,body\na,port,The quay is shut,\nb,port,Why?,A crack\n"),
              ElementsAre("The quay is shut", "Why?\n\nA crack"));
  EXPECT_THAT(texts_of(R"([{"body": "Yes"}, {"kind": "more", "data": {"children": ["k1", "k2"]}}])",
                       "t.json"),
              ElementsAre("Yes", ""));
}

TEST(Exports, ReadsFacebook) {
  EXPECT_THAT(export_rows(R"([
    {"timestamp": 1, "title": "A updated her status.", "data": [{"update_timestamp": 2}, {"post": "Caf\u00c3\u00a9 shut"}]},
    {"timestamp": 3, "title": "A shared a link.", "data": [{"update_timestamp": 3}]},
    {"timestamp": 4, "attachments": [{"data": [{"media": {"description": "The café wall"}}]}]}])"),
              ElementsAre("Café shut||", "||", "The café wall||"));
  EXPECT_THAT(
      export_rows(
          R"({"comments_v2": [{"timestamp": 1, "data": [{"comment": {"comment": "Yes"}}]}]})"),
      ElementsAre("Yes||"));
  EXPECT_THAT(export_rows(R"({"participants": [{"name": "A"}], "messages": [
    {"sender_name": "A", "timestamp_ms": 1, "content": "\u00d9\u0084\u00d8\u00a7"}]})"),
              ElementsAre("لا||"));
  EXPECT_THAT(
      export_rows(R"({"data": [{"message": "Dry", "shares": {"count": 3}}], "paging": {}})"),
      ElementsAre("Dry|3|"));
}

TEST(Exports, FollowsADottedPath) {
  const std::string json = R"({"status": "ok", "hotels": [
    {"name": "A", "guests": [{"Review": {"en": "Clean"}}, {"Review": {"en": "Loud"}}]},
    {"name": "B", "guests": [{"Review": {"en": "Far"}}]}]})";
  const auto expected = ElementsAre("Clean||", "Loud||", "Far||");
  EXPECT_THAT(export_rows(json, {.column = "hotels.guests.review.en"}), expected);
  EXPECT_THAT(export_rows(json, {.column = "guests.review.en"}), expected);
  EXPECT_THAT(export_rows(R"([{"a.b": "x", "text": "y"}])", {.column = "a.b"}), ElementsAre("x||"));
  EXPECT_THAT(error_of(R"([{"a": {"b": "x"}}])", "t.json", {.column = "a.c"}),
              HasSubstr(R"(no column "a.c": found "a.b")"));
}

TEST(Exports, FindsTheKeyOfProse) {
  const PostTable table = read_post_table_from_bytes(
      R"({"message": "OK", "reviews": [{"by": "Ana", "said": {"en": "The room was very clean"}}]})",
      "t.json");
  EXPECT_EQ(table.posts.at(0).text, "The room was very clean");
  EXPECT_EQ(table.column, "said.en");
  EXPECT_THAT(table.columns, ElementsAre("by", "said.en"));
}

TEST(Exports, NamesTheRowsThatItPassesOver) {
  const std::string lines = R"({"text": "a"}
{"txt": "b"}
{"data": {"text": "c"}}
{"limit": {"track": 5}})";
  EXPECT_THAT(texts_of(lines, "t.jsonl"), ElementsAre("a", "", "c", ""));
  EXPECT_THAT(warnings_of(lines, "t.jsonl"), ElementsAre(HasSubstr("line 2 and 1 more")));
}

RC_GTEST_PROP(Exports, KeepDigitsSignsAndSymbols, ()) {
  const Strings pieces{"2", "30", "−", "-", "+", "±", "%", "<", ">",     "&",   "*", "_", "/",
                       "⁵", "µ",  "€", "٣", ".", ",", ";", " ", "&amp;", "<b>", "é", "=", "😀"};
  std::string text = "It is ";
  for (const std::string& piece : *rc::gen::container<Strings>(rc::gen::elementOf(pieces)))
    text += piece;
  text += " now";
  const std::string escaped =
      absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
  const std::string markdown = absl::StrReplaceAll(escaped, {{"*", R"(\\*)"}});
  std::string bytes;
  for (const char byte : text) bytes += fmt::format("\\u{:04x}", static_cast<unsigned char>(byte));
  for (const std::string& file : {
           text,
           fmt::format("id,text\n1,\"{}\"", text),
           fmt::format("text\tretweets\n{}\t1", escaped),
           fmt::format(R"([{{"text": "{}"}}])", text),
           fmt::format(R"([{{"full_text": "{}", "retweet_count": 1}}])", escaped),
           fmt::format(R"([{{"content": "<p>{}</p>", "reblogs_count": 1}}])", escaped),
           fmt::format(R"([{{"post": {{"record": {{"text": "{}"}}, "repostCount": 1}}}}])", text),
           fmt::format(R"([{{"type": "message", "text": [{{"type": "bold", "text": "{}"}}]}}])",
                       text),
           fmt::format(R"([{{"subreddit": "a", "body": "{}"}}])", markdown),
           fmt::format(R"([{{"timestamp": 1, "data": [{{"post": "{}"}}]}}])", bytes),
       }) {
    RC_ASSERT(texts_of(file, "standard input") == Strings{text});
  }
}

}  // namespace
}  // namespace zubda::test
