#include "eval/corpus_row.hpp"

#include <algorithm>

#include "base/check.hpp"
#include "base/unicode.hpp"
#include "read/posts/fields.hpp"
#include "read/record.hpp"

namespace zubda {
namespace {

bool is_blank(std::string_view text) { return trim(text).empty(); }

}  // namespace

std::vector<std::string> strings_of(const std::optional<Json>& json) {
  if (!json) return {};
  if (!json->is_array()) return {std::string(json->string())};
  std::vector<std::string> strings;
  for (const Json each : json->array()) {
    if (!each.is_null()) strings.emplace_back(each.string());
  }
  return strings;
}

std::vector<std::string> record_references(Json record) {
  const auto several = record.find("references");
  std::vector<std::string> references = strings_of(several ? several : record.find("reference"));
  std::erase_if(references, is_blank);
  return references;
}

Example record_example(Json record) {
  Example example{.documents = record_documents(record), .references = record_references(record)};
  if (const auto id = record.find("id")) example.id = id->is_string() ? id->string() : id->dump();
  if (example.references.empty()) example.references = strings_of(record.find("summary"));
  example.posts = record_graded_posts(record);
  check_example(example);
  return example;
}

void check_example(const Example& example) {
  for (const Post& post : example.posts) check_text(post.text, "a post");
  for (const Document& document : example.documents) {
    check_text(document.text, document.source);
    check_text(document.title, "the title");
  }
  for (const std::string& reference : example.references) check_text(reference, "a reference");
  if (std::ranges::all_of(example.documents, is_blank, &Document::text) &&
      std::ranges::all_of(example.posts, is_blank, &Post::text)) {
    throw Error(R"(the row has no text: give "text", "documents" or "posts")");
  }
  if (example.posts.empty()) {
    if (!std::ranges::all_of(example.references, is_blank)) return;
    throw Error(R"(the row has no reference: give "references")");
  }
  if (std::ranges::none_of(example.posts, [](const Post& post) { return post.grade > 0; })) {
    throw Error(R"(no post of the row has a "grade" above 0)");
  }
}

}  // namespace zubda
