#include "methods/method.hpp"

namespace zubda {
namespace {

void choose(const Task& task, Selection& selection) {
  std::vector<double> scores;
  scores.reserve(task.analysis.sentences.size());
  for (const Sentence& sentence : task.analysis.sentences) {
    scores.push_back(1.0 / (sentence.position + 1));
  }
  selection.take_ranked(std::move(scores));
}

}  // namespace

extern constexpr Method lead_method{
    .name = "lead",
    .description = "The first sentences; of several documents, their first, then their second",
    .choose = choose};

}  // namespace zubda
