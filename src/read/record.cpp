#include "read/record.hpp"

#include <fmt/format.h>

#include "base/parse.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

Document document_of(Json json) {
  if (json.is_string()) return {.text = std::string(json.string())};
  Document document{.text = std::string(json.at("text").string())};
  if (const auto title = json.find("title")) document.title = title->string();
  return document;
}

double ratio_of(Json json) {
  const auto written = json.is_string() ? parse_ratio(json.string()) : std::nullopt;
  return written ? *written : json.number();
}

Budget budget_of(Json record) {
  Budget budget;
  // A corpus may list its sentences under this key.
  const auto sentences = record.find("sentences");
  if (sentences && !sentences->is_array()) budget.sentences = sentences->count();
  if (const auto words = record.find("words")) budget.words = words->count();
  if (const auto chars = record.find("chars")) budget.chars = chars->count();
  if (const auto ratio = record.find("ratio")) budget.ratio = ratio_of(*ratio);
  return budget;
}

}  // namespace

std::string record_id(Json record) {
  const auto id = record.find("id");
  return id ? id->dump() : "";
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

Options record_options(Json record, Options defaults) {
  Options options = std::move(defaults);
  if (Budget budget = budget_of(record); budget.is_set()) options.budget = std::move(budget);
  if (const auto method = record.find("method")) {
    const std::string name = ascii_lower(method->string());
    const bool follows_model = options.method.empty() && options.model;
    if (name != (follows_model ? options.model->method() : ascii_lower(options.method))) {
      options.settings.clear();
      options.model.reset();
    }
    options.method = name;
  }
  if (const auto settings = record.find("settings")) {
    for (const auto& [name, value] : settings->members()) {
      if (value.is_null()) continue;
      options.settings[std::string(name)] =
          value.is_string() ? std::string(value.string()) : value.dump();
    }
  }
  if (const auto language = record.find("language")) options.language = language->string();
  if (const auto query = record.find("query")) options.query = query->string();
  if (const auto stemmer = record.find("stemmer"))
    options.stemming = parse_stemming(stemmer->string());
  if (const auto all = record.find("all")) options.all = all->boolean();
  if (const auto explain = record.find("explain")) options.explain = explain->boolean();
  return options;
}

Stemming parse_stemming(std::string_view name) {
  const std::string lower = ascii_lower(name);
  if (lower == "none") return Stemming::none;
  if (lower == "light") return Stemming::light;
  if (lower == "root") return Stemming::root;
  throw UsageError(fmt::format("unknown stemmer \"{}\": choose from none, light, root", name));
}

}  // namespace zubda
