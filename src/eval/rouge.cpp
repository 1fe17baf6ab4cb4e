#include "eval/rouge.hpp"

#include <fmt/format.h>

#include "eval/lcs.hpp"
#include "eval/short_reference.hpp"

namespace zubda {
namespace {

/// The hits, and what precision and recall divide them by.
struct Overlap {
  double hits = 0;
  double given = 0;
  double wanted = 0;
};

void check_word_pairs(Rouge measure, const Words& candidate, std::span<const Words> references) {
  std::size_t words = 0;
  for (const Words& reference : references) words += reference.terms.size();
  if (measure.kind == Rouge::Kind::grams || words * candidate.terms.size() <= max_word_pairs)
    return;
  throw Error(fmt::format(
      "too long for ROUGE-L and ROUGE-W: {} words against {} is over the limit of {} million "
      "pairs; choose other measures or a length limit",
      candidate.terms.size(), words, max_word_pairs / 1'000'000));
}

Overlap gram_overlap(GramShape shape, const Words& candidate, std::span<const Words> references) {
  const GramTable table(references, shape);
  std::vector<GramId> found;
  table.find_all(candidate.terms, found);
  return {static_cast<double>(table.hits(found)),
          static_cast<double>(references.size() * shape.count(candidate.terms.size())),
          static_cast<double>(table.size())};
}

double sentence_weights(const Words& text) {
  double sum = 0;
  for (std::size_t s = 0; s < text.ends.size(); ++s) sum += run_weight(text.sentence(s).size());
  return sum;
}

/// Whether ShortReference gives the measure. It knows nothing of sentences.
bool has_shortcut(Rouge measure, const Words& candidate, const Words& reference) {
  if (candidate.terms.empty() || reference.terms.empty() ||
      reference.terms.size() > ShortReference::most_words) {
    return false;
  }
  if (measure.kind == Rouge::Kind::grams) return !measure.shape.skips;
  return measure.kind == Rouge::Kind::lcs && candidate.ends.size() == 1 &&
         reference.ends.size() == 1;
}

Overlap short_overlap(Rouge measure, const Words& candidate, const Words& reference) {
  thread_local ShortReference places;
  places.assign(reference.terms, candidate.terms);
  const bool of_grams = measure.kind == Rouge::Kind::grams;
  return {
      static_cast<double>(of_grams ? places.shared_grams(measure.shape.n) : places.lcs_length()),
      static_cast<double>(measure.shape.count(candidate.terms.size())),
      static_cast<double>(measure.shape.count(reference.terms.size()))};
}

Overlap overlap(Rouge measure, const Words& candidate, std::span<const Words> references) {
  if (references.size() == 1 && has_shortcut(measure, candidate, references.front())) {
    return short_overlap(measure, candidate, references.front());
  }
  if (measure.kind == Rouge::Kind::grams) return gram_overlap(measure.shape, candidate, references);
  Overlap sum;
  for (const Words& reference : references) {
    if (measure.kind == Rouge::Kind::lcs) {
      sum.hits += lcs_hits(candidate, reference);
      sum.given += candidate.terms.size();
      sum.wanted += reference.terms.size();
    } else {
      sum.hits += weighted_lcs_hits(candidate, reference);
      sum.given += run_weight(candidate.terms.size());
      // The script weighs the reference twice, so that no text scores 1 against itself.
      sum.wanted += run_weight(sentence_weights(reference));
    }
  }
  return sum;
}

Accuracy accuracy(Rouge measure, Overlap counts) {
  if (measure.kind != Rouge::Kind::weighted_lcs) {
    return Accuracy::of(counts.hits, counts.given, counts.wanted);
  }
  return Accuracy::of(run_length(counts.hits), run_length(counts.given), run_length(counts.wanted));
}

}  // namespace

std::optional<Rouge> Rouge::named(std::string_view name) {
  if (name == "rouge-l") return Rouge{Kind::lcs};
  if (name == "rouge-w") return Rouge{Kind::weighted_lcs};
  if (name.empty() || name.back() < '0' || name.back() > '9') return std::nullopt;
  const std::size_t n = name.back() - '0';
  name.remove_suffix(1);
  if (name == "rouge-" && n > 0) return Rouge{.shape = {.n = n}};
  if (name == "rouge-su") return Rouge{.shape = {.n = n, .skips = true}};
  return std::nullopt;
}

Accuracy pooled_rouge(Rouge measure, const Words& candidate, std::span<const Words> references) {
  check_word_pairs(measure, candidate, references);
  return accuracy(measure, overlap(measure, candidate, references));
}

Accuracy best_rouge(Rouge measure, const Words& candidate, std::span<const Words> references) {
  check_word_pairs(measure, candidate, references);
  Overlap best;
  double best_recall = 0;
  for (const Words& reference : references) {
    const Overlap counts = overlap(measure, candidate, {&reference, 1});
    if (counts.hits == 0) continue;
    const double wanted =
        measure.kind == Rouge::Kind::weighted_lcs ? sentence_weights(reference) : counts.wanted;
    if (counts.hits / wanted > best_recall) {
      best = counts;
      best_recall = counts.hits / wanted;
    }
  }
  return accuracy(measure, best);
}

}  // namespace zubda
