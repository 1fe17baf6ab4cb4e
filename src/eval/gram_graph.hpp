#pragma once

#include <span>
#include <string_view>

// Giannakopoulos and Karkaletsis's measures on graphs of character trigrams.

namespace zubda {

struct GraphScores {
  /// The mean similarity to each reference's graph.
  double autosummeng = 0;
  /// The similarity to the references' merged graph.
  double memog = 0;

  double npower() const { return (5.2905 * autosummeng + 3.0053 * memog + 0.5866) / 10; }
};

/// Case and spaces count. Each line that is not blank is read with a newline at its end.
GraphScores compare_graphs(std::string_view candidate,
                           std::span<const std::string_view> references);

}  // namespace zubda
