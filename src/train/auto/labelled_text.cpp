#include "train/auto/labelled_text.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <cmath>
#include <utility>

#include "select/room.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

using TermPair = std::pair<TermId, TermId>;

/// How many of the references hold each of a text's terms, and each pair of them.
struct ReferenceCounts {
  ReferenceCounts(const Profile& profile, std::span<const std::string> references,
                  const Options& options)
      : of_terms(profile.terms.size()) {
    absl::flat_hash_map<std::string_view, TermId> ids(profile.terms.size());
    for (TermId id = 0; id < profile.terms.size(); ++id)
      ids.emplace(profile.analysis.terms[id], id);
    for (const std::string& reference : references) {
      absl::flat_hash_set<TermPair> seen;
      constexpr TermId none = UINT32_MAX;
      TermId previous = none;
      for (const std::string& term : terms(reference, options)) {
        const auto found = ids.find(term);
        const TermId id = found == ids.end() ? none : found->second;
        if (id != none && seen.emplace(id, none).second) ++of_terms[id];
        if (id != none && previous != none && seen.emplace(previous, id).second)
          ++of_pairs[{previous, id}];
        previous = id;
      }
    }
  }

  std::vector<float> of_terms;
  absl::flat_hash_map<TermPair, float> of_pairs;
};

}  // namespace

LabelledText::LabelledText(const Example& source, const Options& options, Stemming stemming,
                           Budget length)
    : example(source),
      budget(std::move(length)),
      analysis(analyze(example.documents, options, stemming)),
      profile(analysis),
      summary_words(Room(analysis, budget, 0).expected_words()) {
  ReferenceCounts counts(
      profile, example.references,
      {.language = analysis.language, .stemming = stemming, .roots = options.roots});
  auto& [term_hits, pair_hits, sentence_hits] = targets;
  term_hits = std::move(counts.of_terms);
  for (const Profile::Pair& pair : profile.pairs) {
    const Token* const left = &analysis.tokens[pair.token];
    const auto found = counts.of_pairs.find(TermPair(+left[0].term, +left[1].term));
    pair_hits.push_back(found == counts.of_pairs.end() ? 0 : found->second);
  }
  // A sentence gains nothing by saying a pair twice.
  std::vector<std::size_t> last_sentences(pair_hits.size(), SIZE_MAX);
  sentence_hits.resize(analysis.sentences.size());
  for (std::size_t s = 0; s < sentence_hits.size(); ++s) {
    for (const std::uint32_t pair : profile.pairs_of(s)) {
      if (std::exchange(last_sentences[pair], s) != s) sentence_hits[s] += pair_hits[pair];
    }
    // Only the best few sentences are taken, so those that are dense in hits count for more.
    sentence_hits[s] *=
        std::sqrt(sentence_hits[s] / static_cast<float>(profile.pairs_of(s).size() + 4));
  }
}

}  // namespace zubda
