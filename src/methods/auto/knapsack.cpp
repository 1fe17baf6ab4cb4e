#include "methods/auto/knapsack.hpp"

namespace zubda {
namespace {

constexpr int most_combinations = 120;

/// Branch and bound. A combination's profit is its gain, less the price of the room that it takes.
struct Knapsack {
  void extend(std::span<const Passage> passages, float profit) {
    for (std::size_t i = 0; i < passages.size() && tried < most_combinations; ++i) {
      // Not even the whole room, filled at this density, would beat the best.
      if (profit + draft.left() * (passages[i].density() - price) <= best_profit) return;
      const auto passage = draft.assess(passages[i]);
      if (!passage || passage->density() <= price) continue;
      ++tried;
      const float more = profit + passage->gain - price * passage->cost;
      current.push_back(*passage);
      if (more > best_profit) {
        best_profit = more;
        best = current;
      }
      draft.add(*passage);
      extend(passages.subspan(i + 1), more);
      draft.remove(*passage);
      current.pop_back();
    }
  }

  Draft& draft;
  float price;
  int tried = 0;
  std::vector<Passage> current{};
  std::vector<Passage> best{};
  float best_profit = 0;
};

}  // namespace

std::vector<Passage> best_combination(Draft& draft, std::span<const Passage> passages,
                                      float price) {
  Knapsack knapsack{draft, price};
  knapsack.extend(passages, 0);
  return std::move(knapsack.best);
}

}  // namespace zubda
