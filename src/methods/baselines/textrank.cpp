// Mihalcea and Tarau (2004): TextRank.

#include <array>

#include "features/graph.hpp"
#include "methods/method.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::choice("links", "undirected|backward",
                    "Links run both ways, or only from a sentence to earlier ones"),
    Setting::number("damping", "0.85", 0, 0.99, "The chance of following a link"),
};

void choose(const Task& task, Selection& selection) {
  const Graph graph =
      overlap_graph(TermMatrix(task.analysis), task.posts.empty() ? exact_sentences : exact_posts);
  const Links links =
      task.settings.text("links") == "backward" ? Links::directed : Links::undirected;
  selection.take_ranked(pagerank(graph, links, task.settings.number("damping")));
}

}  // namespace

extern constexpr Method textrank_method{
    .name = "textrank",
    .description = "PageRank over the words that sentences share (Mihalcea and Tarau 2004)",
    .choose = choose,
    .settings = settings};

}  // namespace zubda
