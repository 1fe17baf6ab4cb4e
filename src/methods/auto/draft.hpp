#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "methods/auto/coverage.hpp"
#include "select/room.hpp"

namespace zubda {

/// Consecutive sentences that are taken together: one, after those that it leans on.
struct Passage {
  float density() const { return gain / cost; }
  /// By density, and among equals the earlier is the better.
  bool operator<(const Passage& other) const {
    return std::pair(density(), other.last) < std::pair(other.density(), last);
  }

  std::uint32_t first;
  std::uint32_t last;
  float gain = 0;
  /// As a share of the budget.
  float cost = 0;
};

/// A summary in the making, from which a passage can be taken out again.
class Draft {
 public:
  Draft(Room room, Coverage coverage, std::size_t sentences)
      : room_(std::move(room)), coverage_(std::move(coverage)), has_(sentences) {}

  /// With its present gain and cost, whether or not it fits.
  Passage alone(std::uint32_t sentence) const {
    return {sentence, sentence, coverage_.gain(sentence),
            static_cast<float>(room_.share(sentence))};
  }
  /// What the draft lacks of the passage, with its present gain and cost, if that fits.
  std::optional<Passage> assess(Passage passage) const;
  void add(const Passage& passage);
  void remove(const Passage& passage);

  bool has(std::uint32_t sentence) const { return has_[sentence] != 0; }
  const Room& room() const { return room_; }
  /// The share of the budget that is unspent.
  float left() const { return left_; }

 private:
  Room room_;
  Coverage coverage_;
  std::vector<std::uint8_t> has_;
  float left_ = 1;
};

}  // namespace zubda
