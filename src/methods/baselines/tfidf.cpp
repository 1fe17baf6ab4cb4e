// Hybrid TF-IDF, as El-Fishawy et al. (2014) give it in their equations 5 to 9.

#include <array>

#include "features/term_scores.hpp"
#include "methods/method.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::count("least_length", "11", 1, 1000,
                   "A sentence with fewer content words is scored as if it had this many"),
};

void choose(const Task& task, Selection& selection) {
  selection.take_ranked(
      hybrid_tfidf_scores(TermMatrix(task.analysis), task.settings.number("least_length")));
}

}  // namespace

extern constexpr Method tfidf_method{
    .name = "tfidf",
    .description = "Hybrid TF-IDF: words frequent in the text, and in few of its sentences",
    .choose = choose,
    .settings = settings};

}  // namespace zubda
