#include "console.hpp"
#include "corpus_flags.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "request/records.hpp"
#include "request/toolkit.hpp"
#include "zubda/evaluate.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return corpus_flags() +
         Flags{{"-m,--method", "NAMES...",
                "Such as auto,muse,lead; or one with settings: 'mrmr clusters=4'"},
               {"--set", "NAME=VALUE...", "A setting, for each of the methods that has it"},
               {"--model", "FILE", "A model from `zubda train`, for its method"},
               {"-k,--folds", "N", "Cross-validate the methods that learn"}} +
         reference_budget_flags() +
         Flags{{"--match", "UNIT", "Without a budget, match the references' words or sentences"},
               {"--min-words", "N", "The floor on the references' words (default: 50)"}} +
         option_flags(word_options | Option::translation) + measure_flags() +
         Flags{
             {"--score-stemmer", "KIND", "As --stemmer, but for the scores (default: none)"},
             {"--statistic", "NAME", "What to lead with: f, recall, precision, or ndcg for posts"},
             {"--baseline", "NAME", "The method to test the others against (default: the first)"},
             {"--resamples", "N", "For each interval and test (default: 2000)"},
             {"--no-oracle", "", "Leave out the row of the best extracts"},
             {"-f,--format", "FORMAT", "text, csv, json or html"},
             threads_flag,
             output_flag};
}

std::vector<std::string> methods_from(const Arguments& arguments) {
  std::vector<std::string> methods;
  for (const std::string& given : arguments.list("--method")) {
    // A setting's value may hold commas.
    const bool has_settings = given.find('=') != std::string::npos;
    for (const std::string_view name : split(given, has_settings ? "" : ", "))
      methods.emplace_back(name);
  }
  return methods;
}

EvaluationOptions evaluation_options_from(const Arguments& arguments) {
  const Request request = request_from(arguments);
  EvaluationOptions options{
      .methods = methods_from(arguments),
      .options = request.summary,
      .match_sentences = arguments.choice("--match", "words|sentences") == "sentences",
      .scoring = score_options_from(arguments),
      .statistic = ascii_lower(arguments.text("--statistic")),
      .folds = arguments.count("--folds").value_or(0),
      .oracle = !arguments.has("--no-oracle"),
      .baseline = arguments.text("--baseline"),
      .seed = seed_from(arguments),
      .threads = threads_from(arguments)};
  if (const auto translation = request.wanted_translation())
    options.rewrite = translating_rewrite(*translation);
  options.min_words = arguments.count("--min-words").value_or(options.min_words);
  options.resamples = arguments.count("--resamples").value_or(options.resamples);
  options.scoring.stemming = parse_stemming(arguments.text("--score-stemmer", "none"));
  // --language is that of the documents, and a translation is scored in that of its references.
  if (options.rewrite) options.scoring.language.clear();
  return options;
}

std::string render(const Evaluation& evaluation, std::string_view format) {
  if (format == "csv") return render_evaluation_csv(evaluation);
  if (format == "html") return render_evaluation_html(evaluation);
  if (format != "json") return render_evaluation_text(evaluation);
  constexpr int indented_depth = 5;
  std::string json;
  JsonWriter writer(json, indented_depth);
  write_evaluation(writer, evaluation);
  return json + '\n';
}

int run(const Arguments& arguments) {
  EvaluationOptions options = evaluation_options_from(arguments);
  const std::string format = arguments.choice("--format", "text|table|csv|json|html");
  Output output(arguments, corpus_inputs(arguments));
  const Corpora corpora(arguments);
  Progress progress("Evaluating");
  options.progress = [&](double done) { progress.show(done); };
  const Evaluation evaluation = evaluate(corpora.examples, options);
  for (const std::string& problem : evaluation.problems) report(problem);
  output.write(render(evaluation, format));
  output.commit();
  return evaluation.problems.empty() ? corpora.exit_status : exit_bad_input;
}

}  // namespace

extern constexpr Command eval_command{
    "eval", "Compare methods on a corpus, with intervals and significance tests", flags, run};

}  // namespace zubda::cli
