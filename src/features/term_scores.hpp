#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "features/term_matrix.hpp"

// Weights of terms and of sentences, from a matrix of counts. Equations are numbered as in
// El-Fishawy et al. (2014).

namespace zubda {

/// A row's length in words.
double row_sum(const TermMatrix& counts, std::size_t row);

/// Equation 10: each term's share of all the words.
std::vector<double> term_probabilities(const TermMatrix& counts);

/// The mean weight of a row's words, as if it had `least_length` of them at least. With
/// term_probabilities() this is SumBasic's weight, equation 11.
double mean_weight(const TermMatrix& counts, std::size_t row, std::span<const double> term_weights,
                   double least_length = 1);

/// log2(rows / rows that have the term); 0 for a term that none has.
std::vector<double> inverse_frequencies(const TermMatrix& counts);

/// Equations 6 to 8, hybrid TF-IDF: a term's frequency is taken from the whole text, and its
/// inverse document frequency from the rows.
std::vector<double> hybrid_tfidf_weights(const TermMatrix& counts);

/// Each row's weight by equations 5 and 9, where `least_length` is the minimum threshold.
std::vector<double> hybrid_tfidf_scores(const TermMatrix& counts, double least_length);

/// Each row's weight by equation 11, before any row is chosen.
std::vector<double> sumbasic_scores(const TermMatrix& counts);

}  // namespace zubda
