#include "methods/auto/search.hpp"

#include <algorithm>
#include <optional>
#include <queue>

#include "methods/auto/knapsack.hpp"
#include "methods/auto/weights.hpp"

namespace zubda {
namespace {

/// While more words than these are left, a passage with this share of the best density will do.
constexpr double sweeping_words = 2000;
constexpr float nearly_best = 0.75F;
/// Choosing greedily does well until about this many words are left; then it matters what fits.
constexpr double knapsack_words = 100;
constexpr std::size_t knapsack_passages = 12;
/// What fills the room that the knapsack leaves is taken to be this good, against its weakest
/// passage.
constexpr float filler_worth = 0.8F;
/// A passage with less than this share of the summary's density is a scrap, which lowers F.
constexpr float scrap_share = 0.2F;
/// Who asks for more words than these wants the lesser points too, so the share falls.
constexpr double short_summary_words = 80;
constexpr std::uint32_t longest_lean = 2;

/// Fills the budget by density, which is gain for cost, in four phases: sweeps while very much room
/// is left, a greedy choice, a knapsack for the last few sentences, and whatever still fits.
class Search {
 public:
  Search(const Forecast& forecast, Selection& selection)
      : flaws_(forecast.flaws),
        selection_(selection),
        draft_(selection.room(), {forecast, sentence_weights(forecast, selection)}, flaws_.size()),
        summary_words_(forecast.summary_words) {}

  void run() {
    std::vector<Passage> offers;
    const std::vector<double> scores = offer_all(offers);
    selection_.set_scores(scores);
    while (!offers.empty() && words_left() > sweeping_words) sweep(offers);
    queue_ = decltype(queue_)({}, std::move(offers));
    while (!queue_.empty() && words_left() > knapsack_words) {
      if (const auto best = pop_best()) commit(*best);
    }
    const std::vector<Passage> finalists = pop_finalists();
    const float least = least_density(finalists);
    pack(finalists, least);
    top_up(least);
    if (must_fill() || selection_.chosen().empty()) selection_.take_ranked(scores);
  }

 private:
  double words_left() const { return draft_.left() * summary_words_; }

  /// A count of sentences is to be met, and so is a budget that has room for the whole text.
  bool must_fill() const {
    return draft_.room().counts_only_sentences() ||
           summary_words_ >= static_cast<double>(selection_.analysis().words);
  }

  /// Returns the sentences' scores: their densities, marked down for flaws, with 1 for the best.
  std::vector<double> offer_all(std::vector<Passage>& offers) {
    offers.reserve(flaws_.size());
    constexpr std::array markdowns = {1.0F, 0.5F, 0.05F, 0.01F};
    std::vector<double> scores(flaws_.size());
    for (std::uint32_t s = 0; s < flaws_.size(); ++s) {
      const Passage alone = draft_.alone(s);
      const Flaw flaw = flaws_[s];
      scores[s] = alone.density() * markdowns[static_cast<std::size_t>(flaw)];
      if (flaw == Flaw::none && draft_.room().fits(s)) offers.push_back(alone);
      if (flaws_[s] != Flaw::leans) continue;
      std::uint32_t first = s - 1;
      while (flaws_[first] == Flaw::leans && s - first < longest_lean) --first;
      if (flaws_[first] != Flaw::none) continue;
      if (const auto together = draft_.assess({first, s})) offers.push_back(*together);
    }
    const double top = std::max(std::ranges::max(scores), 1e-30);
    for (double& score : scores) score /= top;
    return scores;
  }

  /// Takes what is nearly the best, in the text's order. A queue would leap about in memory, and
  /// in a book that costs more than all else.
  void sweep(std::vector<Passage>& offers) {
    const float bar = nearly_best * std::ranges::max(offers, std::less()).density();
    std::size_t kept = 0;
    for (const Passage& stale : offers) {
      // "Not below", so that the sweeps end even if a density is not a number.
      const bool is_due = !(stale.density() < bar) && words_left() > sweeping_words;
      const std::optional<Passage> fresh = is_due ? draft_.assess(stale) : stale;
      if (fresh && is_due && !(fresh->density() < bar)) {
        commit(*fresh);
      } else if (fresh) {
        offers[kept++] = *fresh;
      }
    }
    offers.resize(kept);
  }

  /// Gains only fall, so a leader that still leads when assessed anew is the best.
  std::optional<Passage> pop_best() {
    const Passage stale = queue_.top();
    queue_.pop();
    const auto fresh = draft_.assess(stale);
    if (!fresh || queue_.empty() || fresh->density() >= queue_.top().density()) return fresh;
    queue_.push(*fresh);
    return std::nullopt;
  }

  std::vector<Passage> pop_finalists() {
    std::vector<Passage> finalists;
    while (!queue_.empty() && finalists.size() < knapsack_passages) {
      if (const auto best = pop_best()) finalists.push_back(*best);
    }
    return finalists;
  }

  /// What a passage must have to be no scrap.
  float least_density(std::span<const Passage> finalists) const {
    if (must_fill() || finalists.empty()) return 0;
    // Until this share of the budget is spent, the best passage stands for the summary.
    constexpr float telling_share = 0.2F;
    const float spent = 1 - draft_.left();
    const double brevity = std::min(1.0, short_summary_words / (summary_words_ + 1));
    return scrap_share * static_cast<float>(brevity * brevity) *
           (spent > telling_share ? gained_ / spent : finalists.front().density());
  }

  void pack(std::span<const Passage> finalists, float least) {
    const bool has_fillers = finalists.size() == knapsack_passages;
    const float price =
        std::max(least, has_fillers ? filler_worth * finalists.back().density() : 0);
    for (const Passage& passage : best_combination(draft_, finalists, price)) commit(passage);
    for (const Passage& passage : finalists) queue_.push(passage);
  }

  void top_up(float least) {
    while (!queue_.empty() && queue_.top().density() > least && !draft_.room().is_used_up()) {
      if (const auto best = pop_best(); best && best->density() > least) commit(*best);
    }
  }

  /// Stops at a sentence that the selection refuses as a repeat, since the rest lean on it.
  void commit(const Passage& passage) {
    std::uint32_t s = passage.first;
    for (; s <= passage.last; ++s) {
      const auto one = draft_.assess({s, s});
      if (!one && draft_.has(s)) continue;
      if (!one || !selection_.try_take(s)) return;
      draft_.add(*one);
      gained_ += one->gain;
    }
    if (s == flaws_.size() || flaws_[s] != Flaw::leans) return;
    if (const auto next = draft_.assess({s, s})) queue_.push(*next);
  }

  std::span<const Flaw> flaws_;
  Selection& selection_;
  /// Holds what the selection does, and at times the knapsack's trials too.
  Draft draft_;
  double summary_words_;
  std::priority_queue<Passage> queue_;
  float gained_ = 0;
};

}  // namespace

void cover(const Forecast& forecast, Selection& selection) { Search(forecast, selection).run(); }

}  // namespace zubda
