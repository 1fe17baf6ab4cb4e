#include "methods/auto/search.hpp"

#include <algorithm>
#include <optional>
#include <queue>

#include "methods/auto/coverage.hpp"

namespace zubda {
namespace {

/// While more words than these are left, a passage with this share of the best density will do.
constexpr double sweeping_words = 2000;
constexpr float nearly_best = 0.75F;
/// Choosing greedily does well until about this many words are left; then it matters what fits.
constexpr double endgame_words = 100;
constexpr std::size_t endgame_passages = 12;
constexpr int endgame_trials = 120;
/// What fills the room that the endgame leaves is taken to be this good, against its weakest
/// passage.
constexpr float filler_worth = 0.8F;
/// A passage with less than this share of the summary's density is a scrap, which lowers F.
constexpr float scrap_share = 0.3F;
constexpr std::uint32_t longest_lean = 2;
/// From this relevance on, a sentence answers the query and is wanted whatever its flaws.
constexpr float answering = 0.7F;

/// Consecutive sentences that are taken together: one, after those that it leans on.
struct Passage {
  float density() const { return gain / cost; }
  bool operator<(const Passage& other) const {
    return std::pair(density(), other.last) < std::pair(other.density(), last);
  }

  std::uint32_t first;
  std::uint32_t last;
  float gain = 0;
  /// As a share of the budget.
  float cost = 0;
};

std::vector<float> weights_of(const Forecast& forecast, const Selection& selection) {
  const Analysis& analysis = selection.analysis();
  std::vector<float> weights = forecast.boosts;
  const std::span<const float> relevance = selection.relevance();
  for (std::size_t s = 0; s < relevance.size(); ++s) {
    constexpr float off_topic = 0.002F;
    weights[s] *= off_topic + relevance[s] * relevance[s];
  }
  const bool length_is_free = selection.room().counts_only_sentences();
  const auto usual = static_cast<float>(analysis.words) / static_cast<float>(weights.size());
  for (std::size_t s = 0; s < weights.size(); ++s) {
    const auto words = static_cast<float>(analysis.sentences[s].words);
    // Where the budget does not charge for length, the reader still does. Where it does, each new
    // start costs the reader a little too, so that a summary is not all short pieces.
    weights[s] *= length_is_free ? 1 / (words + usual / 2) : words / (words + 2);
    // In a genre that the model has not met, it trusts a document's top too little.
    constexpr float top_bonus = 0.3F;
    weights[s] *= 1 + top_bonus / static_cast<float>(analysis.sentences[s].position + 1);
  }
  return weights;
}

class Search {
 public:
  Search(const Forecast& forecast, std::span<const Flaw> flaws, Selection& selection)
      : flaws_(flaws),
        selection_(selection),
        room_(selection.room()),
        coverage_(forecast, weights_of(forecast, selection)),
        summary_words_(forecast.summary_words),
        taken_(flaws.size()) {}

  void run() {
    std::vector<Passage> offers;
    const std::vector<double> scores = offer_all(offers);
    selection_.set_scores(scores);
    while (!offers.empty() && words_left() > sweeping_words) sweep(offers);
    for (const Passage& passage : offers) queue_.push(passage);
    while (!queue_.empty() && words_left() > endgame_words) {
      if (const auto best = pop_best()) commit(*best);
    }
    const std::vector<Passage> pool = draw_pool();
    // A count of sentences is to be met, and so is a budget that has room for the whole text.
    const bool must_fill = room_.counts_only_sentences() ||
                           summary_words_ >= static_cast<double>(selection_.analysis().words);
    const float least =
        must_fill || pool.empty()
            ? 0
            : scrap_share * (left_ < 0.8F ? gained_ / (1 - left_) : pool.front().density());
    price_ =
        std::max(least, pool.size() < endgame_passages ? 0 : filler_worth * pool.back().density());
    explore(pool, 0);
    for (const Passage& passage : best_) commit(passage);
    for (const Passage& passage : pool) queue_.push(passage);
    while (!queue_.empty() && queue_.top().density() > least && !room_.is_used_up()) {
      if (const auto best = pop_best(); best && best->density() > least) commit(*best);
    }
    if (must_fill || selection_.chosen().empty()) selection_.take_ranked(scores);
  }

 private:
  double words_left() const { return left_ * summary_words_; }

  bool answers_query(std::size_t sentence) const {
    return !selection_.relevance().empty() && selection_.relevance()[sentence] >= answering;
  }

  /// Returns the sentences' scores: their densities, marked down for flaws, with 1 for the best.
  std::vector<double> offer_all(std::vector<Passage>& offers) {
    offers.reserve(flaws_.size());
    constexpr std::array markdowns = {1.0F, 0.5F, 0.05F, 0.01F};
    std::vector<double> scores(flaws_.size());
    for (std::uint32_t s = 0; s < flaws_.size(); ++s) {
      const Passage alone{s, s, coverage_.gain(s), static_cast<float>(room_.share(s))};
      const Flaw flaw = answers_query(s) ? Flaw::none : flaws_[s];
      scores[s] = alone.density() * markdowns[static_cast<std::size_t>(flaw)];
      if (flaw == Flaw::none && room_.fits(s)) offers.push_back(alone);
      if (flaws_[s] != Flaw::leans) continue;
      std::uint32_t first = s - 1;
      while (flaws_[first] == Flaw::leans && s - first < longest_lean) --first;
      if (flaws_[first] != Flaw::none) continue;
      if (const auto together = assess({first, s})) offers.push_back(*together);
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
      const std::optional<Passage> fresh = is_due ? assess(stale) : stale;
      if (fresh && is_due && !(fresh->density() < bar)) {
        commit(*fresh);
      } else if (fresh) {
        offers[kept++] = *fresh;
      }
    }
    offers.resize(kept);
  }

  /// What is not yet taken of the passage, with its present gain and cost, if that fits.
  std::optional<Passage> assess(Passage passage) {
    if (taken_[passage.last] != 0) return std::nullopt;
    Passage rest{passage.last, passage.last};
    while (rest.first > passage.first && taken_[rest.first - 1] == 0) --rest.first;
    if (!room_.fits(rest.first, rest.last)) return std::nullopt;
    for (std::uint32_t s = rest.first; s <= rest.last; ++s) {
      rest.gain += coverage_.gain(s);
      rest.cost += static_cast<float>(room_.share(s));
    }
    return rest;
  }

  /// Gains only fall, so a leader that still leads when assessed anew is the best.
  std::optional<Passage> pop_best() {
    const Passage stale = queue_.top();
    queue_.pop();
    const auto fresh = assess(stale);
    if (!fresh || queue_.empty() || fresh->density() >= queue_.top().density()) return fresh;
    queue_.push(*fresh);
    return std::nullopt;
  }

  std::vector<Passage> draw_pool() {
    std::vector<Passage> pool;
    while (!queue_.empty() && pool.size() < endgame_passages) {
      if (const auto best = pop_best()) pool.push_back(*best);
    }
    return pool;
  }

  void enter(const Passage& passage) {
    for (std::uint32_t s = passage.first; s <= passage.last; ++s) {
      room_.take(s);
      coverage_.add(s);
      taken_[s] = 1;
    }
    left_ -= passage.cost;
  }

  void leave(const Passage& passage) {
    for (std::uint32_t s = passage.first; s <= passage.last; ++s) {
      room_.give_back(s);
      coverage_.remove(s);
      taken_[s] = 0;
    }
    left_ += passage.cost;
  }

  /// Stops at a sentence that the selection refuses as a repeat, since the rest lean on it.
  void commit(const Passage& passage) {
    std::uint32_t s = passage.first;
    for (; s <= passage.last; ++s) {
      const auto one = assess({s, s});
      if (!one && taken_[s] != 0) continue;
      if (!one || !selection_.try_take(s)) return;
      enter(*one);
      gained_ += one->gain;
    }
    if (s == flaws_.size() || flaws_[s] != Flaw::leans) return;
    if (const auto next = assess({s, s})) queue_.push(*next);
  }

  /// Branch and bound over the subsets of the pool, which is in order of density.
  void explore(std::span<const Passage> pool, float worth) {
    for (std::size_t i = 0; i < pool.size() && trials_ < endgame_trials; ++i) {
      if (worth + left_ * (pool[i].density() - price_) <= best_worth_) return;
      const auto passage = assess(pool[i]);
      if (!passage || passage->density() <= price_) continue;
      ++trials_;
      const float more = worth + passage->gain - price_ * passage->cost;
      trial_.push_back(*passage);
      if (more > best_worth_) {
        best_worth_ = more;
        best_ = trial_;
      }
      enter(*passage);
      explore(pool.subspan(i + 1), more);
      leave(*passage);
      trial_.pop_back();
    }
  }

  std::span<const Flaw> flaws_;
  Selection& selection_;
  /// Follows the selection's own, and also the passages on trial.
  Room room_;
  Coverage coverage_;
  double summary_words_;
  std::vector<std::uint8_t> taken_;
  std::priority_queue<Passage> queue_;
  /// The share of the budget.
  float left_ = 1;
  float gained_ = 0;

  /// In the endgame: what a share of the budget could gain elsewhere.
  float price_ = 0;
  int trials_ = 0;
  std::vector<Passage> trial_;
  std::vector<Passage> best_;
  float best_worth_ = 0;
};

}  // namespace

void cover(const Forecast& forecast, std::span<const Flaw> flaws, Selection& selection) {
  Search(forecast, flaws, selection).run();
}

}  // namespace zubda
