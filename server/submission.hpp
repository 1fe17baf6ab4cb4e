#pragma once

#include <span>
#include <string>
#include <vector>

#include "request/content.hpp"
#include "request/toolkit.hpp"
#include "server/http.hpp"
#include "server/multipart.hpp"

namespace zubda::server {

/// Throws Refusal if there are more full stops, line ends and texts than that.
void check_sentence_ends(std::span<const Document> documents, std::size_t posts, std::size_t most);

/// What a client posted: a JSON record, or a form whose fields make one.
class Submission {
 public:
  /// The request must outlive this. Throws Error for a body that is neither.
  explicit Submission(const Request& request);
  Submission(const Submission&) = delete;
  Submission& operator=(const Submission&) = delete;

  Json record() const { return record_; }
  /// From the record and the files. Throws Error if there is none.
  Content content(const zubda::Request& asked) const;

 private:
  Json parse(const Request& request);

  std::string decompressed_;
  std::vector<Part> files_;
  JsonParser parser_;
  Json record_;
};

}  // namespace zubda::server
