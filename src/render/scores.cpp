#include "render/scores.hpp"

#include <fmt/format.h>

namespace zubda {

void write_scores(JsonWriter& writer, std::span<const Score> scores, std::string_view id) {
  writer.begin_object();
  if (!id.empty()) writer.key("id").raw(id);
  for (const Score& score : scores) {
    writer.key(score.measure).begin_object();
    if (score.precision && score.recall) {
      writer.field("precision", *score.precision)
          .field("recall", *score.recall)
          .field("f", score.f);
    } else {
      writer.field("similarity", score.f);
    }
    writer.end_object();
  }
  writer.end_object();
}

std::string render_scores(std::span<const Score> scores) {
  constexpr std::string_view row = "{:<11}  {:>9}  {:>7}  {:>7}\n";
  const auto cell = [](std::optional<double> value) {
    return value ? fmt::format("{:.5f}", *value) : "-";
  };
  std::string table = fmt::format(row, "measure", "precision", "recall", "f");
  for (const Score& score : scores) {
    table +=
        fmt::format(row, score.measure, cell(score.precision), cell(score.recall), cell(score.f));
  }
  return table;
}

}  // namespace zubda
