#include "server/submission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "request/options.hpp"
#include "request/records.hpp"
#include "request/toolkit.hpp"
#include "server/guards.hpp"
#include "server/limits.hpp"
#include "server/uploads.hpp"

namespace zubda::server {
namespace {

/// A form has only strings, so in these fields they are read as JSON.
bool holds_json(std::string_view field) {
  const Option* option = find_option(field, summary_options | keyword_options);
  return option != nullptr && !option->is_local && option->type != Option::Type::text &&
         option->type != Option::Type::share;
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

std::size_t count_sentence_ends(std::string_view text) {
  std::size_t count = 1;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = next_char(text, at);
    count += is_stop(code) || is_line_break(code) ? 1 : 0;
  }
  return count;
}

}  // namespace

void check_sentence_ends(std::span<const Document> documents, std::size_t posts, std::size_t most) {
  std::size_t bytes = 0;
  for (const Document& document : documents) bytes += document.text.size() + 1;
  std::size_t count = posts;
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

Content Submission::content(const zubda::Request& asked) const {
  if (const auto listed = record_.find("documents");
      listed && listed->array().size() > max_sentence_ends) {
    throw Refusal(Status::content_too_large,
                  fmt::format("over the limit of {} documents", max_sentence_ends));
  }
  Content content = record_content(record_);
  for (const Document& document : content.documents) check_name(document.source);
  read_uploads(files_, asked, content);
  content.check();
  check_sentence_ends(content.documents, content.posts.size(), max_sentence_ends);
  return content;
}

}  // namespace zubda::server
