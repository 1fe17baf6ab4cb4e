#include "zubda/score.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <set>

#include "eval/extract_scorer.hpp"
#include "support/program.hpp"

namespace zubda {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Texts = std::vector<std::string>;

constexpr const char* candidate = "the cat sat on the mat\nthe dog ran home";
constexpr const char* reference_a = "the cat lay on a mat\na dog ran to the home";
constexpr const char* reference_b = "the dog sat on the mat";

Score one(const std::string& measure, std::string_view text, const Texts& references,
          ScoreOptions options = {}) {
  options.measures = {measure};
  return score(text, references, options).front();
}

/// Recall and precision of ROUGE-1, 2, L, W and SU4, as ROUGE-1.5.5 prints them.
void expect_script(const Texts& references, ScoreOptions options,
                   const std::vector<double>& printed) {
  options.measures = {"rouge-1", "rouge-2", "rouge-l", "rouge-w", "rouge-su4"};
  std::vector<double> ours;
  for (const Score& each : score(candidate, references, options)) {
    ours.insert(ours.end(), {each.recall.value_or(-1), each.precision.value_or(-1)});
  }
  EXPECT_THAT(ours, testing::Pointwise(testing::DoubleNear(5e-6), printed));
}

TEST(Rouge, MatchesTheScriptWithOneReference) {
  expect_script({reference_a}, {},
                {.66667, .8, .18182, .22222, .66667, .8, .35977, .61779, .39286, .5});
}

TEST(Rouge, MatchesTheScriptWithPooledReferences) {
  expect_script({reference_a, reference_b}, {},
                {.77778, .7, .375, .33333, .77778, .7, .46754, .60891, .5, .43182});
}

TEST(Rouge, MatchesTheScriptWithTheBestReference) {
  expect_script({reference_a, reference_b}, {.best_reference = true},
                {1, .6, .8, .44444, 1, .6, .69883, .6, .8, .36364});
}

TEST(Rouge, MatchesTheScriptWithALengthLimit) {
  expect_script({reference_a, reference_b}, {.limit_words = 5},
                {.7, .7, .375, .375, .7, .7, .46186, .63725, .53571, .53571});
}

TEST(Rouge, WeightedScoreOfATextAgainstItselfIsBelowOneAsInTheScript) {
  const Score own = one("rouge-w", candidate, {candidate});
  EXPECT_NEAR(own.recall.value_or(0), .64519, 5e-6);
  EXPECT_NEAR(own.precision.value_or(0), .89448, 5e-6);
}

TEST(Rouge, AByteLimitSkipsLineEndsAndKeepsCharactersWhole) {
  EXPECT_EQ(one("rouge-1", "ab\ncdX", {"ab\ncdY"}, {.limit_bytes = 4}).f, 1);
  EXPECT_EQ(one("rouge-1", "ab\ncdX", {"ab\ncdY"}, {.limit_bytes = 5}).f, 0.5);
  EXPECT_EQ(one("rouge-1", "كتب", {"كتم"}, {.limit_bytes = 5}).f, 1);
}

TEST(Rouge, WorksInEveryScript) {
  const std::vector<std::pair<std::string, std::string>> unrelated = {
      {"افتتحت المدينة مكتبة جديدة قرب النهر عام 2024",
       "هزم الفريق منافسه بهدفين خلال بطولة 2024 الكبرى"},
      {"העירייה פתחה ספרייה חדשה ליד הנהר בשנת 2024",
       "הקבוצה ניצחה את יריבתה בגמר אליפות 2024 הגדולה"},
      {"शहर ने 2024 में नदी किनारे पुस्तकालय खोला", "टीम वर्ष 2024 का बड़ा फ़ाइनल जीत गई"}};
  for (const auto& [text, other] : unrelated) {
    for (const char* measure :
         {"rouge-1", "rouge-2", "rouge-l", "rouge-su4", "memog", "sentences"}) {
      EXPECT_EQ(one(measure, text, {text}).f, 1) << measure << ' ' << text;
    }
    EXPECT_EQ(one("rouge-1", text, {other}).f, 1.0 / 8) << text;
    EXPECT_EQ(one("rouge-2", text, {other}).f, 0) << text;
  }
  EXPECT_EQ(one("rouge-1", "今天下雨", {"今天晴朗"}).f, 0.5);
  EXPECT_EQ(one("rouge-1", "أَحْسَنُ مكتبة", {"احسن مكتـــبه"}).f, 1);
}

TEST(Rouge, StemsAndDropsStopWordsOnlyOnRequest) {
  const auto recall = [](Stemming stemming, bool drop) {
    return one("rouge-1", "a river flooded", {"the rivers flooding"},
               {.stemming = stemming, .drop_stop_words = drop, .language = "en"})
        .recall;
  };
  EXPECT_EQ(recall(Stemming::none, false), 0);
  EXPECT_EQ(recall(Stemming::light, false), 2.0 / 3);
  EXPECT_EQ(recall(Stemming::light, true), 1);
  EXPECT_EQ(one("rouge-1", "الكاتب", {"مكتوب"}, {.stemming = Stemming::light, .language = "ar"}).f,
            0);
  EXPECT_EQ(one("rouge-1", "الكاتب", {"مكتوب"}, {.stemming = Stemming::root, .language = "ar"}).f,
            1);
}

TEST(Rouge, PlainWordsScoreAsAnyOthersDo) {
  const auto pieces = rc::gen::container<Texts>(rc::gen::element<std::string>(
      "a", "A", "Z9", "0", "@", "’", " ", " ", "\n", "\u2028", "Internationally"));
  EXPECT_TRUE(rc::check([&] {
    const std::string text = fmt::format("{}", fmt::join(*pieces, ""));
    const std::string reference = fmt::format("{}", fmt::join(*pieces, ""));
    RC_ASSERT(score(text, Texts{"e " + reference}) == score(text, Texts{"é " + reference}));
  }));
}

// One reference takes a shortcut if it is short. The same one twice does not, and pools to the
// same.
TEST(Rouge, AShortReferenceScoresAsAnyOtherDoes) {
  const auto text_of = [](int most_words) {
    std::string text;
    for (int left = *rc::gen::resize(100, rc::gen::inRange(1, most_words)); left > 0; --left) {
      text += *rc::gen::element<std::string>("a ", "b ", "c ", "d ");
    }
    return text;
  };
  EXPECT_TRUE(rc::check([&] {
    const std::string given = text_of(200);
    const Texts twice(2, text_of(140));
    const ScoreOptions options{.measures = {"rouge-1", "rouge-2", "rouge-4", "rouge-l"}};
    const std::vector<Score> pooled = score(given, twice, options);
    const std::vector<Score> alone = score(given, std::span(twice).first(1), options);
    for (std::size_t i = 0; i < alone.size(); ++i) RC_ASSERT(alone[i].f == pooled[i].f);
  }));
}

TEST(Rouge, SentencesAreLinesUnlessSplit) {
  const Texts reference = {"Rain fell hard. Roads were closed."};
  const char* swapped = "Roads were closed. Rain fell hard.";
  EXPECT_EQ(one("rouge-l", swapped, reference).f, 0.5);
  EXPECT_EQ(one("rouge-l", swapped, reference, {.split_sentences = true}).f, 1);
}

TEST(Sentences, CountsThoseThatTheExtractsHave) {
  const Score found = one("sentences", "Rain fell hard. Roads were closed.",
                          {"Schools shut early. ROADS were closed! Power was lost. Help came."});
  EXPECT_EQ(found, (Score{"sentences", 0.5, 0.25, 1.0 / 3}));
}

TEST(Graphs, MatchThePublishedDefinitions) {
  const char* text = "the cat sat on the mat\n";
  const std::string first = "the cat lay on a mat\n";
  EXPECT_NEAR(one("autosummeng", text, {first}).f, .292453, 1e-6);
  EXPECT_NEAR(one("npower", text, {first}).f, .301273, 1e-6);
  EXPECT_NEAR(one("memog", text, {reference_b}).f, .625, 1e-6);
  EXPECT_NEAR(one("npower", text, {reference_b}).f, .577148, 1e-6);
  EXPECT_NEAR(one("autosummeng", text, {first, reference_b}).f, .458726, 1e-6);
  EXPECT_NEAR(one("memog", text, {first, reference_b}).f, .448529, 1e-6);
}

TEST(Graphs, TextsThatLookTheSameAreTheSame) {
  EXPECT_EQ(one("memog", "the cafe\u0301\u00A0shut\r\n", {"the café shut"}).f, 1);
}

TEST(Score, TextsWithoutWordsScoreZero) {
  for (const auto& [text, reference] : {std::pair{"", "some words"}, {"some words", "?"}}) {
    for (const Score& each : score(text, Texts{reference}, {.measures = {"all"}})) {
      EXPECT_DOUBLE_EQ(each.f, each.measure == "npower" ? 0.05866 : 0) << each.measure;
    }
  }
}

TEST(Score, RefusesWhatItCannotScore) {
  std::string long_text;
  for (int i = 0; i < 10'001; ++i) long_text += "word ";
  EXPECT_THAT([&] { one("rouge-l", long_text, {long_text}); },
              ThrowsMessage<Error>(HasSubstr("100 million")));
  EXPECT_EQ(one("rouge-2", long_text, {long_text}).f, 1);
  EXPECT_THROW(one("rouge-1", std::string(max_scored_bytes, 'a'), {"a"}), Error);
  EXPECT_THROW(one("rouge-1", "a", Texts(max_references + 1, "a")), Error);
  EXPECT_THROW(one("rouge-1", "a", {" \n"}), Error);
  EXPECT_THROW(one("rouge-1", "\xFF", {"a"}), Error);
  EXPECT_THROW(one("bleu", "a", {"a"}), UsageError);
  EXPECT_THROW(one("rouge-1", "a", {"a"}, {.limit_words = 0}), UsageError);
}

using Line = std::vector<int>;

/// Marks the reference's side of a longest common subsequence, from the whole table.
void mark_plainly(const Line& reference, const Line& given, std::set<std::size_t>& marks) {
  std::vector<Line> table(reference.size() + 1, Line(given.size() + 1));
  for (std::size_t i = 1; i <= reference.size(); ++i) {
    for (std::size_t j = 1; j <= given.size(); ++j) {
      table[i][j] = reference[i - 1] == given[j - 1] ? table[i - 1][j - 1] + 1
                                                     : std::max(table[i - 1][j], table[i][j - 1]);
    }
  }
  for (std::size_t i = reference.size(), j = given.size(); i > 0 && j > 0;) {
    if (reference[i - 1] == given[j - 1]) {
      marks.insert(--i);
      --j;
    } else {
      --(table[i - 1][j] >= table[i][j - 1] ? i : j);
    }
  }
}

std::string text_of(const std::vector<Line>& lines) {
  std::string text;
  for (const Line& line : lines) {
    for (const int word : line) text += std::to_string(word) + ' ';
    text += '\n';
  }
  return text;
}

std::vector<Line> any_lines(int vocabulary) {
  std::vector<Line> lines(*rc::gen::inRange(1, 4));
  for (Line& line : lines) {
    line.resize(*rc::gen::resize(100, rc::gen::inRange(1, 200)));
    for (int& word : line) word = *rc::gen::resize(100, rc::gen::inRange(0, vocabulary));
  }
  return lines;
}

TEST(Rouge, TheBitParallelLcsEqualsThePlainTable) {
  EXPECT_TRUE(rc::check([] {
    const int vocabulary = *rc::gen::inRange(2, 300);
    const std::vector<Line> given = any_lines(vocabulary);
    const std::vector<Line> wanted = any_lines(vocabulary);
    std::map<int, int> stock;
    for (const Line& line : given) {
      for (const int word : line) ++stock[word];
    }
    double hits = 0;
    double words = 0;
    for (const Line& line : wanted) {
      std::set<std::size_t> marks;
      for (const Line& other : given) mark_plainly(line, other, marks);
      for (const std::size_t at : marks) hits += stock[line[at]]-- > 0 ? 1 : 0;
      words += line.size();
    }
    RC_ASSERT(one("rouge-l", text_of(given), {text_of(wanted)}).recall.value_or(-1) ==
              hits / words);
  }));
}

TEST(ExtractScorer, EqualsTheScoreOfTheJoinedSentences) {
  const Document document{.text =
                              test::source_file("examples/english.txt") + "\n\nYes. No. Yes.\n"};
  const Analysis analysis = analyze({&document, 1}, {}, Stemming::light);
  const auto any_extract = [&] {
    return *rc::gen::container<std::vector<std::uint32_t>>(
        5, rc::gen::resize(100, rc::gen::inRange<std::uint32_t>(0, analysis.sentences.size())));
  };
  const auto joined = [&](const std::vector<std::uint32_t>& extract) {
    std::string text;
    for (const std::uint32_t s : extract) (text += analysis.text_of(s)) += '\n';
    return text;
  };
  EXPECT_TRUE(rc::check([&] {
    const std::vector<std::uint32_t> extract = any_extract();
    const Texts references = {joined(any_extract()), joined(any_extract()), joined(extract)};
    for (const char* name : {"rouge-1", "rouge-2", "rouge-4", "rouge-su4", "rouge-l"}) {
      const ExtractScorer scorer(analysis, references, Rouge::named(name).value_or(Rouge()));
      RC_ASSERT(scorer(extract).f == one(name, joined(extract), references).f);
    }
  }));
}

TEST(ScoreCommand, ScoresFilesHoweverTheyWereSaved) {
  const test::Sandbox sandbox;
  sandbox.write("summary.txt", "\uFEFFrain fell\r\n\r\n");
  sandbox.write("one.txt", "rain fell all night");
  sandbox.write("two.txt", "rain fell");
  EXPECT_EQ(sandbox.run("zubda score summary.txt one.txt --measure ROUGE1 --format json").out,
            R"({"rouge-1": {"precision": 1, "recall": 0.5, "f": 0.6666666666666666}})"
            "\n");
  EXPECT_EQ(sandbox.run("zubda score summary.txt two.txt --measure memog -f json").out,
            R"({"memog": {"similarity": 1}})"
            "\n");
  EXPECT_THAT(sandbox.run("zubda score summary.txt one.txt two.txt").out,
              HasSubstr("rouge-2        1.00000  0.50000  0.66667\n"));
  EXPECT_EQ(sandbox.run("zubda score summary.txt").status, 2);
  EXPECT_EQ(sandbox.run("zubda score summary.txt missing.txt").status, 1);
}

TEST(ScoreCommand, AnswersAStreamOfPairs) {
  const test::Outcome outcome =
      test::Sandbox().run("zubda score --measure rouge-1",
                          R"({"id": 7, "candidate": "a b", "references": ["a c"]}
{"candidate": "a b"}
{"summary": "a b", "reference": "a b", "measures": ["rouge-2"]}
)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, R"({"id": 7, "rouge-1": {"precision": 0.5, "recall": 0.5, "f": 0.5}}
{"line": 2, "error": "the record has no \"references\" with any text"}
{"rouge-2": {"precision": 1, "recall": 1, "f": 1}}
)");
}

}  // namespace
}  // namespace zubda
