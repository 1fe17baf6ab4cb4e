#include "meaning/embedder.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "meaning/reference.hpp"
#include "support/program.hpp"

namespace zubda {
namespace {

namespace fs = std::filesystem;
using meaning::Embedder;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// A copy of a tiny model, with a cache of its own.
class TinyModel {
 public:
  explicit TinyModel(const std::string& name = "unigram") {
    setenv("XDG_CACHE_HOME", sandbox_.path("cache").c_str(), 1);
    fs::copy(test::source_path("tests/meaning/models/" + name), sandbox_.path("model"));
  }

  Embedder open() {
    return Embedder(meaning::open_stored_model(sandbox_.path("model").string(), [&](auto& news) {
      conversions += news.step.starts_with("converting") ? 1 : 0;
    }));
  }

  void edit(const std::string& file, const std::function<void(std::string&)>& change) const {
    std::string bytes = sandbox_.read(file);
    change(bytes);
    sandbox_.write(file, bytes);
  }

  void replace(const std::string& file, std::string_view old, std::string_view fresh) const {
    edit("model/" + file, [&](auto& bytes) { bytes.replace(bytes.find(old), old.size(), fresh); });
  }

  /// All but the locks.
  std::vector<std::string> cached_files() const {
    std::vector<std::string> paths;
    for (const auto& file : fs::directory_iterator(sandbox_.path("cache/zubda/meaning"))) {
      if (file.path().extension() != ".lock") paths.push_back(file.path());
    }
    return paths;
  }

  int conversions = 0;

 private:
  test::Sandbox sandbox_;
};

const Embedder& unigram_model() {
  static const Embedder model = TinyModel().open();
  return model;
}

const Embedder& word_piece_model() {
  static const Embedder model = TinyModel("word_piece").open();
  return model;
}

TEST(Embedder, MatchesTheReferenceWithUnigrams) {
  test::expect_reference_values(unigram_model(), "unigram", 0.9995F);
}

TEST(Embedder, MatchesTheReferenceWithWordPieces) {
  test::expect_reference_values(word_piece_model(), "word_piece", 0.9995F);
}

TEST(Embedder, TakesASpecialTokensNameAsText) {
  const meaning::Tokenizer& tokenizer = unigram_model().tokenizer();
  EXPECT_THAT(tokenizer.split("a </s> b"), testing::Not(testing::Contains(tokenizer.closing())));
}

TEST(Embedder, StaticVectorsIgnoreOrderAndAreZeroForABlank) {
  const std::vector<std::string_view> texts{"the river rose", "rose the river", "no ferry", " "};
  const meaning::Vectors vectors = unigram_model().static_vectors(texts);
  EXPECT_NEAR(vectors.row(0).dot(vectors.row(1)), 1, 1e-5);
  EXPECT_LT(vectors.row(0).dot(vectors.row(2)), 0.9);
  EXPECT_EQ(vectors.row(3).norm(), 0);
}

RC_GTEST_PROP(Embedder, ATextsVectorDoesNotDependOnItsNeighbours, ()) {
  const auto letter = rc::gen::oneOf(rc::gen::elementOf(std::u32string(U"  eatnri.")),
                                     rc::gen::inRange<char32_t>(0, 0xD800));
  std::vector<std::string> owned(*rc::gen::inRange(1, 12));
  for (std::string& text : owned) text = to_utf8(*rc::gen::container<std::u32string>(letter));
  const std::vector<std::string_view> texts(owned.begin(), owned.end());
  for (const Embedder* model : {&unigram_model(), &word_piece_model()}) {
    const meaning::Vectors together = model->encoded_vectors(texts);
    const bool is_same = together.bottomRows(1) == model->encoded_vectors({&texts.back(), 1});
    RC_ASSERT(is_same);
  }
}

TEST(ModelStore, ConvertsOnceAndAgainWhenTheFolderChanges) {
  TinyModel model;
  model.open();
  model.open();
  EXPECT_EQ(model.conversions, 1);
  model.edit("model/config.json", [](std::string& bytes) { bytes += '\n'; });
  model.open();
  EXPECT_EQ(model.conversions, 2);
  EXPECT_EQ(model.cached_files().size(), 1);
}

TEST(ModelStore, RemakesADamagedConversion) {
  TinyModel model;
  model.open();
  const std::string file = model.cached_files().at(0);
  model.edit(file, [](std::string& bytes) { bytes[bytes.size() / 2] ^= 1; });
  model.open();
  model.edit(file, [](std::string& bytes) { bytes.resize(1000); });
  model.open();
  model.edit(file, [](std::string& bytes) { bytes.clear(); });
  test::expect_reference_values(model.open(), "unigram", 0.9995F);
  EXPECT_EQ(model.conversions, 4);
}

TEST(ModelStore, NamesWhatIsWrongWithAModelAndKeepsNothing) {
  struct Fault {
    std::string file, old, fresh, message;
  };
  for (const Fault& fault : std::vector<Fault>{
           {"config.json", "\"xlm-roberta\"", "\"mpnet\"", "its type is mpnet"},
           {"config.json", "\"gelu\"", "\"relu\"", "only models with GELU"},
           {"config.json", "\"hidden_size\": 32", "\"hidden_size\": 64", "does not have the shape"},
           {"config.json", "\"num_hidden_layers\": 2", "\"num_hidden_layers\": 3", "weights lack"},
           {"config.json", "\"vocab_size\": 400", "\"vocab_size\": 9", "for a larger model"},
           {"tokenizer.json", "Precompiled", "Other", "neither SentencePiece's"},
           {"tokenizer.json", "{", "", "not valid JSON"},
           {"model.safetensors", "F32", "I32", "not of the type"},
           {"model.safetensors", std::string(2, '\0'), "version", "damaged or cut short"}}) {
    TinyModel model;
    model.replace(fault.file, fault.old, fault.fresh);
    EXPECT_THAT([&] { model.open(); }, ThrowsMessage<Error>(HasSubstr(fault.message)));
    EXPECT_THAT(model.cached_files(), testing::IsEmpty());
  }
}

TEST(ModelStore, RefusesWhatIsNeitherAFolderNorAName) {
  setenv("HF_HUB_OFFLINE", "1", 1);
  for (const char* name : {"./absent", "/absent", "a/b/c", "a/..", "a/", "a b", "a/b?c"}) {
    EXPECT_THAT([&] { load_meaning_model(name); }, ThrowsMessage<Error>(HasSubstr("neither a")));
  }
  EXPECT_THAT([] { load_meaning_model(test::source_path("examples").string()); },
              ThrowsMessage<Error>(HasSubstr("the folder has no config.json")));
}

}  // namespace
}  // namespace zubda
