#include "read/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/parse.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

std::vector<Json> list_at(Json object, std::string_view key) {
  const auto list = object.find(key);
  return list ? list->array() : std::vector<Json>();
}

/// A corpus may use such a key for something else, which is then passed over.
std::string label_at(Json object, std::string_view key) {
  const auto label = object.find(key);
  return label && label->is_string() ? std::string(label->string()) : "";
}

Span span_of(Json json) { return {json.at("start").count(), json.at("end").count()}; }

Block block_of(Json json) {
  const std::string_view name = json.at("kind").string();
  const auto* kind = std::ranges::find(block_kind_names, name);
  if (kind == block_kind_names.end())
    throw Error(fmt::format(R"(unknown kind of block "{}")", name));
  Block block{.span = span_of(json),
              .kind = static_cast<Block::Kind>(kind - block_kind_names.begin()),
              .speaker = label_at(json, "speaker")};
  if (const auto level = json.find("level"))
    block.level = std::min<std::size_t>(level->count(), UINT8_MAX);
  if (const auto time = json.find("time")) block.time = time->number();
  if (const auto recognized = json.find("recognized")) block.recognized = recognized->boolean();
  return block;
}

Document document_of(Json json) {
  if (json.is_string()) return {.text = std::string(json.string())};
  Document document{.text = std::string(json.at("text").string()),
                    .source = label_at(json, "source"),
                    .thread = label_at(json, "thread")};
  if (const auto title = json.find("title")) document.title = title->string();
  for (const Json block : list_at(json, "blocks")) document.blocks.push_back(block_of(block));
  for (const Json span : list_at(json, "emphasis")) document.emphasis.push_back(span_of(span));
  for (const Json start : list_at(json, "page_starts"))
    document.page_starts.push_back(start.count());
  if (json.find("blocks")) {
    for (const Json warning : list_at(json, "warnings"))
      document.warnings.emplace_back(warning.string());
  }
  if (!std::ranges::is_sorted(document.page_starts) ||
      !std::ranges::is_sorted(document.emphasis, {}, &Span::start)) {
    throw Error(R"("emphasis" and "page_starts" must be in order)");
  }
  return document;
}

}  // namespace

std::string record_id(Json record) {
  const auto id = record.find("id");
  return id ? escape_controls(id->dump()) : "";
}

std::vector<Document> record_documents(Json record) {
  std::vector<Document> documents;
  if (const auto listed = record.find("documents")) {
    if (record.find("text")) throw Error(R"(give "text" or "documents", not both)");
    for (const Json document : listed->array()) documents.push_back(document_of(document));
    if (documents.empty()) throw Error(R"("documents" is empty)");
  } else if (record.find("text")) {
    documents.push_back(document_of(record));
  }
  return documents;
}

Stemming parse_stemming(std::string_view name) {
  const std::string lower = ascii_lower(name);
  if (lower == "none") return Stemming::none;
  if (lower == "light") return Stemming::light;
  if (lower == "root") return Stemming::root;
  throw UsageError(fmt::format("unknown stemmer \"{}\": choose from none, light, root", name));
}

}  // namespace zubda
