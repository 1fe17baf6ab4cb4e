#pragma once

#include <cmath>
#include <cstddef>

#include "eval/words.hpp"

namespace zubda {

/// ROUGE-L's hits: the reference's words that lie on a longest common subsequence of their sentence
/// and a sentence of the candidate, each word of the candidate serving once.
std::size_t lcs_hits(const Words& candidate, const Words& reference);

/// ROUGE-W's f, which favours runs of adjacent words, and its inverse.
inline constexpr double run_exponent = 1.2;
inline double run_weight(double length) { return std::pow(length, run_exponent); }
inline double run_length(double weight) { return std::pow(weight, 1 / run_exponent); }

/// ROUGE-W's hits: as lcs_hits(), but the sum of the weights of the runs.
double weighted_lcs_hits(const Words& candidate, const Words& reference);

}  // namespace zubda
