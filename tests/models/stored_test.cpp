// Each folder here holds models as a release of that format version wrote them. Never edit one.

#include <gmock/gmock.h>

#include "support/program.hpp"
#include "zubda/read.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

struct Stored {
  const char* file;
  const char* method;
  /// The second of two sentences from examples/english.txt, as that release chose it.
  std::size_t start;
  double score;
};

TEST(StoredModels, OpenAndChooseAsTheyDid) {
  const Document article = read_file(test::source_path("examples/english.txt"));
  for (const Stored& stored : {Stored{"1/auto.json", "auto", 328, 0.4924},
                               {"2/auto.json", "auto", 3459, 0.8565},
                               {"1/estsum.json", "estsum", 204, 9.0799},
                               {"1/muse.json", "muse", 561, 0.0877},
                               {"1/tweets.json", "tweets", 204, -0.4115},
                               {"1/tweets-extended.json", "tweets", 2913, 2.6528}}) {
    SCOPED_TRACE(stored.file);
    const Model model = Model::load(test::source_path("tests/models") / stored.file);
    EXPECT_EQ(model.method(), stored.method);
    const Summary summary = summarize(article, {.budget = {.sentences = 2}, .model = model});
    EXPECT_EQ(summary.sentences.at(1).start, stored.start);
    EXPECT_NEAR(summary.sentences.at(1).score, stored.score, 1e-3);
  }
}

}  // namespace
}  // namespace zubda
