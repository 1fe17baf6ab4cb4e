#include "options.hpp"

#include <fmt/format.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "base/parse.hpp"
#include "read/record.hpp"
#include "render/text.hpp"

namespace zubda::python {
namespace {

[[noreturn]] void fail(std::string_view name, std::string_view wanted, nb::handle value) {
  throw UsageError(fmt::format("{} takes {}, not {}", name, wanted, describe(value)));
}

/// A keyword argument. Each take() sets `option` if the name is this one's, and says if it was.
struct Argument {
  bool take(std::string_view known, auto& option, auto convert) const {
    if (name != known) return false;
    if (!value.is_none()) option = convert(value, name);
    return true;
  }

  std::string_view name;
  nb::handle value;
};

void read_arguments(const nb::dict& keywords, auto take) {
  for (const auto [key, value] : keywords) {
    const Argument argument{nb::cast<std::string_view>(key), value};
    if (take(argument)) continue;
    throw nb::type_error(fmt::format("unexpected keyword argument '{}'", argument.name).c_str());
  }
}

std::string word_of(nb::handle value, std::string_view name) {
  if (!is_text(value)) fail(name, "a string", value);
  return text_of(value, name);
}

bool truth_of(nb::handle value, std::string_view /*name*/) {
  return static_cast<bool>(nb::bool_(value));
}

double ratio_of(nb::handle value, std::string_view name) {
  if (double ratio = 0; nb::try_cast(value, ratio)) return ratio;
  if (const auto ratio = is_text(value) ? parse_ratio(text_of(value, name)) : std::nullopt) {
    return *ratio;
  }
  fail(name, "0.3 or \"30%\"", value);
}

Stemming stemming_of(nb::handle value, std::string_view name) {
  return parse_stemming(word_of(value, name));
}

std::shared_ptr<const RootList> roots_of(nb::handle value, std::string_view name) {
  if (!is_collection(value)) fail(name, "a list of strings", value);
  const std::vector<std::string> roots = texts_of(value, "a root");
  return std::make_shared<RootList>(roots.begin(), roots.end());
}

decltype(Options::settings) settings_of(nb::handle value, std::string_view name) {
  if (!is_mapping(value)) fail(name, "a dict", value);
  decltype(Options::settings) settings;
  for (const nb::handle key : value) {
    const nb::object setting = value[key];
    if (setting.is_none()) continue;
    settings[word_of(key, "a setting's name")] =
        is_text(setting) ? text_of(setting, name) : json_of(setting);
  }
  return settings;
}

Model model_of(nb::handle value, std::string_view name) {
  return nb::isinstance<Model>(value) ? nb::cast<Model>(value) : Model::load(path_of(value, name));
}

decltype(Budget::length) length_of(nb::handle function, std::string_view name) {
  if (!nb::isinstance<nb::callable>(function)) fail(name, "a function", function);
  return [function](std::string_view text) {
    const nb::gil_scoped_acquire gil;
    const nb::object length = function(str_of(text));
    if (std::size_t count = 0; PyIndex_Check(length.ptr()) && nb::try_cast(length, count)) {
      return count;
    }
    throw UsageError(fmt::format("length must return a whole number, not {}", describe(length)));
  };
}

Translator calling(nb::handle function) {
  return [function](const std::vector<std::string>& lines, const std::string& from,
                    const std::string& to) {
    const nb::gil_scoped_acquire gil;
    try {
      return texts_of(function(lines, from, to), "a translation");
    } catch (const nb::python_error& error) {
      if (!error.matches(PyExc_Exception)) throw;
      const std::string cause = text_of(nb::str(error.value()), "the translator's error");
      throw Error(fmt::format("the translator failed: {}", printable_line(cause)));
    }
  };
}

Translator translator_of(nb::handle value, std::string_view name) {
  if (is_text(value)) return program_translator(text_of(value, name));
  if (!nb::isinstance<nb::callable>(value)) fail(name, "a command or a function", value);
  return calling(value);
}

class SummaryArguments {
 public:
  bool take(const Argument& argument) {
    Budget& budget = options_.budget;
    return argument.take("sentences", budget.sentences, count_of) ||
           argument.take("words", budget.words, count_of) ||
           argument.take("chars", budget.chars, count_of) ||
           argument.take("ratio", budget.ratio, ratio_of) ||
           argument.take("budget", budget.units, count_of) ||
           argument.take("length", budget.length, length_of) ||
           argument.take("method", options_.method, word_of) ||
           argument.take("settings", options_.settings, settings_of) ||
           argument.take("model", options_.model, model_of) ||
           argument.take("language", options_.language, word_of) ||
           argument.take("query", options_.query, word_of) ||
           argument.take("stemmer", options_.stemming, stemming_of) ||
           argument.take("roots", options_.roots, roots_of) ||
           argument.take("all", options_.all, truth_of) ||
           argument.take("explain", options_.explain, truth_of) ||
           argument.take("translate_to", translation_.to, word_of) ||
           argument.take("translator", translation_.translator, translator_of);
  }

  SummaryOptions completed() && {
    if (options_.roots && !options_.stemming) options_.stemming = Stemming::root;
    if (translation_.to.empty() && !translation_.translator) return {std::move(options_), {}};
    translation_.one_language = !options_.language.empty();
    validate_translation(translation_);
    if (!translation_.translator) {
      // In this process, and not through its program, so that a model is loaded only once.
      translation_.translator = calling(nb::module_::import_("zubda.translate").attr("translate"));
    }
    return {std::move(options_), std::move(translation_)};
  }

 private:
  Options options_;
  TranslateOptions translation_;
};

bool take_measure(const Argument& argument, ScoreOptions& options) {
  return argument.take("measures", options.measures, texts_of) ||
         argument.take("best_reference", options.best_reference, truth_of) ||
         argument.take("limit_words", options.limit_words, count_of) ||
         argument.take("limit_bytes", options.limit_bytes, count_of) ||
         argument.take("drop_stop_words", options.drop_stop_words, truth_of);
}

}  // namespace

std::size_t count_of(nb::handle value, std::string_view name) {
  std::size_t count = 0;
  const bool is_whole = PyIndex_Check(value.ptr()) != 0 && !nb::isinstance<nb::bool_>(value);
  if (!is_whole || !nb::try_cast(value, count)) fail(name, "a whole number", value);
  return count;
}

unsigned threads_of(nb::handle value) {
  constexpr std::size_t most = 4096;
  if (value.is_none()) return 0;
  const std::size_t threads = count_of(value, "threads");
  if (threads == 0) throw UsageError("threads must be at least 1");
  return std::min(threads, most);
}

SummaryOptions summary_options(const nb::dict& keywords) {
  SummaryArguments summary;
  read_arguments(keywords, [&](const Argument& argument) { return summary.take(argument); });
  return std::move(summary).completed();
}

KeywordOptions keyword_options(const nb::dict& keywords) {
  KeywordOptions options;
  read_arguments(keywords, [&](const Argument& argument) {
    return argument.take("count", options.count, count_of) ||
           argument.take("max_words", options.max_words, count_of) ||
           argument.take("language", options.language, word_of);
  });
  return options;
}

ScoreOptions score_options(const nb::dict& keywords) {
  ScoreOptions options;
  read_arguments(keywords, [&](const Argument& argument) {
    return take_measure(argument, options) ||
           argument.take("stemmer", options.stemming, stemming_of) ||
           argument.take("roots", options.roots, roots_of) ||
           argument.take("split_sentences", options.split_sentences, truth_of) ||
           argument.take("language", options.language, word_of);
  });
  if (options.roots && !keywords.contains("stemmer")) options.stemming = Stemming::root;
  return options;
}

EvaluationOptions evaluation_options(const nb::dict& keywords) {
  EvaluationOptions options;
  SummaryArguments summary;
  read_arguments(keywords, [&](const Argument& argument) {
    return summary.take(argument) || take_measure(argument, options.scoring) ||
           argument.take("score_stemmer", options.scoring.stemming, stemming_of) ||
           argument.take("methods", options.methods, texts_of) ||
           argument.take("match_sentences", options.match_sentences, truth_of) ||
           argument.take("min_words", options.min_words, count_of) ||
           argument.take("statistic", options.statistic, word_of) ||
           argument.take("folds", options.folds, count_of) ||
           argument.take("oracle", options.oracle, truth_of) ||
           argument.take("baseline", options.baseline, word_of) ||
           argument.take("resamples", options.resamples, count_of) ||
           argument.take("seed", options.seed, count_of);
  });
  auto [shared, translation] = std::move(summary).completed();
  if (!shared.method.empty()) options.methods.push_back(shared.method);
  options.scoring.language = translation ? translation->to : shared.language;
  options.scoring.roots = shared.roots;
  options.options = std::move(shared);
  if (translation) options.rewrite = translating_rewrite(std::move(*translation));
  return options;
}

}  // namespace zubda::python
