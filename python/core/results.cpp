#include "results.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "render/json.hpp"
#include "zubda/render.hpp"
#include "zubda/translate.hpp"

namespace zubda::python {
namespace {

auto fields(SummarySentence& s) {
  return std::tie(s.document, s.start, s.end, s.text, s.score, s.selected, s.truncated, s.source,
                  s.page, s.copies, s.features, s.translation);
}

auto fields(Result& result) {
  Summary& s = result.summary;
  return std::tie(s.text, s.language, s.title, s.sentences, s.warnings);
}

/// Equality and pickling, by the values of fields().
template <typename Value>
nb::class_<Value> bind_value(nb::module_& module, const char* name, const char* doc) {
  const auto state_of = [](Value& value) {
    return std::apply([](const auto&... each) { return std::tuple(each...); }, fields(value));
  };
  using State = decltype(state_of(std::declval<Value&>()));
  nb::class_<Value> bound(module, name, doc);
  bound.def("__getstate__", state_of)
      .def("__setstate__",
           [](Value& value, State state) { fields(*new (&value) Value{}) = std::move(state); })
      .def("__eq__", [](Value& a, Value& b) { return fields(a) == fields(b); }, nb::is_operator());
  bound.attr("__hash__") = nb::none();
  return bound;
}

nb::dict features_of(const SummarySentence& sentence) {
  nb::dict features;
  for (const auto& [name, value] : sentence.features) features[name.c_str()] = value;
  return features;
}

nb::object to_dict(const Result& result) {
  const bool all = !std::ranges::all_of(result.summary.sentences, &SummarySentence::selected);
  std::string json;
  JsonWriter writer(json);
  write_summary(writer, result.summary, all);
  return nb::module_::import_("json").attr("loads")(json);
}

Summary in_bytes(const Result& result) {
  Summary summary = result.summary;
  for (std::size_t i = 0; i < result.spans.size(); ++i) {
    summary.sentences[i].start = result.spans[i].start;
    summary.sentences[i].end = result.spans[i].end;
  }
  return summary;
}

std::string to_html(const Result& result) {
  if (result.documents.empty()) {
    throw Error("a summary that was pickled, or is one of many, has no documents to show");
  }
  return render_html(in_bytes(result), result.documents);
}

std::optional<std::string> notebook_view(const Result& result) {
  if (result.documents.empty()) return std::nullopt;
  return render_html_fragment(in_bytes(result), result.documents);
}

}  // namespace

Result Result::of(Summary summary, std::vector<Document> documents, bool keep_documents) {
  Result result{std::move(summary)};
  if (keep_documents) {
    result.spans.reserve(result.summary.sentences.size());
    for (const auto& each : result.summary.sentences)
      result.spans.push_back({each.start, each.end});
  }
  to_indices(result.summary.sentences, documents);
  if (keep_documents) result.documents = std::move(documents);
  return result;
}

void bind_results(nb::module_& module) {
  using Sentence = SummarySentence;
  bind_value<Sentence>(module, "Sentence", "Exactly text[start:end] of its document or post.")
      .def_ro("document", &Sentence::document)
      .def_ro("start", &Sentence::start)
      .def_ro("end", &Sentence::end)
      .def_ro("text", &Sentence::text)
      .def_ro("score", &Sentence::score)
      .def_ro("selected", &Sentence::selected)
      .def_ro("truncated", &Sentence::truncated)
      .def_ro("source", &Sentence::source)
      .def_ro("page", &Sentence::page)
      .def_ro("copies", &Sentence::copies)
      .def_ro("translation", &Sentence::translation)
      .def_prop_ro("features", features_of)
      .def("__repr__", [](const Sentence& s) {
        return nb::str("Sentence(document={}, start={}, end={}, score={:.3g}, text={!r})")
            .format(s.document, s.start, s.end, s.score, s.text);
      });

  const auto text = [](const Result& r) -> auto& { return r.summary.text; };
  bind_value<Result>(module, "Summary", "The chosen sentences, joined in `text` and one by one.")
      .def_prop_ro("text", text)
      .def_prop_ro("language", [](const Result& r) { return r.summary.language; })
      .def_prop_ro("title", [](const Result& r) { return r.summary.title; })
      .def_prop_ro("sentences", [](const Result& r) -> auto& { return r.summary.sentences; })
      .def_prop_ro("warnings", [](const Result& r) { return r.summary.warnings; })
      .def_prop_ro("translation", [](const Result& r) { return translated_text(r.summary); })
      .def("to_dict", to_dict, "The record that `zubda batch` writes, with str indices.")
      .def("to_html", to_html, "A web page with the summary highlighted in its documents.")
      .def("_repr_html_", notebook_view)
      .def("__str__", text)
      .def("__repr__", [](const Result& r) {
        return nb::str("Summary(language={!r}, text={!r})")
            .format(r.summary.language, r.summary.text);
      });
}

}  // namespace zubda::python
