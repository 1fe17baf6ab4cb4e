#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "query/relevance.hpp"
#include "select/repeats.hpp"
#include "select/room.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// Named numbers for each sentence, for Options::explain.
struct Explanation {
  std::vector<std::string_view> names;
  /// A column a name.
  std::vector<std::vector<double>> columns;
};

/// Tells whether a sentence repeats one of those added so far.
struct RepeatTest {
  std::function<bool(std::size_t)> repeats;
  std::function<void(std::size_t)> add;
  /// Whether it only seems to reword one. Then it is put off until the others have had their turn.
  std::function<bool(std::size_t)> rewords = [](std::size_t) { return false; };
};

/// The usual test. The analysis must outlive it.
RepeatTest same_statement(const Analysis& analysis);

/// What steers a selection from outside its method. Each part may be empty.
struct Guidance {
  Relevance relevance{};
  /// By sentence: a factor around 1 on its worth, for the methods that weigh one.
  /// With 0, it is left out of a group's share.
  std::vector<float> weights{};
  /// When empty, same_statement().
  RepeatTest repeats{};
};

/// The sentences chosen so far. Every method chooses through one, and so keeps within the budget,
/// repeats nothing and heeds the guidance.
class Selection {
 public:
  /// Both `analysis` and `budget` must outlive it. The rest is as for Room.
  Selection(const Analysis& analysis, const Budget& budget, double method_ratio = 0,
            Guidance guidance = {});

  /// Goes down the scores, earlier sentences first among equals, and takes each that it can.
  void take_ranked(std::vector<double> scores);
  /// The same, by the scores that are set.
  void take_by_scores();

  /// Takes the sentence with the highest gain, again and again. `taken` hears of each and may lower
  /// gains, never raise them: then only the leader's gain needs working out anew.
  void take_greedily(const std::function<double(std::size_t)>& gain,
                     const std::function<void(std::size_t)>& taken);
  /// The same among some sentences only, which sets no scores.
  void take_greedily(std::span<const std::uint32_t> sentences,
                     const std::function<double(std::size_t)>& gain,
                     const std::function<void(std::size_t)>& taken);

  /// For a method with a search of its own: takes the sentence if it fits and repeats nothing.
  bool try_take(std::size_t sentence);
  /// Gives the room that is left to the rewordings that were put off.
  void take_put_off();
  /// Also for a method with its own search. The first scores set are those that the summary
  /// reports.
  void set_scores(std::vector<double> scores);
  /// The scores of a part's sentences. Those of no part have 0.
  void set_scores(std::span<const std::uint32_t> sentences, std::span<const double> scores);
  /// For a method that also finds rewordings in its own way: by sentence, the one that it rewords,
  /// or else itself. Of the sentences with one original, all but one are put off.
  void set_originals(std::vector<std::uint32_t> originals);

  bool is_full() const { return room_.is_used_up(); }
  const Room& room() const { return room_; }
  const Analysis& analysis() const { return analysis_; }
  /// In the order taken.
  std::span<const std::uint32_t> chosen() const { return chosen_; }
  std::span<const double> scores() const { return scores_; }
  /// The sentence to cut if none fits whole.
  std::size_t best() const;
  const Relevance& relevance() const { return guidance_.relevance; }
  /// There is a query, and some sentence matches it.
  bool has_answers() const { return !relevance().scores.empty(); }
  const std::vector<std::uint32_t>& originals() const { return originals_; }
  std::span<const float> weights() const { return guidance_.weights; }
  bool is_barred(std::size_t sentence) const {
    return !weights().empty() && weights()[sentence] == 0;
  }
  bool repeats(std::size_t sentence) const { return guidance_.repeats.repeats(sentence); }
  bool rewords(std::size_t sentence) const;

  /// A method with features fills this in when its Task asks it to.
  Explanation explanation;

 private:
  struct Candidate {
    double score;
    std::uint32_t sentence;

    bool operator<(const Candidate& other) const;
  };

  static std::vector<Candidate> candidates_of(std::span<const double> scores);
  bool can_take(std::size_t sentence) const;
  void take(std::size_t sentence);
  void take_from(std::vector<Candidate> heap, const auto& gain, const auto& taken);

  const Analysis& analysis_;
  Room room_;
  Guidance guidance_;
  std::vector<double> scores_;
  std::vector<std::uint32_t> chosen_;
  std::vector<bool> is_chosen_;
  std::vector<std::uint32_t> originals_;
  /// By original: whether one of its sentences is chosen.
  std::vector<bool> is_told_;
  std::vector<std::uint32_t> put_off_;
};

}  // namespace zubda
