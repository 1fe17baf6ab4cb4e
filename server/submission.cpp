#include "server/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/char_class.hpp"
#include "base/check.hpp"
#include "base/json_writer.hpp"
#include "base/unicode.hpp"
#include "read/posts/fields.hpp"
#include "read/record.hpp"
#include "server/guards.hpp"
#include "server/limits.hpp"
#include "server/uploads.hpp"

namespace zubda::server {
namespace {

/// A form has only strings, so in these fields they are read as JSON.
bool holds_json(std::string_view field) {
  constexpr auto fields = std::to_array<std::string_view>(
      {"sentences", "words", "chars", "all", "explain", "settings", "count", "max_words"});
  return std::ranges::count(fields, field) > 0;
}

std::string record_of(const std::vector<Part>& parts) {
  std::string record;
  JsonWriter writer(record);
  writer.begin_object();
  for (const Part& field : parts) {
    if (field.filename || field.content.empty()) continue;
    check_text(field.content, field.name);
    if (!holds_json(field.name)) {
      writer.field(field.name, field.content);
      continue;
    }
    try {
      writer.key(field.name).raw(JsonParser().parse(field.content).dump());
    } catch (const Error&) {
      throw Error(fmt::format(R"(the field "{}" takes a number, true, false or JSON)", field.name));
    }
  }
  writer.end_object();
  return record;
}

std::vector<Json> list_at(Json object, std::string_view key) {
  const auto list = object.find(key);
  return list ? list->array() : std::vector<Json>();
}

Span span_of(Json json) { return {json.at("start").count(), json.at("end").count()}; }

Block::Kind kind_named(std::string_view name) {
  if (name == "paragraph") return Block::Kind::paragraph;
  if (name == "list_item") return Block::Kind::list_item;
  if (name == "heading") return Block::Kind::heading;
  if (name == "title") return Block::Kind::title;
  throw Error(fmt::format(R"(unknown kind of block "{}")", name));
}

/// Reads back what write_document() adds to a text, so that a file need be read only once.
void add_structure(Json json, Document& document) {
  if (const auto source = json.find("source")) document.source = source->string();
  check_name(document.source);
  for (const Json block : list_at(json, "blocks")) {
    document.blocks.push_back({span_of(block), kind_named(block.at("kind").string())});
  }
  for (const Json span : list_at(json, "emphasis")) document.emphasis.push_back(span_of(span));
  for (const Json start : list_at(json, "page_starts")) {
    document.page_starts.push_back(start.count());
  }
  if (!std::ranges::is_sorted(document.page_starts) ||
      !std::ranges::is_sorted(document.emphasis, {}, &Span::start)) {
    throw Error(R"("emphasis" and "page_starts" must be in order)");
  }
}

std::size_t count_sentence_ends(std::string_view text) {
  std::size_t count = 1;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = next_char(text, at);
    count += is_stop(code) || is_line_break(code) ? 1 : 0;
  }
  return count;
}

}  // namespace

std::vector<Document> Content::as_documents() && {
  for (Post& post : posts) documents.push_back({.text = std::move(post.text)});
  return std::move(documents);
}

void Content::check_sentence_ends(std::size_t most) const {
  std::size_t bytes = 0;
  for (const Document& document : documents) bytes += document.text.size() + 1;
  std::size_t count = posts.size();
  if (bytes > most) {
    for (const Document& document : documents) {
      count += count_sentence_ends(document.text) + document.blocks.size();
    }
  }
  if (count <= most) return;
  throw Refusal(Status::content_too_large,
                fmt::format("over the limit of {} sentences, lines or posts", most));
}

Submission::Submission(const Request& request) : record_(parse(request)) {}

Json Submission::parse(const Request& request) {
  std::string_view body = request.body;
  if (!request.content_encoding.empty()) {
    body = decompressed_ = decompress(body, request.content_encoding);
  }
  if (is_form(request.content_type)) {
    files_ = parse_form(body, request.content_type);
    const std::string record = record_of(files_);
    // A browser sends a file without a name for an input in which none was picked.
    std::erase_if(files_, [](const Part& part) {
      return !part.filename || (part.filename->empty() && part.content.empty());
    });
    return parser_.parse(record);
  }
  const Json record = parser_.parse(body);
  if (!record.is_object()) throw Error(R"(send a JSON object, such as {"text": "..."})");
  return record;
}

Content Submission::content() const {
  const std::vector<Json> listed = list_at(record_, "documents");
  if (listed.size() > max_sentence_ends) {
    throw Refusal(Status::content_too_large,
                  fmt::format("over the limit of {} documents", max_sentence_ends));
  }
  Content content{record_documents(record_), record_posts(record_)};
  for (std::size_t i = 0; i < listed.size(); ++i) {
    if (listed[i].is_object()) add_structure(listed[i], content.documents[i]);
  }
  if (!files_.empty()) read_uploads(files_, record_, content);
  if (content.documents.empty() && content.posts.empty()) {
    throw Error(R"(the request has no "text", "documents", "posts" or files)");
  }
  if (!content.documents.empty() && !content.posts.empty()) {
    throw Error("posts and documents cannot be summarized together");
  }
  content.check_sentence_ends(max_sentence_ends);
  return content;
}

}  // namespace zubda::server
