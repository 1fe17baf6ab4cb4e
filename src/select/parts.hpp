#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "group/grouping.hpp"
#include "select/selection.hpp"

namespace zubda {

/// Runs a method on the selection of a part. `sentences` are the part's indices in the whole.
using Chooser = std::function<void(Selection& part, std::span<const std::uint32_t> sentences)>;

/// What the method chooses among these sentences only, within `budget`; nothing is taken. They keep
/// their guidance, and get their scores and features from it.
std::vector<std::uint32_t> propose_among(Selection& whole, std::span<const std::uint32_t> sentences,
                                         const Budget& budget, const Chooser& choose);

/// Takes what propose_among() gives.
void choose_among(Selection& whole, std::span<const std::uint32_t> sentences, const Budget& budget,
                  const Chooser& choose);

/// Lets the method choose among all the sentences whose weight is not 0.
void choose_unbarred(Selection& whole, const Chooser& choose);

/// Shares the budget among the groups by their sizes. As many as can have a sentence get one, the
/// largest first, before any gets a second.
void choose_in_shares(Selection& whole, const Grouping& grouping, const Chooser& choose);

}  // namespace zubda
