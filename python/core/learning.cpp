#include "learning.hpp"

#include <fmt/format.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>

#include <iterator>

#include "gil.hpp"
#include "options.hpp"
#include "request/records.hpp"
#include "zubda/corpus.hpp"
#include "zubda/summarize.hpp"

namespace zubda::python {
namespace {

using namespace nb::literals;

Corpus read_released(const std::filesystem::path& path, const CorpusOptions& options) {
  const ReleasedGil released;
  return read_corpus(path, options);
}

/// Each item is a row, or the path of a corpus.
std::vector<Example> examples_of(const nb::iterable& items, const CorpusOptions& options) {
  std::vector<Example> examples;
  JsonParser parser;
  std::size_t index = 0;
  for (const nb::handle item : items) {
    if (!is_mapping(item)) {
      Corpus corpus = read_released(path_of(item, "a corpus that is not a row"), options);
      for (const std::string& problem : corpus.problems) {
        nb::module_::import_("warnings").attr("warn")(str_of(problem), "stacklevel"_a = 2);
      }
      std::ranges::move(corpus.examples, std::back_inserter(examples));
    } else if (options.split.empty() || item.attr("get")("split").equal(str_of(options.split))) {
      try {
        Example& example = examples.emplace_back(record_example(parser.parse(json_of(item))));
        if (example.id.empty()) example.id = fmt::format("rows[{}]", index);
      } catch (const Error& error) {
        throw Error(fmt::format("rows[{}]: {}", index, error.what()));
      }
    }
    ++index;
  }
  if (examples.empty()) throw Error("no row can be used");
  return examples;
}

/// Long work calls this often, which makes it the place to heed Ctrl-C.
std::function<void(double)> progress_of(nb::handle function) {
  return [function](double done) {
    const nb::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (!function.is_none()) function(done);
  };
}

Model train_model(const nb::iterable& rows, const std::string& split, nb::handle seed,
                  nb::handle threads, const std::map<std::string, std::string>& credits,
                  nb::handle progress, nb::handle report, const nb::dict& keywords) {
  TrainOptions options{.options = request_of(keywords).summary,
                       .seed = count_of(seed, "seed"),
                       .threads = threads_of(threads),
                       .progress = progress_of(progress),
                       .report = [report](const std::string& line) {
                         const nb::gil_scoped_acquire gil;
                         if (!report.is_none()) report(str_of(line));
                       }};
  for (const auto& [corpus, terms] : credits) options.credits.push_back({corpus, terms});
  validate(options.options);
  const std::vector<Example> examples = examples_of(rows, {.split = split});
  const ReleasedGil released;
  return train(examples, options);
}

/// The evaluation as JSON, text, CSV and HTML.
nb::tuple evaluate_methods(const nb::iterable& rows, const std::string& split, nb::handle threads,
                           nb::handle progress, const nb::dict& keywords) {
  EvaluationOptions options = evaluation_options(keywords);
  options.threads = threads_of(threads);
  options.progress = progress_of(progress);
  const std::vector<Example> examples = examples_of(rows, {.split = split});
  const Evaluation evaluation = [&] {
    const ReleasedGil released;
    return evaluate(examples, options);
  }();
  std::string json;
  JsonWriter writer(json);
  write_evaluation(writer, evaluation);
  return nb::make_tuple(json, str_of(render_evaluation_text(evaluation)),
                        str_of(render_evaluation_csv(evaluation)),
                        str_of(render_evaluation_html(evaluation)));
}

void bind_model(nb::module_& module) {
  nb::class_<Model>(module, "Model", "A trained model: immutable, and safe to share.")
      .def_static("load", [](nb::handle file) { return Model::load(path_of(file, "the model")); })
      .def_static("parse", [](nb::handle json) { return Model::parse(text_of(json, "the model")); })
      .def_prop_ro("method", &Model::method)
      .def_prop_ro("json", &Model::json)
      .def("save",
           [](const Model& model, nb::handle file) {
             const nb::object path = nb::module_::import_("pathlib").attr("Path")(file);
             path.attr("write_bytes")(nb::bytes(model.json().data(), model.json().size()));
           })
      .def("__getstate__", &Model::json)
      .def("__setstate__",
           [](Model& model, const std::string& json) { new (&model) Model(Model::parse(json)); })
      .def(
          "__eq__", [](const Model& a, const Model& b) { return a.json() == b.json(); },
          nb::is_operator())
      .def("__hash__", [](const Model& model) { return nb::hash(str_of(model.json())); })
      .def("__repr__",
           [](const Model& model) { return fmt::format("Model(method='{}')", model.method()); });
}

}  // namespace

void bind_learning(nb::module_& module) {
  bind_model(module);
  module.def("evaluate", evaluate_methods, "rows"_a, "split"_a, "threads"_a.none(),
             "progress"_a.none(), "options"_a);
  module.def("train", train_model, "rows"_a, "split"_a, "seed"_a, "threads"_a.none(), "credits"_a,
             "progress"_a.none(), "report"_a.none(), "options"_a);
}

}  // namespace zubda::python
