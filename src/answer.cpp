#include "answer.hpp"

#include "read/record.hpp"
#include "zubda/summarize.hpp"

namespace zubda {

Summary summarize_record(Json record, const Options& options) {
  const std::vector<Document> documents = record_documents(record);
  if (documents.empty()) throw Error(R"(the record has no "text", "documents" or "posts")");
  return summarize(documents, options);
}

}  // namespace zubda
