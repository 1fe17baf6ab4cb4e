#include "meaning/reference.hpp"

#include <gmock/gmock.h>

#include "meaning/embedder.hpp"

namespace zubda {
namespace {

TEST(DefaultModel, MatchesSentenceTransformers) {
  test::expect_reference_values(meaning::Embedder::load({}), "default", 0.997F);
}

}  // namespace
}  // namespace zubda
