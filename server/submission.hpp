#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "server/http.hpp"
#include "server/multipart.hpp"
#include "zubda/document.hpp"

namespace zubda::server {

/// Documents or posts, never both.
struct Content {
  std::vector<Document> documents{};
  std::vector<Post> posts{};

  /// The documents, or one for each post.
  std::vector<Document> as_documents() &&;
  /// Throws Refusal if there are more full stops, line ends and texts than that.
  void check_sentence_ends(std::size_t most) const;
};

/// What a client posted: a JSON record, or a form whose fields make one.
class Submission {
 public:
  /// The request must outlive this. Throws Error for a body that is neither.
  explicit Submission(const Request& request);
  Submission(const Submission&) = delete;
  Submission& operator=(const Submission&) = delete;

  Json record() const { return record_; }
  /// From the record and the files. Throws Error if there is none.
  Content content() const;

 private:
  Json parse(const Request& request);

  std::string decompressed_;
  std::vector<Part> files_;
  JsonParser parser_;
  Json record_;
};

}  // namespace zubda::server
