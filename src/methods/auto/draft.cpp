#include "methods/auto/draft.hpp"

namespace zubda {

std::optional<Passage> Draft::assess(Passage passage) const {
  if (has(passage.last)) return std::nullopt;
  Passage rest{passage.last, passage.last};
  while (rest.first > passage.first && !has(rest.first - 1)) --rest.first;
  if (!room_.fits(rest.first, rest.last)) return std::nullopt;
  for (std::uint32_t s = rest.first; s <= rest.last; ++s) {
    const Passage one = alone(s);
    rest.gain += one.gain;
    rest.cost += one.cost;
  }
  return rest;
}

void Draft::add(const Passage& passage) {
  for (std::uint32_t s = passage.first; s <= passage.last; ++s) {
    room_.take(s);
    coverage_.add(s);
    has_[s] = 1;
  }
  left_ -= passage.cost;
}

void Draft::remove(const Passage& passage) {
  for (std::uint32_t s = passage.first; s <= passage.last; ++s) {
    room_.give_back(s);
    coverage_.remove(s);
    has_[s] = 0;
  }
  left_ += passage.cost;
}

}  // namespace zubda
