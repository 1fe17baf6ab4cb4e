#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "request/content.hpp"
#include "zubda/analyzed_text.hpp"

namespace zubda {

/// Content that answers many requests, and is not analysed again for each. Safe to share.
class HeldContent {
 public:
  explicit HeldContent(Content content)
      : posts_(content.posts), text_(std::move(content).as_documents()) {}

  Summary summarize(const Request& request) const {
    return posts_.empty() ? text_.summarize(request.summary)
                          : summarize_posts(posts_, request.summary);
  }
  /// For posts, one for each.
  std::span<const Document> documents() const { return text_.documents(); }

 private:
  std::vector<Post> posts_;
  AnalyzedText text_;
};

}  // namespace zubda
