#include "meaning/embedder.hpp"

#include <absl/container/flat_hash_map.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "meaning/encoder.hpp"
#include "meaning/products.hpp"

namespace zubda::meaning {
namespace {

/// Enough to pay for reading the weights, and few enough to stay in a core's cache.
constexpr std::size_t pieces_a_batch = 256;

/// While it waits, the calling thread takes up none of its arena's other jobs.
void share_out(std::size_t count, const std::function<void(std::size_t)>& work) {
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, work); });
}

/// Calls take(index, vectors) for each text, with the vectors of its opening and closing too.
void encode_each(const Weights& weights, const Tokenizer& tokenizer,
                 std::span<const std::vector<Piece>> texts,
                 const std::function<void(std::size_t, const Vectors&)>& take) {
  std::vector<std::size_t> starts{0};
  for (std::size_t index = 0, pieces = 0; index < texts.size(); ++index) {
    pieces += texts[index].size() + 2;
    if (pieces < pieces_a_batch && index + 1 < texts.size()) continue;
    starts.push_back(index + 1);
    pieces = 0;
  }
  share_out(starts.size() - 1, [&](std::size_t batch) {
    std::vector<std::vector<Piece>> framed(texts.begin() + starts[batch],
                                           texts.begin() + starts[batch + 1]);
    for (std::vector<Piece>& text : framed) {
      text.insert(text.begin(), tokenizer.opening());
      text.push_back(tokenizer.closing());
    }
    const Vectors states = run_encoder(weights, framed);
    Eigen::Index row = 0;
    for (std::size_t index = 0; index < framed.size(); ++index) {
      take(starts[batch] + index, states.middleRows(row, std::ssize(framed[index])));
      row += std::ssize(framed[index]);
    }
  });
}

Eigen::RowVectorXf direction_of_mean(const Vectors& vectors) {
  Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(vectors.cols());
  for (const auto row : vectors.rowwise()) sum += row;
  return sum.normalized();
}

}  // namespace

Embedder::Embedder(StoredModel stored)
    : stored_(std::move(stored)), tokenizer_(stored_.contents), weights_(stored_.contents) {}

std::vector<std::vector<Piece>> Embedder::split_each(std::span<const std::string_view> texts,
                                                     std::size_t most) const {
  std::vector<std::vector<Piece>> pieces(texts.size());
  share_out(texts.size(),
            [&](std::size_t index) { pieces[index] = tokenizer_.split(texts[index], most); });
  return pieces;
}

Vectors Embedder::encoded_vectors(std::span<const std::string_view> texts) const {
  Vectors vectors(texts.size(), width());
  encode_each(weights_, tokenizer_, split_each(texts, most_pieces()),
              [&](std::size_t index, const Vectors& states) {
                vectors.row(index) = direction_of_mean(states);
              });
  return vectors;
}

std::vector<std::shared_ptr<const Encoding>> Embedder::encode(
    std::span<const std::string_view> texts) const {
  const std::vector<std::vector<Piece>> pieces = split_each(texts, most_pieces());
  std::vector<std::shared_ptr<const Encoding>> encodings;
  std::vector<std::vector<Piece>> new_texts;
  std::vector<std::size_t> places;
  for (const std::vector<Piece>& text : pieces) {
    if (encodings.emplace_back(recent_->find(text))) continue;
    new_texts.push_back(text);
    places.push_back(encodings.size() - 1);
  }
  encode_each(weights_, tokenizer_, new_texts, [&](std::size_t index, const Vectors& states) {
    Encoding encoding{direction_of_mean(states), states.middleRows(1, states.rows() - 2)};
    for (auto row : encoding.pieces.rowwise()) row.normalize();
    encodings[places[index]] = std::make_shared<const Encoding>(std::move(encoding));
  });
  for (std::size_t index = 0; index < texts.size(); ++index) {
    recent_->keep(pieces[index], encodings[index]);
  }
  return encodings;
}

Vectors Embedder::directions_of(std::span<const Piece> pieces) const {
  Vectors vectors(pieces.size(), width());
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    vectors.row(index) = weights_.pieces.row(pieces[index]);
    vectors.row(index).normalize();
  }
  return vectors;
}

Vectors Embedder::static_matches(std::span<const Piece> sought,
                                 std::span<const std::string_view> texts) const {
  // Each distinct piece is compared once.
  const std::vector<std::vector<Piece>> pieces = split_each(texts, SIZE_MAX);
  std::vector<Piece> distinct;
  absl::flat_hash_map<Piece, Eigen::Index> row_of;
  for (const Piece piece : std::views::join(pieces)) {
    if (row_of.try_emplace(piece, distinct.size()).second) distinct.push_back(piece);
  }
  const Vectors sought_vectors = directions_of(sought);
  Vectors cosines(distinct.size(), sought.size());
  share_out((distinct.size() + pieces_a_batch - 1) / pieces_a_batch, [&](std::size_t batch) {
    const std::size_t start = batch * pieces_a_batch;
    const std::size_t count = std::min(pieces_a_batch, distinct.size() - start);
    cosines.middleRows(start, count) =
        dot_products(directions_of({&distinct[start], count}), sought_vectors);
  });

  Vectors matches = Vectors::Zero(texts.size(), sought.size());
  share_out(texts.size(), [&](std::size_t index) {
    auto best = matches.row(index);
    for (const Piece piece : pieces[index]) best = best.cwiseMax(cosines.row(row_of.at(piece)));
  });
  return matches;
}

Vectors Embedder::static_vectors(std::span<const std::string_view> texts) const {
  Vectors vectors(texts.size(), width());
  share_out(texts.size(), [&](std::size_t index) {
    Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(width());
    for (const Piece piece : tokenizer_.split(texts[index])) {
      sum.array() += weights_.pieces.row(piece) * tokenizer_.weight_of(piece);
    }
    vectors.row(index) = sum.normalized();
  });
  return vectors;
}

}  // namespace zubda::meaning
