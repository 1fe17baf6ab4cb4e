#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <utility>

#include "documents.hpp"
#include "gil.hpp"
#include "learning.hpp"
#include "options.hpp"
#include "request/records.hpp"
#include "request/schema.hpp"
#include "results.hpp"
#include "summarizer.hpp"
#include "zubda/meaning.hpp"

namespace zubda::python {
namespace {

using namespace nb::literals;

void raise_in_python(const std::exception_ptr& thrown, void* /*payload*/) {
  const auto raise = [](const char* kind, const Error& error) {
    const nb::object type = nb::module_::import_("zubda._errors").attr(kind);
    PyErr_SetObject(type.ptr(), str_of(error.what()).ptr());
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const UsageError& error) {
    raise("UsageError", error);
  } catch (const Error& error) {
    raise("Error", error);
  }
}

nb::list list_keywords(nb::handle value, const nb::dict& arguments) {
  const Request request = request_of(arguments, keyword_options);
  Source source(value);
  std::vector<Keyword> found;
  {
    const ReleasedGil released;
    const std::vector<Document> documents = std::move(source).read(request).documents;
    found = keywords(documents, request.keywords);
    to_indices(found, documents);
  }
  nb::list rows;
  for (const Keyword& k : found) {
    rows.append(nb::make_tuple(k.text, k.score, k.count, k.document, k.start, k.end));
  }
  return rows;
}

std::vector<std::string> list_terms(nb::handle value, const nb::dict& arguments) {
  const Options options = request_of(arguments, word_options).summary;
  const std::string text = text_of(value, "the text");
  const ReleasedGil released;
  return terms(text, options);
}

std::string wording_of(nb::handle value, std::string_view name) {
  return nb::isinstance<Result>(value) ? nb::cast<Result&>(value).summary.text
                                       : text_of(value, name);
}

nb::list list_scores(nb::handle summary, nb::handle wanted, const nb::dict& arguments) {
  const ScoreOptions options = score_options(arguments);
  const std::string candidate = wording_of(summary, "the candidate");
  const std::vector<std::string> references = texts_of(wanted, "a reference");
  std::vector<Score> scores;
  {
    const ReleasedGil released;
    scores = score(candidate, references, options);
  }
  nb::list rows;
  for (const Score& s : scores) rows.append(nb::make_tuple(s.measure, s.precision, s.recall, s.f));
  return rows;
}

std::string methods_json() {
  std::string json;
  JsonWriter writer(json);
  write_methods(writer, methods());
  return json;
}

/// Those of summarize(), for the test that holds the type hints to the table.
std::vector<std::string_view> option_names() {
  std::vector<std::string_view> names;
  for (const Option& option : option_table()) {
    if ((option.subject & (summary_options | Option::translation)) != 0)
      names.push_back(option.name);
  }
  return names;
}

/// Tells of a model's first use on sys.stderr, and lets Ctrl-C stop it.
void show_meaning_progress(const MeaningProgress& progress) {
  static std::size_t shown_tenths = 0;
  const nb::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  const std::size_t tenths = progress.bytes == 0 ? 0 : 10 * progress.bytes_done / progress.bytes;
  if (!progress.step.empty()) PySys_FormatStderr("zubda: %U\n", str_of(progress.step).ptr());
  if (std::exchange(shown_tenths, tenths) < tenths) {
    PySys_FormatStderr("zubda: downloaded %zu%%\n", 10 * tenths);
  }
}

void bind(nb::module_& module) {
  observe_meaning_model(show_meaning_progress);
  // Results that a program still holds at exit are no fault.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_in_python);
  bind_documents(module);
  bind_results(module);
  bind_summarizing(module);
  bind_learning(module);
  module.def("version", version);
  module.def("methods_json", methods_json);
  module.def("language_code", language_code);
  module.def("result_schema", result_schema);
  module.def("option_names", option_names);
  module.def("thread_count", threads_of, "threads"_a.none());
  module.def("keywords", list_keywords, "source"_a.none(), "options"_a);
  module.def("terms", list_terms, "text"_a.none(), "options"_a);
  module.def("score", list_scores, "candidate"_a.none(), "references"_a.none(), "options"_a);
}

}  // namespace
}  // namespace zubda::python

NB_MODULE(_core, module) { zubda::python::bind(module); }
