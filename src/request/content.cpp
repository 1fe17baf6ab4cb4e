#include "request/content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "base/check.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/formats.hpp"
#include "read/plain/layout.hpp"
#include "read/posts/fields.hpp"
#include "read/record.hpp"

namespace zubda {
namespace {

namespace fs = std::filesystem;

void add_documents(std::vector<Document> read, std::vector<Document>& documents) {
  for (const Document& document : read) check_text(document.text, document.source);
  // One empty message does not spoil a mailbox.
  if (read.size() == 1) check_not_blank(read.front().text, read.front().source);
  std::ranges::move(read, std::back_inserter(documents));
}

/// Such as "3 .png, 1 .xlsx", the commonest first.
std::string count_by_type(const std::vector<fs::path>& files) {
  constexpr std::size_t most_types = 6;
  std::map<std::string, std::size_t> counts;
  for (const fs::path& file : files) ++counts[ascii_lower(file.extension().string())];
  std::vector<std::pair<std::string, std::size_t>> types(counts.begin(), counts.end());
  std::ranges::stable_sort(types, std::greater(), [](const auto& type) { return type.second; });
  std::vector<std::string> parts;
  for (const auto& [type, count] : std::span(types).first(std::min(types.size(), most_types))) {
    parts.push_back(fmt::format("{} {}", count, type.empty() ? "without an extension" : type));
  }
  return fmt::format("{}{}", fmt::join(parts, ", "),
                     types.size() > most_types ? ", and others" : "");
}

}  // namespace

void Content::add_file(const fs::path& file, const Request& request) {
  add_documents(read_documents(file, request.reading), documents);
}

void Content::add_bytes(std::string bytes, const std::string& name, const Request& request) {
  add_documents(read_documents_from_bytes(std::move(bytes), name, request.reading), documents);
}

void Content::add_table(PostTable table) {
  std::ranges::move(table.posts, std::back_inserter(posts));
  std::ranges::move(table.warnings, std::back_inserter(warnings));
  columns = std::move(table.columns);
  column = std::move(table.column);
}

void Content::check() const {
  if (documents.empty() && posts.empty())
    throw Error(R"(there is no "text", "documents" or "posts")");
  if (!documents.empty() && !posts.empty()) {
    throw Error(R"(posts and documents cannot be summarized together: give one, not both)");
  }
}

std::vector<Document> Content::as_documents() && {
  documents.reserve(documents.size() + posts.size());
  for (Post& post : posts) documents.push_back({.text = std::move(post.text)});
  return std::move(documents);
}

Content record_content(Json record) { return {record_documents(record), record_posts(record)}; }

Content listed_posts(Json rows, const std::string& column) {
  Content content{.posts = posts_of(rows, PostFields(column))};
  if (content.posts.empty()) throw Error("there are no posts");
  return content;
}

bool is_table_name(const std::string& name) { return names_table(name); }

std::vector<fs::path> files_at(const fs::path& path, std::vector<std::string>& warnings) {
  std::vector<fs::path> passed_over;
  std::vector<fs::path> files = list_files(path, passed_over);
  if (const std::size_t count = passed_over.size(); count > 0) {
    warnings.push_back(fmt::format("{}: passed over {} {} for {} type ({})", path.string(), count,
                                   count == 1 ? "file" : "files", count == 1 ? "its" : "their",
                                   count_by_type(passed_over)));
  }
  return files;
}

Document with_structure(Document document) {
  if (document.blocks.empty()) document.blocks = infer_blocks(document.text);
  if (document.title.empty() && !document.blocks.empty() &&
      document.blocks.front().kind == Block::Kind::title) {
    document.title = unwrap(text_of(document, document.blocks.front()));
  }
  return document;
}

}  // namespace zubda
