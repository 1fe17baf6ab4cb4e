#include <gmock/gmock.h>

#include <algorithm>

#include "base/json.hpp"
#include "support/program.hpp"
#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Cli : public testing::Test, protected Sandbox {
 protected:
  Cli() {
    write("a.txt", "Rain fell all night. The river rose.");
    write("b.txt", "Crews cleared the road. Traffic is moving.");
  }

  void expect_error(std::string_view command, int status, std::string_view cause) const {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  }
};

TEST_F(Cli, RefusesWhatItWouldMisread) {
  write("t.csv", "id,body text,likes\n1,The road is shut,4\n2,The road is open,5\n");
  expect_error("zubda t.csv", 1, "zubda posts");
  EXPECT_EQ(run("zubda posts < t.csv | sort").out, "The road is open\nThe road is shut\n");
  write("half.jsonl", R"({"text": "cut \ud83d"})");
  expect_error("zubda posts half.jsonl", 1, "lone surrogate");
  write("model.json", source_file("tests/models/1/muse.json"));
  expect_error("zubda a.txt --model model.json -o model.json", 2, "overwrite");
}

TEST_F(Cli, PostsOutliveABadFileAndAreTranslated) {
  const Outcome outcome =
      run("zubda posts a.txt none.csv -l en --translate-to es --translator 'tr a-z A-Z'");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("RAIN FELL ALL NIGHT."));
  EXPECT_THAT(outcome.err, HasSubstr("none.csv"));
}

TEST_F(Cli, SummarizesFilesAndStandardInput) {
  EXPECT_EQ(run("zubda a.txt -n 1 -m lead").out, "Rain fell all night.\n");
  EXPECT_EQ(run("zubda summarize --method lead --ratio 60% < a.txt").out, "Rain fell all night.\n");
  EXPECT_EQ(run("zubda -m lead -n 2 a.txt b.txt").out,
            "Rain fell all night. [a.txt]\nCrews cleared the road. [b.txt]\n");
  EXPECT_EQ(run("zubda -m lead -n 1 --each a.txt b.txt").out,
            "==> a.txt <==\nRain fell all night.\n\n==> b.txt <==\nCrews cleared the road.\n\n");
  EXPECT_EQ(run("zubda -m mrmr --set clusters=2 --set extraction=slow a.txt -n 2").status, 0);
}

TEST_F(Cli, GivesJson) {
  EXPECT_EQ(
      run("zubda a.txt -n 1 -m lead -l en --all --format json").out,
      R"({"language": "en", "summary": "Rain fell all night.", "sentences": [)"
      R"({"document": 0, "start": 0, "end": 20, "text": "Rain fell all night.", "score": 1, "selected": true, "source": "a.txt"}, )"
      R"({"document": 0, "start": 21, "end": 36, "text": "The river rose.", "score": 0.5, "selected": false, "source": "a.txt"}]})"
      "\n");
}

TEST_F(Cli, DescribesItself) {
  EXPECT_THAT(run("zubda --version").out, StartsWith("zubda 0."));
  EXPECT_THAT(run("zubda --help").out, HasSubstr("batch"));
  EXPECT_THAT(run("zubda batch --help").out, HasSubstr("--threads"));
  EXPECT_THAT(run("zubda methods").out, HasSubstr("--set clusters=8"));
  EXPECT_EQ(run("zubda terms --language en", "Floods\nthe\n").out, "Floods\tflood\nthe\tthe\n");
}

TEST_F(Cli, BadInputNamesTheFileAndTheCause) {
  write("blank.txt", " \n");
  write("binary.txt", std::string_view("a\0b", 3));
  write("latin.txt", "caf\xE9 noir");
  expect_error("zubda missing.txt", 1, "missing.txt: No such file");
  expect_error("zubda blank.txt", 1, "blank.txt: ");
  expect_error("zubda binary.txt", 1, "NUL");
  expect_error("zubda latin.txt", 1, "UTF-8");
  expect_error("truncate -s 257M huge.txt; zubda huge.txt", 1,
               "huge.txt: over the limit of 256 MiB");
  expect_error("zubda a.txt --model b.txt", 1, "b.txt: damaged");
}

TEST_F(Cli, BadUsageNamesTheOption) {
  expect_error("zubda a.txt -n 0", 2, "sentences must be at least 1");
  expect_error("zubda a.txt --words -5", 2, "--words");
  expect_error("zubda a.txt --ratio 30", 2, "ratio");
  expect_error("zubda a.txt --method best", 2, "unknown method \"best\"");
  expect_error("zubda a.txt -m mrmr --set size=3", 2, "unknown setting \"size\"");
  expect_error("zubda a.txt -m mrmr --set clusters=1.5", 2, "clusters");
  expect_error("zubda a.txt --format xml", 2, "xml");
  expect_error("zubda a.txt --frobnicate", 2, "--frobnicate");
  expect_error("zubda a.txt --output ./a.txt", 2, "overwrite");
}

TEST_F(Cli, ABadFileLosesNoOther) {
  for (const char* command :
       {"zubda -m lead a.txt missing.txt", "zubda -m lead --each missing.txt a.txt"}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("Rain fell all night."));
  }
}

TEST_F(Cli, OutputIsAllOrNothing) {
  write("out.txt", "earlier");
  write("long.txt", source_file("examples/english.txt"));
  expect_error("zubda missing.txt -o out.txt", 1, "missing.txt");
  expect_error("ulimit -f 1; zubda long.txt --all -o out.txt", 1, "out.txt: File too large");
  EXPECT_EQ(read("out.txt"), "earlier");
  EXPECT_EQ(run("zubda a.txt -m lead -o out.txt; ls -A | grep -c tmp").out, "0\n");
  EXPECT_EQ(read("out.txt"), "Rain fell all night.\n");
  expect_error("zubda a.txt > /dev/full", 1, "No space left");
}

TEST_F(Cli, AClosedPipeEndsQuietly) {
  write("many.jsonl", repeated("{\"text\": \"One sentence.\"}\n", 5000));
  const Outcome outcome = run("zubda batch many.jsonl | head -c 1");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Cli, NoEscapeSequenceReachesATerminal) {
  EXPECT_EQ(run("zubda", "Red \x1b[31m text \u009b here.").out,
            "Red \uFFFD[31m text \uFFFD here.\n");
  EXPECT_THAT(run("zubda $'\\e[2Jgone'").err, StartsWith("zubda: \uFFFD[2Jgone"));
}

TEST_F(Cli, BatchAnswersEachRecordInOrder) {
  const Outcome outcome = run("zubda batch --method lead --words 2 --language en",
                              R"({"id": 7, "text": "Aa bb cc. Dd ee.", "query": null, "other": 1}

{"id": "b", "documents": [{"title": "T", "text": "Aa bb cc."}], "sentences": 1}
{"id": "c", "text": "Aa.", "words": 0}
not json
{"text": 5}
{"id": "f"}
{"text": "Last."})");
  EXPECT_EQ(outcome.status, 1);
  std::istringstream lines(outcome.out);
  Texts results;
  JsonParser parser;
  for (std::string line; std::getline(lines, line);) {
    const Json record = parser.parse(line);
    const auto id = record.find("id");
    results.push_back((id ? id->dump() : "-") + " " +
                      (record.find("error") ? record.at("line").dump() + " " +
                                                  std::string(record.at("error").string())
                                            : std::string(record.at("summary").string())));
  }
  EXPECT_THAT(results, testing::ElementsAre(
                           "7 Dd ee.", "\"b\" Aa bb cc.", StartsWith("\"c\" 4 words must"),
                           StartsWith("- 5 not valid JSON"), "- 6 \"text\": expected a string",
                           StartsWith("\"f\" 7 there is no"), "- Last."));
}

TEST_F(Cli, BatchIsTheSameOnAnyNumberOfThreads) {
  std::string records;
  for (int i = 0; i < 3000; ++i) {
    records += R"({"text": "Record )" + std::to_string(i) +
               R"( is here. It has a second sentence, and that is all."})"
               "\n";
  }
  const std::string one = run("zubda batch --threads 1", records).out;
  EXPECT_EQ(std::ranges::count(one, '\n'), 3000);
  EXPECT_EQ(run("LC_ALL=tr_TR.UTF-8 zubda batch --threads 2", records).out, one);
}

TEST_F(Cli, BatchAnswersBeforeItsInputEnds) {
  for (const std::string threads : {"1", "2"}) {
    EXPECT_THAT(run("coproc zubda batch --threads " + threads + R"(
                     echo '{"text": "Ping."}' >&${COPROC[1]}; read -t 30 line <&${COPROC[0]}; echo "$line")")
                    .out,
                HasSubstr("Ping."));
  }
}

}  // namespace
}  // namespace zubda::test
