// Zamin and Ghani, "Summarizing Malay Text Documents": SUMMARIST's pre-filter, then EstSum's
// scores.

#include "methods/estsum/estsum.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/parse.hpp"
#include "methods/method.hpp"
#include "methods/model_shelf.hpp"

namespace zubda {
namespace {

using namespace estsum;

constexpr std::size_t longest_table = 20;
constexpr double largest_score = 1000;
constexpr std::string_view table_form = "up to 20 numbers from 0 to 1000, such as 10,8,5";
constexpr std::string_view format_form = "four numbers from -1000 to 1000";

Table parse_table(std::string_view text, double least, std::string_view form) {
  Table table;
  for (const std::string_view piece : split(text, ", ")) {
    const std::optional<double> score = parse_number(piece);
    if (!score || *score < least || *score > largest_score || table.size() == longest_table) {
      throw UsageError(fmt::format("bad scores \"{}\": expected {}", text, form));
    }
    table.push_back(*score);
  }
  return table;
}

Table parse_format(std::string_view text) {
  Table table = parse_table(text, -largest_score, format_form);
  if (table.size() != 4) {
    throw UsageError(fmt::format("bad scores \"{}\": expected {}", text, format_form));
  }
  return table;
}

constexpr Setting positions(std::string_view name, std::string_view preset,
                            std::string_view description) {
  return Setting::text(
      name, preset, table_form, [](std::string_view text) { parse_positions(text); }, description);
}

constexpr std::array settings = {
    Setting::number("alpha", "0.4", 0, 100, "The weight of position"),
    Setting::number("beta", "0.4", 0, 100, "The weight of format"),
    Setting::number("gamma", "0.2", 0, 100, "The weight of keywords"),
    positions("article", "10,8,5", "The scores of a text's first sentences"),
    positions("paragraph", "7,4,6", "The scores of a paragraph's first sentences"),
    positions("subtitle", "5", "The scores of the first sentences after a subtitle"),
    Setting::text(
        "format", "5,8,-13,-4", format_form, [](std::string_view text) { parse_format(text); },
        "Any sentence's score, and what bold or italic, a closing ? or !, and quotes add"),
    Setting::number("title_bonus", "2", 0, 100,
                    "Multiplies the weight of title and subtitle words"),
    Setting::choice("keywords", "rate|flat", "A keyword weighs by its rate, or 1 as in the paper"),
    Setting::count("prefilter", "10", 0, 1000,
                   "Sentences with none of so many most frequent words come last; 0 for none"),
    Setting::choice("fit", "all|frequencies", "Training: everything, or only the frequency table"),
    Setting::count("table_size", "1000", 0, 100'000, "Training: the most words in that table"),
    fitness_setting,
    statistic_setting,
};

using SettingValues = decltype(Options::settings);

/// A model is values for the settings, and a frequency table for each language.
struct Trained : Parameters {
  explicit Trained(Json parameters) {
    for (const auto& [name, value] : parameters.at("settings").members()) {
      if (name == "keywords") {
        values.emplace(name, value.string());
        continue;
      }
      values.emplace(name, value.is_array() ? fmt::format("{}", fmt::join(value.numbers(), ","))
                                            : fmt::format("{}", value.number()));
    }
    const Settings checked("estsum", settings, values);
    for (const auto& [language, table] : parameters.at("frequencies").members()) {
      Frequencies& rates = general[std::string(language)];
      for (const auto& [term, rate] : table.members()) {
        if (rate.number() < 0 || rate.number() > words_per_rate) {
          throw Error(fmt::format("the rate of \"{}\" is not from 0 to {}", term, words_per_rate));
        }
        rates.emplace(term, rate.number());
      }
    }
  }

  SettingValues values;
  GeneralFrequencies general;
};

/// The user's settings over the model's.
Settings merged(const Settings& given, SettingValues values) {
  for (const Setting& setting : settings) {
    if (given.is_given(setting.name)) values[std::string(setting.name)] = given.text(setting.name);
  }
  return {"estsum", settings, std::move(values)};
}

const Frequencies* general_frequencies(const Trained* model, std::string_view language) {
  static ModelShelf<Trained> shelf("estsum");
  if (model == nullptr) model = shelf.find(language);
  return model == nullptr ? nullptr : frequencies_of(model->general, language);
}

void choose(const Task& task, Selection& selection) {
  const auto* const model = static_cast<const Trained*>(task.model);
  const Settings given = model == nullptr ? task.settings : merged(task.settings, model->values);
  Scores scores = score_sentences(task.analysis, scheme_from(given),
                                  general_frequencies(model, task.analysis.language));
  // Equation 2.
  const Weights weights = weights_from(given);
  Column total(scores.dropped.size());
  for (std::size_t i = 0; i < weights.size(); ++i)
    add_weighted(total, scores.columns[i], weights[i]);
  add_weighted(total, scores.dropped, dropped_weight);
  selection.take_ranked(std::move(total));
  if (task.explain) {
    selection.explanation = {{"position", "format", "keywords"}, std::move(scores.columns)};
  }
}

}  // namespace

Table estsum::parse_positions(std::string_view text) { return parse_table(text, 0, table_form); }

Scheme estsum::scheme_from(const Settings& given) {
  Scheme scheme{.positions = {},
                .format = parse_format(given.text("format")),
                .title_bonus = given.number("title_bonus"),
                .flat_keywords = given.text("keywords") == "flat",
                .prefilter = given.count("prefilter")};
  std::ranges::transform(scope_names, scheme.positions.begin(),
                         [&](std::string_view name) { return parse_positions(given.text(name)); });
  return scheme;
}

Weights estsum::weights_from(const Settings& given) {
  return {given.number("alpha"), given.number("beta"), given.number("gamma")};
}

const Frequencies* estsum::frequencies_of(const GeneralFrequencies& general,
                                          std::string_view language) {
  const auto found = general.find(language);
  return found == general.end() ? nullptr : &found->second;
}

extern constexpr Method estsum_method{
    .name = "estsum",
    .description = "Position, format and keywords, as for Malay news (Zamin and Ghani)",
    .choose = choose,
    .settings = settings,
    .default_ratio = 0.3,
    .load = [](Json parameters) -> std::shared_ptr<const Parameters> {
      return std::make_shared<const Trained>(parameters);
    }};

}  // namespace zubda
