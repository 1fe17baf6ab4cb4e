#include "train/questions.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/file.hpp"
#include "base/json.hpp"
#include "query/ranker.hpp"
#include "read/record.hpp"
#include "select/answers.hpp"
#include "select/compose.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// A corpus counts for its size to this power, so that the large ones do not drown the small.
constexpr double corpus_power = 0.4;

/// How much of the evidence a span holds: 1 for half of some piece, or 60 bytes of a long one.
float evidence_held(const LabelledQuestion& question, std::size_t document, Span span) {
  constexpr float enough_bytes = 60;
  float best = 0;
  for (const MarkedAnswer& evidence : question.evidence) {
    const std::size_t start = std::max(span.start, evidence.span.start);
    const std::size_t end = std::min(span.end, evidence.span.end);
    if (evidence.document != document || start >= end) continue;
    const float half = static_cast<float>(evidence.span.end - evidence.span.start) / 2;
    best = std::max(best, static_cast<float>(end - start) / std::min(enough_bytes, half));
  }
  return std::min(best, 1.0F);
}

LabelledQuestion read_labelled_question(Json json) {
  LabelledQuestion question{std::string(json.at("query").string()), {}};
  for (const Json piece : json.at("evidence").array()) {
    question.evidence.push_back(
        {piece.at("document").count(), {piece.at("start").count(), piece.at("end").count()}});
  }
  return question;
}

}  // namespace

std::vector<QuestionedText> read_questions(const std::filesystem::path& file,
                                           std::string_view split) {
  const std::string content = read_whole_file(file);
  std::vector<QuestionedText> texts;
  JsonParser parser;
  for (const auto line : std::views::split(content, '\n')) {
    if (line.empty()) continue;
    const Json row = parser.parse({line.begin(), line.end()});
    if (row.at("split").string() != split) continue;
    texts.push_back({file.stem().string(), record_documents(row), {}});
    for (const Json question : row.at("questions").array()) {
      texts.back().questions.push_back(read_labelled_question(question));
    }
  }
  return texts;
}

RankerTrainer::RankerTrainer(std::span<const QuestionedText> texts,
                             const ShortlistMaker& make_shortlist)
    : texts_(texts) {
  for (std::size_t text = 0; text < texts.size(); ++text) {
    const Analysis& analysis =
        analyses_.emplace_back(analyze(texts[text].documents, {.query = "?"}, Stemming::light));
    for (const LabelledQuestion& question : texts[text].questions) {
      cases_.push_back({text, &question, make_shortlist(analysis, {.query = question.query})});
      Shortlist& shortlist = cases_.back().shortlist;
      shortlist.offsets.resize(shortlist.sentences.size());
      ++corpus_sizes_[texts[text].corpus];
    }
  }
}

Ensemble RankerTrainer::fit(const RankerTraining& training) const {
  return fit(training, [](const Case&) { return true; });
}

Ensemble RankerTrainer::fit(const RankerTraining& training,
                            const std::function<bool(const Case&)>& is_used) const {
  std::vector<RowGroup> groups;
  for (const Case& asked : cases_ | std::views::filter(is_used)) {
    std::vector<float> targets;
    for (const std::uint32_t s : asked.shortlist.sentences) {
      const Sentence& sentence = analyses_[asked.text].sentences[s];
      const float held =
          evidence_held(*asked.question, sentence.document, {sentence.start, sentence.end});
      targets.push_back(held * held);
    }
    if (std::ranges::all_of(targets, std::logical_not())) continue;
    groups.push_back(
        {.rows = asked.shortlist.rows,
         .offsets = asked.shortlist.offsets,
         .targets = targets,
         .weight = std::pow(corpus_sizes_.at(texts_[asked.text].corpus), corpus_power - 1)});
  }
  if (groups.empty()) throw Error("there is nothing to train on");
  Ensemble model;
  for (NetworkTraining each = training.network; model.networks.size() < training.networks;
       ++each.seed) {
    model.networks.push_back(fit_network(groups, each));
  }
  return model;
}

bool RankerTrainer::keeps_evidence(const Ensemble& model, const Case& asked) const {
  constexpr std::size_t long_text_words = 2000;
  const Analysis& analysis = analyses_[asked.text];
  const Shortlist& shortlist = asked.shortlist;
  if (shortlist.sentences.empty()) return false;
  const std::vector<float> ranked = model.scores(shortlist.rows, shortlist.offsets);
  std::vector<float> scores(analysis.sentences.size(), std::ranges::min(ranked) - 1);
  for (std::size_t i = 0; i < ranked.size(); ++i) scores[shortlist.sentences[i]] = ranked[i];

  const Options options{.budget = {.words = analysis.words < long_text_words ? 50 : 100}};
  Selection selection(analysis, options.budget, 0,
                      {.relevance = relevance_from(std::move(scores))});
  take_answers(selection);
  return std::ranges::any_of(
      compose(selection, options).sentences, [&](const SummarySentence& kept) {
        return evidence_held(*asked.question, kept.document, {kept.start, kept.end}) == 1;
      });
}

std::map<std::string, double> RankerTrainer::cross_validate(const RankerTraining& training,
                                                            std::size_t folds) const {
  std::map<std::string, double> kept;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    const auto is_held_out = [&](const Case& asked) { return asked.text % folds == fold; };
    const Ensemble model = fit(training, std::not_fn(is_held_out));
    for (const Case& asked : cases_ | std::views::filter(is_held_out)) {
      const std::string& corpus = texts_[asked.text].corpus;
      kept[corpus] += keeps_evidence(model, asked) ? 1 / corpus_sizes_.at(corpus) : 0;
    }
  }
  return kept;
}

}  // namespace zubda
