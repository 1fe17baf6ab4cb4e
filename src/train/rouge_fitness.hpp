#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "methods/linear.hpp"
#include "text/analysis.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// Calls visit(index, analysis) for each example, on the options' threads. Throws an Error that
/// names an example which has no text or no reference.
void for_each_analysis(std::span<const Example> examples, const TrainOptions& options,
                       const std::function<void(std::size_t, const Analysis&)>& visit);

/// Tries linear combinations of features on training examples, by the summaries that they make.
class RougeFitness {
 public:
  using Features = std::function<std::vector<Column>(const Analysis&)>;

  /// Works out every example's features once. The examples must outlive it.
  RougeFitness(std::span<const Example> examples, const TrainOptions& options,
               const Settings& settings, const Features& features_of);
  ~RougeFitness();

  /// The mean ROUGE of each vector of weights. Over several corpora it is the geometric mean of
  /// their means, so that neither a corpus's size nor its level of scores gives it more say.
  std::vector<double> operator()(std::span<const std::vector<double>> candidates) const;

 private:
  class Case;

  unsigned threads_;
  std::vector<std::unique_ptr<Case>> cases_;
  /// By corpus, the indices of its cases.
  std::vector<std::vector<std::size_t>> corpora_;
};

}  // namespace zubda
