#include "query/headings.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>

namespace zubda {
namespace {

bool is_below(const Heading& later, const Heading& heading) {
  if (heading.is_title || later.is_title) return !later.is_title;
  if (heading.level > 0) return later.level == 0 || later.level > heading.level;
  // Without levels, only a heading that comes right after another is known to be below it.
  return &later == &heading + 1 && later.next_sentence == heading.next_sentence;
}

/// Where the heading's section ends: at the next heading that is not below it.
std::size_t section_end(const Analysis& analysis, std::size_t index) {
  const Heading& heading = analysis.headings[index];
  for (const Heading& later : std::span(analysis.headings).subspan(index + 1)) {
    if (later.document != heading.document) break;
    if (!is_below(later, heading)) return later.next_sentence;
  }
  return analysis.document_starts[heading.document + 1];
}

/// Visits each run of sentences that have the same key, with the key.
void for_each_run(std::size_t count, auto key_of, auto visit) {
  for (std::size_t first = 0, end = 0; first < count; first = end) {
    const auto key = key_of(first);
    for (end = first + 1; end < count && key_of(end) == key;) ++end;
    visit(key, first, end);
  }
}

class HeadingSearch {
 public:
  HeadingSearch(const Analysis& analysis, const Options& options,
                std::span<const TermMatch> by_term, TermMatcher& matcher)
      : analysis_(analysis), options_(options), by_term_(by_term), matcher_(matcher) {}

  std::vector<HeadingMatch> run() && {
    for (std::size_t index = 0; index < analysis_.headings.size(); ++index) {
      const Heading& heading = analysis_.headings[index];
      const Hits hits = in_tokens(heading.tokens);
      if (!hits.empty()) add(hits, heading.next_sentence, section_end(analysis_, index), false);
    }
    const std::size_t count = analysis_.sentences.size();
    const std::vector<std::uint32_t> leads = lead_ins(analysis_);
    for_each_run(
        count, [&](std::size_t s) { return leads[s] == s ? count : leads[s]; },
        [&](std::size_t lead, std::size_t first, std::size_t end) {
          if (lead != count) add(in_tokens(analysis_.tokens_of(lead)), first, end, false);
        });
    for_each_run(
        count, [&](std::size_t s) { return std::string_view(analysis_.block_of(s).speaker); },
        [&](std::string_view name, std::size_t first, std::size_t end) {
          if (!name.empty()) add(in_text(name, first), first, end, true);
        });
    for_each_run(
        count, [&](std::size_t s) { return analysis_.header_of(s); },
        [&](std::string_view header, std::size_t first, std::size_t end) {
          if (!header.empty()) add(in_text(header, first), first, end, true);
        });
    return std::move(found_);
  }

 private:
  using Hits = std::vector<TermMatch>;

  /// The best for each word of the question.
  static Hits without_repeats(Hits hits) {
    std::ranges::sort(hits, {}, [](TermMatch hit) { return std::pair(hit.word, -hit.likeness); });
    hits.erase(std::ranges::unique(hits, {}, &TermMatch::word).begin(), hits.end());
    return hits;
  }

  Hits in_tokens(std::span<const Token> tokens) const {
    Hits hits;
    for (const Token token : tokens) {
      if (!token.is_stop && by_term_[token.term].likeness > 0) hits.push_back(by_term_[token.term]);
    }
    return without_repeats(std::move(hits));
  }

  /// For text that the analysis has not read, in the language of a sentence.
  const Hits& in_text(std::string_view text, std::size_t sentence) {
    const auto [entry, is_new] = by_text_.try_emplace(text);
    if (!is_new) return entry->second;
    const Language& language = *analysis_.languages[analysis_.sentences[sentence].document];
    Hits hits;
    for (const LooseWord& word : read_loose_words(text, language, analysis_, options_)) {
      const TermMatch match = matcher_.match(word.term);
      if (!word.token.is_stop && match.likeness > 0) hits.push_back(match);
    }
    return entry->second = without_repeats(std::move(hits));
  }

  void add(const Hits& hits, std::size_t first, std::size_t end, bool is_part) {
    for (const TermMatch hit : hits)
      found_.push_back({hit.word, hit.likeness, first, end, is_part});
  }

  const Analysis& analysis_;
  const Options& options_;
  std::span<const TermMatch> by_term_;
  TermMatcher& matcher_;
  absl::flat_hash_map<std::string_view, Hits> by_text_;
  std::vector<HeadingMatch> found_;
};

}  // namespace

std::vector<std::uint32_t> lead_ins(const Analysis& analysis) {
  std::vector<std::uint32_t> leads(analysis.sentences.size());
  std::iota(leads.begin(), leads.end(), 0);
  for (std::uint32_t s = 1; s < leads.size(); ++s) {
    const Sentence& sentence = analysis.sentences[s];
    if (sentence.document != analysis.sentences[s - 1].document || sentence.after_heading) continue;
    const std::string_view before = analysis.text_of(s - 1);
    const Block::Kind kind = analysis.block_of(s).kind;
    const bool list_goes_on = kind == Block::Kind::paragraph
                                  ? before.ends_with(';')
                                  : kind == analysis.block_of(s - 1).kind;
    if (before.ends_with(':') || before.ends_with("：")) {
      leads[s] = s - 1;
    } else if (list_goes_on && leads[s - 1] != s - 1) {
      leads[s] = leads[s - 1];
    }
  }
  return leads;
}

std::vector<HeadingMatch> match_headings(const Analysis& analysis, const Options& options,
                                         std::span<const TermMatch> by_term, TermMatcher& matcher) {
  return HeadingSearch(analysis, options, by_term, matcher).run();
}

}  // namespace zubda
