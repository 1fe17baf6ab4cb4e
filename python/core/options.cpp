#include "options.hpp"

#include <fmt/format.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "request/records.hpp"
#include "request/toolkit.hpp"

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

SharedWords words_of(nb::handle value, std::string_view name) {
  if (!is_collection(value)) fail(name, "a list of strings", value);
  const std::vector<std::string> words = texts_of(value, "a word");
  return std::make_shared<WordSet>(words.begin(), words.end());
}

SettingValues settings_of(nb::handle value, std::string_view name) {
  if (!is_mapping(value)) fail(name, "a dict", value);
  SettingValues settings;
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

Option::Value value_of(const Option& option, nb::handle value) {
  const std::string_view name = option.name;
  switch (option.type) {
    case Option::Type::truth:
      return truth_of(value, name);
    case Option::Type::count:
      return count_of(value, name);
    case Option::Type::share:
      return ratio_of(value, name);
    case Option::Type::settings:
      return settings_of(value, name);
    case Option::Type::words:
      return words_of(value, name);
    case Option::Type::model:
      return model_of(value, name);
    case Option::Type::translator:
      return translator_of(value, name);
    default:
      if (is_path(value)) return path_of(value, name).string();
      return takes_number(option) && !is_text(value) ? std::to_string(count_of(value, name))
                                                     : word_of(value, name);
  }
}

class RequestArguments {
 public:
  explicit RequestArguments(Option::Subjects subjects) : subjects_(subjects) {}

  bool take(const Argument& argument) {
    if (const Option* option = find_option(argument.name, subjects_)) {
      if (!argument.value.is_none()) given_.push_back({option, value_of(*option, argument.value)});
      return true;
    }
    return (subjects_ & Option::budget) != 0 && (argument.take("budget", own_.units, count_of) ||
                                                 argument.take("length", own_.length, length_of));
  }

  Request completed() && {
    Request request = make_request(std::move(given_));
    request.summary.budget.units = own_.units;
    request.summary.budget.length = std::move(own_.length);
    if (request.wanted_translation() && !request.translation.translator) {
      // In this process, and not through its program, so that a model is loaded only once.
      request.translation.translator =
          calling(nb::module_::import_("zubda.translate").attr("translate"));
    }
    return request;
  }

 private:
  Option::Subjects subjects_;
  std::vector<GivenOption> given_;
  /// A function can be given only here, so the table has no row for it.
  Budget own_;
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

Request request_of(const nb::dict& keywords, Option::Subjects subjects) {
  RequestArguments arguments(subjects);
  read_arguments(keywords, [&](const Argument& argument) { return arguments.take(argument); });
  return std::move(arguments).completed();
}

ScoreOptions score_options(const nb::dict& keywords) {
  ScoreOptions options;
  read_arguments(keywords, [&](const Argument& argument) {
    return take_measure(argument, options) ||
           argument.take("stemmer", options.stemming, stemming_of) ||
           argument.take("roots", options.roots, words_of) ||
           argument.take("split_sentences", options.split_sentences, truth_of) ||
           argument.take("language", options.language, word_of);
  });
  if (options.roots && !keywords.contains("stemmer")) options.stemming = Stemming::root;
  return options;
}

EvaluationOptions evaluation_options(const nb::dict& keywords) {
  EvaluationOptions options;
  RequestArguments summary(summary_options | Option::translation);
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
  Request request = std::move(summary).completed();
  std::optional<TranslateOptions> translation = request.wanted_translation();
  Options& shared = request.summary;
  if (!shared.method.empty()) options.methods.push_back(shared.method);
  options.scoring.language = translation ? translation->to : shared.language;
  options.scoring.roots = shared.roots;
  options.options = std::move(shared);
  if (translation) options.rewrite = translating_rewrite(std::move(*translation));
  return options;
}

}  // namespace zubda::python
