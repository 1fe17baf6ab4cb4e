#include "eval/extract_scorer.hpp"

#include <algorithm>

namespace zubda {
namespace {

void append_part(std::vector<std::uint32_t>& out, const std::vector<std::uint32_t>& all,
                 const std::vector<std::uint32_t>& starts, std::size_t index) {
  out.insert(out.end(), all.begin() + starts[index], all.begin() + starts[index + 1]);
}

}  // namespace

ExtractScorer::ExtractScorer(const Analysis& analysis, std::span<const std::string> references,
                             Rouge measure, const ScoreOptions& options)
    : measure_(measure) {
  const bool counts_grams = measure.kind == Rouge::Kind::grams;
  WordReader reader(Language::named(analysis.language), options);
  for (const std::string& reference : references) {
    reader.add(reference, counts_grams ? Breaks::none : Breaks::sentences);
  }
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    reader.add(analysis.text_of(s), Breaks::none);
  }
  const std::vector<Words> texts = reader.finish();
  references_.assign(texts.begin(), texts.begin() + std::ssize(references));
  if (counts_grams) table_.emplace(references_, measure.shape);
  for (const Words& sentence : std::span(texts).subspan(references.size())) {
    terms_.insert(terms_.end(), sentence.terms.begin(), sentence.terms.end());
    term_starts_.push_back(terms_.size());
    if (table_ && !measure.shape.skips) table_->find_all(sentence.terms, grams_);
    gram_starts_.push_back(grams_.size());
  }
}

Accuracy ExtractScorer::operator()(std::span<const std::uint32_t> sentences) const {
  thread_local std::pair<Words, std::vector<GramId>> buffers;
  auto& [extract, found] = buffers;
  extract.terms.clear();
  extract.ends.clear();
  found.clear();
  const GramShape shape = measure_.shape;
  for (const std::uint32_t s : sentences) {
    const std::size_t seam = extract.terms.size();
    append_part(extract.terms, terms_, term_starts_, s);
    if (extract.terms.size() == seam) continue;
    extract.ends.push_back(extract.terms.size());
    append_part(found, grams_, gram_starts_, s);
    if (table_ && !shape.skips && shape.n > 1 && seam > 0) {
      // The grams that start before this sentence and end in it.
      const std::size_t start = seam - std::min(seam, shape.n - 1);
      const std::size_t end = std::min(extract.terms.size(), seam + shape.n - 1);
      table_->find_all(std::span(extract.terms).subspan(start, end - start), found);
    }
  }
  if (!table_) return pooled_rouge(measure_, extract, references_);
  if (shape.skips) table_->find_all(extract.terms, found);
  return Accuracy::of(table_->hits(found), references_.size() * shape.count(extract.terms.size()),
                      table_->size());
}

}  // namespace zubda
