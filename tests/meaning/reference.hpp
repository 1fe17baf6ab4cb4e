#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "meaning/embedder.hpp"
#include "support/program.hpp"

namespace zubda::test {

/// Compares a model's pieces and vectors with those in models/NAME.json.
inline void expect_reference_values(const meaning::Embedder& model, const std::string& name,
                                    float least_cosine) {
  JsonParser parser;
  const auto rows = parser.parse(source_file("tests/meaning/models/" + name + ".json")).array();
  ASSERT_FALSE(rows.empty());
  for (const Json& row : rows) {
    const std::string_view text = row.at("text").string();
    std::vector<meaning::Piece> pieces = model.tokenizer().split(text, model.most_pieces());
    pieces.insert(pieces.begin(), model.tokenizer().opening());
    pieces.push_back(model.tokenizer().closing());
    EXPECT_THAT(pieces, testing::ElementsAreArray(row.at("pieces").numbers())) << text;

    const std::vector<double> expected = row.at("vector").numbers();
    const Eigen::RowVectorXd vector = model.encoded_vectors({&text, 1}).cast<double>();
    ASSERT_EQ(vector.size(), std::ssize(expected));
    EXPECT_NEAR(vector.norm(), 1, 1e-5);
    EXPECT_GT(vector.dot(meaning::as_row(std::span(expected)).matrix()), least_cosine) << text;
  }
}

}  // namespace zubda::test
