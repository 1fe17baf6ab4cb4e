#include "zubda/posts.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <sstream>

#include "base/random.hpp"
#include "support/program.hpp"
#include "zubda/summarize.hpp"
#include "zubda/train.hpp"

namespace zubda {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using testing::UnorderedElementsAre;

std::vector<Post> posts_of(const std::vector<std::string>& texts) {
  std::vector<Post> posts;
  posts.reserve(texts.size());
  for (const std::string& text : texts) posts.push_back({.text = text});
  return posts;
}

std::vector<std::size_t> indices_in(const Summary& summary) {
  std::vector<std::size_t> indices;
  indices.reserve(summary.sentences.size());
  for (const SummarySentence& post : summary.sentences) indices.push_back(post.document);
  return indices;
}

/// Distinct posts of made-up words, some common and most rare, with links and counts.
std::vector<Post> random_posts(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<Post> posts(count);
  for (Post& post : posts) {
    for (std::size_t words = 6 + random.below(8); words > 0; --words) {
      post.text += "w" + std::to_string(random.below(1 + random.below(400))) + " ";
    }
    post.text +=
        random.below(2) == 0 ? "https://example.org/" + std::to_string(random.below(99)) : "!";
    post.retweets = random.below(50);
    if (random.below(4) > 0) post.followers = random.below(5000);
  }
  return posts;
}

const std::vector<Post> flood = posts_of({
    "omg sooo scared right now, please pray for us!!! 😭😭",
    "Civil defence: 12 people rescued as the flood closes the northern bridge https://x.example/1",
    "",
    "RT @desk: Civil defence: 12 people rescued as the flood closes the northern bridge t.co/2",
    "#flood",
    "Schools in 3 districts stay closed on Monday after the flood, ministry says https://x.example",
    "@neighbour did you see it?? i just want to sleep lol",
    "Civil defence: 12 people rescued as the #flood closes the northern bridge",
});

TEST(Posts, NewsComesFirstAndStandsForItsCopies) {
  const Summary summary = summarize_posts(flood);
  ASSERT_THAT(summary.sentences, SizeIs(5));
  EXPECT_THAT((std::array{summary.sentences[0].copies, summary.sentences[1].copies}),
              UnorderedElementsAre(2, 0));
  EXPECT_THAT(summary.sentences[0].text + summary.sentences[1].text,
              testing::AllOf(HasSubstr("12 people"), HasSubstr("Schools")));
  EXPECT_EQ(summary.sentences.back().text, "#flood");
  for (const SummarySentence& post : summary.sentences)
    EXPECT_EQ(post.text, flood[post.document].text);
}

TEST(Posts, TheSourceStandsForItsRetweets) {
  const std::vector<Post> posts = read_posts(test::source_path("server/page/posts.csv"));
  const Summary summary = summarize_posts(posts, {.budget = {.sentences = 12}});
  EXPECT_THAT(indices_in(summary), testing::IsSupersetOf({0, 6}));
  EXPECT_THAT(summary.text, testing::Not(HasSubstr("RT ")));
}

TEST(Posts, ADenialIsNoCopy) {
  const Summary summary =
      summarize_posts(posts_of({"The north bridge is open to traffic again",
                                "The north bridge is not open to traffic again"}));
  EXPECT_THAT(indices_in(summary), UnorderedElementsAre(0, 1));
}

TEST(Posts, AQueryComesBeforeTheModel) {
  const Summary summary = summarize_posts(flood, {.query = "sleep"});
  EXPECT_EQ(summary.sentences.front().document, 6U);
}

TEST(Posts, LeadTakesThemAsGiven) {
  EXPECT_THAT(indices_in(summarize_posts(flood, {.method = "lead"})), ElementsAre(0, 1, 4, 5, 6));
}

TEST(Posts, BudgetsCountPosts) {
  const std::vector<Post> posts = random_posts(200, 1);
  EXPECT_THAT(summarize_posts(posts).sentences, SizeIs(20));
  EXPECT_THAT(summarize_posts(posts, {.budget = {.ratio = 0.15}}).sentences, SizeIs(30));
  EXPECT_THAT(summarize_posts(posts, {.all = true}).sentences, SizeIs(200));
}

TEST(Posts, AFloodOfCopiesIsOnePostAndDisturbsNoOther) {
  std::vector<Post> posts = random_posts(300, 2);
  for (Post& post : posts) post = {.text = post.text};
  const Options options{.budget = {.sentences = 300}, .language = "en"};
  const std::vector<std::size_t> before = indices_in(summarize_posts(posts, options));
  posts.insert(posts.end(), 6000, Post(posts[7]));
  const Summary after = summarize_posts(posts, options);
  EXPECT_EQ(indices_in(after), before);
  for (const SummarySentence& post : after.sentences)
    EXPECT_EQ(post.copies, post.document == 7 ? 6000U : 0U);
}

TEST(Posts, RewordingsComeLastByTheSimilarityAndThreshold) {
  // Dice is 0.75; of their ordered pairs they share none.
  const auto posts =
      posts_of({"storm harbour ferry cancelled", "ferry harbour storm delayed", "oh"});
  const auto last = [&](const char* similarity, const char* threshold) {
    const Summary summary = summarize_posts(
        posts, {.budget = {.sentences = 2},
                .method = "tweets",
                .settings = {{"similarity", similarity}, {"threshold", threshold}}});
    EXPECT_EQ(summary.sentences.front().copies, 0U);
    return summary.sentences.back().text;
  };
  EXPECT_NE(last("dice", "0.8"), "oh");
  EXPECT_EQ(last("dice", "0.75"), "oh");
  EXPECT_NE(last("order", "0.1"), "oh");
  EXPECT_EQ(last("cosine", "0.4"), "oh");
}

TEST(Posts, BadInputIsNamed) {
  const auto fails_with = [](const char* message) {
    return testing::ThrowsMessage<Error>(HasSubstr(message));
  };
  const auto summarizing = [](std::vector<Post> posts) {
    return [posts = std::move(posts)] { summarize_posts(posts); };
  };
  EXPECT_THAT(summarizing({}), fails_with("there are no posts"));
  EXPECT_THAT(summarizing({{" "}}), fails_with("every post is empty"));
  EXPECT_THAT(summarizing({{"a"}, {"b", -1}}), fails_with(R"(posts[1]: "retweets")"));
  EXPECT_THAT(summarizing({{"a", 1, NAN}}), fails_with(R"(posts[0]: "followers")"));
  EXPECT_THAT(summarizing({{"a"}, {"\xFF"}}), fails_with("posts[1]"));
}

void expect_shuffling_changes_nothing(std::vector<Post> posts, const std::string& method) {
  const auto ranking = [&] {
    Summary summary = summarize_posts(posts, {.method = method, .all = true});
    for (SummarySentence& post : summary.sentences) post.document = 0;
    return summary;
  };
  const Summary before = ranking();
  Random(1).shuffle(posts);
  EXPECT_TRUE(ranking() == before) << method;
}

TEST(Posts, ShufflingChangesNoScore) {
  for (const MethodInfo& method : methods()) {
    if (method.name != "lead") expect_shuffling_changes_nothing(random_posts(100, 3), method.name);
  }
  for (const char* method : {"auto", "tweets"})
    expect_shuffling_changes_nothing(random_posts(5200, 4), method);
}

RC_GTEST_PROP(Posts, AreVerbatimRankedAndWithinTheBudget, ()) {
  const auto piece = rc::gen::element<std::string>("RT ", "@desk", " ", " ", "\n", "flood", "نهر",
                                                   "河水", "12", "#", "https://example.org/a", "🙂",
                                                   "&amp;", "the ", "…", "\u200F");
  std::vector<Post> posts{{"river"}};
  for (const auto& pieces :
       *rc::gen::resize(20, rc::gen::container<std::vector<std::vector<std::string>>>(
                                rc::gen::container<std::vector<std::string>>(piece)))) {
    Post& post = posts.emplace_back();
    for (const std::string& each : pieces) post.text += each;
  }
  const std::size_t words = *rc::gen::inRange(1, 30);
  const Summary summary = summarize_posts(
      posts, {.budget = {.words = words}, .method = *rc::gen::element("auto", "tweets")});
  std::istringstream stream(summary.text);
  RC_ASSERT(std::distance(std::istream_iterator<std::string>(stream), {}) <= std::ptrdiff_t(words));
  RC_ASSERT(std::ranges::is_sorted(summary.sentences, std::greater(), &SummarySentence::score));
  for (const SummarySentence& post : summary.sentences) {
    RC_ASSERT(std::isfinite(post.score));
    RC_ASSERT(post.text == posts[post.document].text.substr(post.start, post.end - post.start));
  }
}

/// Topics whose readers, unlike most, want the posts that few have passed on.
std::vector<Example> contrary_topics() {
  std::vector<Example> topics;
  for (std::uint64_t seed = 10; seed < 14; ++seed) {
    topics.push_back({.posts = random_posts(150, seed)});
    for (Post& post : topics.back().posts) post.grade = post.retweets < 10 ? 3 : 0;
  }
  return topics;
}

TEST(PostTraining, LearnsWhatTheGradesReward) {
  const std::vector<Post> unseen = random_posts(150, 20);
  for (const char* features : {"paper", "extended"}) {
    const TrainOptions options{
        .options = {.method = "tweets", .settings = {{"features", features}, {"variety", "0"}}}};
    const Model model = train(contrary_topics(), options);
    for (const std::size_t index :
         indices_in(summarize_posts(unseen, {.budget = {.sentences = 8}, .model = model}))) {
      EXPECT_LT(unseen[index].retweets, 15) << features;
    }
  }
}

TEST(PostTraining, DependsOnTheSeedAndNotOnThreads) {
  const auto model = [](std::uint64_t seed, unsigned threads) {
    const Options options{.method = "tweets", .settings = {{"features", "extended"}}};
    return train(contrary_topics(), {.options = options, .seed = seed, .threads = threads}).json();
  };
  const auto parameters = [](const std::string& json) {
    return json.substr(json.find("parameters"));
  };
  EXPECT_EQ(model(1, 1), model(1, 3));
  EXPECT_NE(parameters(model(1, 1)), parameters(model(2, 1)));
}

TEST(PostTraining, NeedsGradesAndASoundModel) {
  const TrainOptions options{.options = {.method = "tweets"}};
  EXPECT_THAT([&] { train(std::array{Example{.posts = flood}}, options); },
              testing::ThrowsMessage<Error>(HasSubstr("grade")));
  const std::string json = train(contrary_topics(), options).json();
  for (const auto& [sound, damaged] :
       {std::pair{"\"retweets\"", "\"likes\""}, {"\"match\": 0.8", "\"match\": 0"}}) {
    EXPECT_THROW(Model::parse(std::string(json).replace(json.find(sound),
                                                        std::string_view(sound).size(), damaged)),
                 Error);
  }
}

}  // namespace
}  // namespace zubda
