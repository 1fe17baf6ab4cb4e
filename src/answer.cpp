#include "answer.hpp"

#include "read/posts/fields.hpp"
#include "read/record.hpp"
#include "zubda/posts.hpp"
#include "zubda/summarize.hpp"

namespace zubda {

Summary summarize_record(Json record, const Options& options) {
  const std::vector<Document> documents = record_documents(record);
  if (const std::vector<Post> posts = record_posts(record); !posts.empty()) {
    if (!documents.empty()) throw Error(R"(give "posts" or else "text" or "documents", not both)");
    return summarize_posts(posts, options);
  }
  if (documents.empty()) throw Error(R"(the record has no "text", "documents" or "posts")");
  return summarize(documents, options);
}

}  // namespace zubda
