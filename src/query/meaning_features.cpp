#include "query/meaning_features.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "meaning/products.hpp"
#include "query/matches.hpp"
#include "query/passages.hpp"

namespace zubda {
namespace {

using meaning::Piece;
using meaning::Vectors;
using Column = Eigen::VectorXf;

/// With the encoder's limit on a sentence, this bounds its cost for a question on any text.
constexpr std::size_t most_encoded = 48;
constexpr std::size_t most_sought_pieces = 32;
/// A cosine that is higher by the inverse of this counts e times as much.
constexpr float sharpness = 8;
/// Scores further than this below the best are all alike.
constexpr float lowest_score = -8;

Column below_best(const Column& values) { return values.array() - values.maxCoeff(); }

/// The columns side by side, in the order of a list of names.
template <std::size_t count>
Vectors side_by_side(const std::array<Column, count>& columns) {
  Vectors rows(columns.front().size(), count);
  for (std::size_t index = 0; index < count; ++index) rows.col(index) = columns[index];
  return rows;
}

/// How the question's pieces are matched in and around each sentence.
struct PieceMatches {
  /// `cosines` has a row for each of the passages' texts, and a column for each piece.
  PieceMatches(const Passages& passages, const Vectors& cosines, const Column& weights) {
    const auto weighted = [&](const Vectors& rows) -> Column { return rows.lazyProduct(weights); };
    // A piece that every sentence matches as well lifts none, like a common word in BM25.
    Vectors lifts = (sharpness * cosines.array()).exp();
    const Eigen::RowVectorXf means = lifts.topRows(passages.size()).colwise().mean();
    lifts = (0.5F + 0.5F * (lifts.array().rowwise() / means.array())).log();
    const Vectors own = lifts.topRows(passages.size());
    const Eigen::RowVectorXf lowest = own.colwise().minCoeff();
    const auto added_by = [&](const Vectors& other) { return weighted((other - own).cwiseMax(0)); };
    const Vectors headings = passages.of_headings(lifts, lowest);
    match = weighted(cosines.topRows(passages.size()));
    lift = weighted(own);
    heading_lift = weighted(headings);
    paragraph_lift = weighted(passages.best_of_paragraphs(own));
    heading_adds = added_by(headings);
    previous_adds = added_by(passages.of_neighbours(own, lowest, -1));
    next_adds = added_by(passages.of_neighbours(own, lowest, 1));
  }

  Column match, lift, heading_lift, paragraph_lift, heading_adds, previous_adds, next_adds;
};

/// They add up to 1, unless the model knows none of the pieces.
Column weights_of(std::span<const Piece> pieces, const meaning::Tokenizer& tokenizer) {
  Column weights(pieces.size());
  std::ranges::transform(pieces, weights.data(),
                         [&](Piece piece) { return tokenizer.weight_of(piece); });
  return weights / std::max(weights.sum(), 1e-6F);
}

std::vector<Piece> telling_pieces(std::string_view query, const meaning::Embedder& model) {
  std::vector<Piece> pieces = model.tokenizer().split(query, model.most_pieces());
  std::ranges::sort(pieces, {}, [&](Piece piece) {
    return std::pair(-model.tokenizer().weight_of(piece), piece);
  });
  pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
  pieces.resize(std::min(pieces.size(), most_sought_pieces));
  return pieces;
}

std::vector<std::uint32_t> every_sentence(const Analysis& analysis) {
  std::vector<std::uint32_t> sentences(analysis.sentences.size());
  std::iota(sentences.begin(), sentences.end(), 0);
  return sentences;
}

}  // namespace

MeaningFeatures::MeaningFeatures(const Analysis& analysis, const Options& options,
                                 const Relevance& lexical)
    : analysis_(analysis),
      query_(options.query),
      model_(meaning::Embedder::load(options.meaning_model)) {
  const std::vector<std::uint32_t> sentences = every_sentence(analysis);
  const Passages passages(analysis, sentences);
  const std::vector<Piece> sought = telling_pieces(query_, model_);
  const PieceMatches fixed(passages, model_.static_matches(sought, passages.texts()),
                           weights_of(sought, model_.tokenizer()));

  const auto constant = [&](float value) { return Column::Constant(passages.size(), value); };
  const auto for_each_sentence = [&](auto value_of) {
    Column values(passages.size());
    std::ranges::transform(sentences, values.data(), value_of);
    return values;
  };
  const Question question(analysis, options);
  const float missing_share = Matches(analysis, question, options).missing_share;
  const Column chances = for_each_sentence(
      [&](std::uint32_t s) { return lexical.scores.empty() ? 1 : lexical.scores[s]; });
  const Column scores = chances.array().max(std::exp(lowest_score)).log();
  const Column lengths = for_each_sentence([&](std::uint32_t s) {
    constexpr std::size_t most_words = 100;
    return std::log1p(static_cast<float>(std::min(analysis.tokens_of(s).size(), most_words)));
  });
  const Column openings = for_each_sentence(
      [&](std::uint32_t s) { return analysis.sentences[s].position_in_paragraph == 0; });
  const bool asks_number = question.asks == AnswerKind::time || question.asks == AnswerKind::amount;
  const Column numbers = for_each_sentence([&](std::uint32_t s) {
    return asks_number &&
           std::ranges::any_of(analysis.tokens_of(s), [](Token token) { return token.is_number; });
  });
  first_ = side_by_side<first_names.size()>(
      {scores, chances / chances.sum(), scores * (1 - missing_share), constant(missing_share),
       below_best(fixed.match), below_best(fixed.lift), constant(fixed.lift.maxCoeff()),
       below_best(fixed.heading_lift), below_best(fixed.paragraph_lift), fixed.heading_adds,
       fixed.previous_adds, fixed.next_adds, lengths, openings, numbers});
}

std::span<const float> MeaningFeatures::first_rows() const {
  return {first_.data(), static_cast<std::size_t>(first_.size())};
}

Column MeaningFeatures::first_column(std::string_view name) const {
  return first_.col(std::ranges::find(first_names, name) - first_names.begin());
}

MeaningFeatures::Encoded MeaningFeatures::encode_best(std::span<const float> first_scores) const {
  Encoded best{every_sentence(analysis_)};
  std::ranges::stable_sort(best.sentences, std::greater(),
                           [&](std::uint32_t s) { return first_scores[s]; });
  best.sentences.resize(std::min(best.sentences.size(), most_encoded));
  std::ranges::sort(best.sentences);

  const Passages passages(analysis_, best.sentences);
  std::vector<std::string_view> texts(passages.texts().begin(), passages.texts().end());
  texts.push_back(query_);
  const auto encodings = model_.encode(texts);
  const meaning::Encoding& question = *encodings.back();
  Vectors cosines(passages.texts().size(), 1);
  Vectors piece_cosines = Vectors::Zero(cosines.rows(), question.pieces.rows());
  for (Eigen::Index row = 0; row < cosines.rows(); ++row) {
    const meaning::Encoding& text = *encodings[row];
    cosines(row) = text.whole.dot(question.whole);
    if (text.pieces.rows() == 0) continue;
    piece_cosines.row(row) =
        meaning::dot_products(text.pieces, question.pieces).colwise().maxCoeff();
  }
  const std::vector<Piece> pieces = model_.tokenizer().split(query_, model_.most_pieces());
  const PieceMatches encoded(passages, piece_cosines, weights_of(pieces, model_.tokenizer()));

  const Vectors own = cosines.topRows(passages.size());
  const Eigen::RowVectorXf usual = own.colwise().mean();
  const Column earlier = meaning::as_row(first_scores)(best.sentences).transpose();
  const auto known = [&](std::string_view name) -> Column {
    return first_column(name)(best.sentences);
  };
  const float trust = 1 - known("missing_share")[0];
  const Vectors rows = side_by_side<second_names.size()>(
      {known("trusted_lexical"), trust * known("lexical_chance"),
       trust * below_best(earlier).cwiseMax(lowest_score), known("missing_share"), below_best(own),
       below_best(passages.of_headings(cosines, usual)),
       below_best(passages.best_of_paragraphs(own)),
       passages.of_neighbours(own, usual, -1).array() - own.maxCoeff(), below_best(encoded.match),
       below_best(encoded.lift), below_best(encoded.paragraph_lift), encoded.heading_adds,
       encoded.previous_adds, known("length"), known("opens_paragraph"), known("number_answer")});
  best.rows.assign(rows.data(), rows.data() + rows.size());
  best.best_cosine = cosines.maxCoeff();
  return best;
}

}  // namespace zubda
