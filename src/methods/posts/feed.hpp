#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "methods/plan.hpp"

namespace zubda {

/// Posts made ready for any method: the blank ones gone, the rest in an order that depends only on
/// what they hold, and analysed without their links, mentions and "RT".
class Feed {
 public:
  /// Throws Error, naming the post, for bad text or a bad count.
  Feed(std::span<const Post> posts, const Plan& plan);
  Feed(const Feed&) = delete;
  Feed& operator=(const Feed&) = delete;

  /// A sentence for each post, whose text and length are those of the post as written.
  const Analysis& analysis() const { return analysis_; }
  /// Their counts and grades, by sentence. Their texts are in the analysis.
  std::span<const Post> posts() const { return posts_; }
  /// Where a sentence's post was among those given.
  std::size_t original_index(std::size_t sentence) const { return order_[sentence]; }

 private:
  std::vector<std::size_t> order_;
  std::vector<Post> posts_;
  std::vector<Document> documents_;
  Analysis analysis_;
};

}  // namespace zubda
