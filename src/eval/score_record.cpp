#include "eval/score_record.hpp"

#include "eval/corpus_row.hpp"
#include "read/record.hpp"

namespace zubda {

std::vector<Score> score_record(Json record, ScoreOptions options) {
  std::optional<Json> candidate;
  for (const auto& [key, value] : record.members()) {
    if (value.is_null()) continue;
    if (key == "candidate" || (key == "summary" && !candidate)) candidate = value;
    if (key == "measures") options.measures = strings_of(value);
    if (key == "best_reference") options.best_reference = value.boolean();
    if (key == "limit_words") options.limit_words = value.count();
    if (key == "limit_bytes") options.limit_bytes = value.count();
    if (key == "stemmer") options.stemming = parse_stemming(value.string());
    if (key == "drop_stop_words") options.drop_stop_words = value.boolean();
    if (key == "split_sentences") options.split_sentences = value.boolean();
    if (key == "language") options.language = value.string();
  }
  if (!candidate) throw Error(R"(the record has no "candidate" or "summary")");
  const std::vector<std::string> references = record_references(record);
  if (references.empty()) throw Error(R"(the record has no "references" with any text)");
  return score(candidate->string(), references, options);
}

}  // namespace zubda
