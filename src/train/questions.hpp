#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "learn/network_training.hpp"
#include "query/ensemble.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// A stretch of a document that people marked as answering a question.
struct MarkedAnswer {
  std::size_t document = 0;
  Span span;
};

struct LabelledQuestion {
  std::string query;
  std::vector<MarkedAnswer> evidence;
};

/// A row of a corpus of questions.
struct QuestionedText {
  std::string corpus;
  std::vector<Document> documents;
  std::vector<LabelledQuestion> questions;
};

/// The rows of a JSON Lines file whose `split` is this. docs/questions.md has the format.
std::vector<QuestionedText> read_questions(const std::filesystem::path& file,
                                           std::string_view split);

/// What a ranker is shown of a text for one question.
struct Shortlist {
  /// The sentences that it ranks. When empty, it has nothing to go by.
  std::vector<std::uint32_t> sentences{};
  /// Their features, a row each.
  std::vector<float> rows{};
  /// What their scores start from. When empty, 0.
  std::vector<float> offsets{};
};
using ShortlistMaker = std::function<Shortlist(const Analysis&, const Options&)>;

struct RankerTraining {
  std::size_t networks = 4;
  NetworkTraining network{.steps = 12'000, .rate = 0.006F, .decay = 0.02F};
};

/// Questions with their features, from which a ranker is fitted.
class RankerTrainer {
 public:
  /// The texts must outlive it.
  RankerTrainer(std::span<const QuestionedText> texts, const ShortlistMaker& make_shortlist);

  Ensemble fit(const RankerTraining& training) const;

  /// By corpus: the share of the questions whose summary keeps some evidence, when the ranker has
  /// not been fitted on their texts. A summary has 50 words, or 100 of a long text.
  std::map<std::string, double> cross_validate(const RankerTraining& training,
                                               std::size_t folds) const;

 private:
  struct Case {
    std::size_t text;
    const LabelledQuestion* question;
    Shortlist shortlist;
  };

  Ensemble fit(const RankerTraining& training,
               const std::function<bool(const Case&)>& is_used) const;
  bool keeps_evidence(const Ensemble& model, const Case& asked) const;

  std::span<const QuestionedText> texts_;
  std::vector<Analysis> analyses_;
  std::vector<Case> cases_;
  std::map<std::string, double> corpus_sizes_;
};

}  // namespace zubda
