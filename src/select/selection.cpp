#include "select/selection.hpp"

#include <algorithm>
#include <memory>
#include <tuple>

namespace zubda {

bool Selection::Candidate::operator<(const Candidate& other) const {
  return std::tie(score, other.sentence) < std::tie(other.score, sentence);
}

RepeatTest same_statement(const Analysis& analysis) {
  const auto index = std::make_shared<RepeatIndex>(analysis);
  return {[index](std::size_t sentence) { return index->find(sentence).has_value(); },
          [index](std::size_t sentence) { index->add(sentence); },
          [index](std::size_t sentence) { return index->find_reworded(sentence).has_value(); }};
}

Selection::Selection(const Analysis& analysis, const Budget& budget, double method_ratio,
                     Guidance guidance)
    : analysis_(analysis),
      room_(analysis, budget, method_ratio),
      guidance_(std::move(guidance)),
      is_chosen_(analysis.sentences.size()) {
  if (!guidance_.repeats.repeats) guidance_.repeats = same_statement(analysis);
}

std::vector<Selection::Candidate> Selection::candidates_of(std::span<const double> scores) {
  std::vector<Candidate> candidates;
  candidates.reserve(scores.size());
  for (std::uint32_t s = 0; s < scores.size(); ++s) candidates.push_back({scores[s], s});
  return candidates;
}

void Selection::set_originals(std::vector<std::uint32_t> originals) {
  originals_ = std::move(originals);
  is_told_.assign(originals_.size(), false);
}

bool Selection::rewords(std::size_t sentence) const {
  return (!originals_.empty() && is_told_[originals_[sentence]]) ||
         guidance_.repeats.rewords(sentence);
}

bool Selection::can_take(std::size_t sentence) const {
  return !is_chosen_[sentence] && room_.fits(sentence) && !repeats(sentence);
}

void Selection::take(std::size_t sentence) {
  room_.take(sentence);
  guidance_.repeats.add(sentence);
  chosen_.push_back(sentence);
  is_chosen_[sentence] = true;
  if (!originals_.empty()) is_told_[originals_[sentence]] = true;
}

bool Selection::try_take(std::size_t sentence) {
  if (!can_take(sentence)) return false;
  if (rewords(sentence)) {
    put_off_.push_back(sentence);
    return false;
  }
  take(sentence);
  return true;
}

void Selection::take_put_off() {
  for (const std::uint32_t sentence : put_off_) {
    if (can_take(sentence)) take(sentence);
  }
  put_off_.clear();
}

void Selection::set_scores(std::vector<double> scores) {
  if (scores_.empty()) scores_ = std::move(scores);
}

void Selection::set_scores(std::span<const std::uint32_t> sentences,
                           std::span<const double> scores) {
  scores_.resize(analysis_.sentences.size());
  for (std::size_t s = 0; s < scores.size(); ++s) scores_[sentences[s]] = scores[s];
}

std::size_t Selection::best() const { return std::ranges::max_element(scores_) - scores_.begin(); }

void Selection::take_from(std::vector<Candidate> heap, const auto& gain, const auto& taken) {
  std::ranges::make_heap(heap, std::less());
  const auto is_too_long = [&](const Candidate& each) { return !room_.fits(each.sentence); };
  for (std::size_t misfits = 0; !heap.empty() && !is_full();) {
    std::ranges::pop_heap(heap, std::less());
    Candidate leader = heap.back();
    heap.pop_back();
    if (is_too_long(leader)) {
      // Near the end of the budget, one sweep is cheaper than popping every long sentence.
      if (++misfits * 16 < heap.size()) continue;
      std::erase_if(heap, is_too_long);
      std::ranges::make_heap(heap, std::less());
      misfits = 0;
      continue;
    }
    leader.score = gain(leader.sentence);
    if (!heap.empty() && leader < heap.front()) {
      heap.push_back(leader);
      std::ranges::push_heap(heap, std::less());
    } else if (try_take(leader.sentence)) {
      taken(leader.sentence);
    }
  }
}

void Selection::take_ranked(std::vector<double> scores) {
  take_from(
      candidates_of(scores), [&](std::size_t sentence) { return scores[sentence]; },
      [](std::size_t) {});
  set_scores(std::move(scores));
}

void Selection::take_by_scores() {
  if (!is_full()) take_ranked(scores_);
  take_put_off();
}

void Selection::take_greedily(const std::function<double(std::size_t)>& gain,
                              const std::function<void(std::size_t)>& taken) {
  std::vector<double> first_gains(analysis_.sentences.size());
  for (std::size_t s = 0; s < first_gains.size(); ++s) first_gains[s] = gain(s);
  take_from(candidates_of(first_gains), gain, taken);
  set_scores(std::move(first_gains));
}

void Selection::take_greedily(std::span<const std::uint32_t> sentences,
                              const std::function<double(std::size_t)>& gain,
                              const std::function<void(std::size_t)>& taken) {
  std::vector<Candidate> candidates;
  for (const std::uint32_t s : sentences) {
    if (room_.fits(s)) candidates.push_back({gain(s), s});
  }
  take_from(std::move(candidates), gain, taken);
}

}  // namespace zubda
