#include "results.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "request/records.hpp"
#include "zubda/render.hpp"
#include "zubda/translate.hpp"

namespace zubda::python {
namespace {

template <typename Record>
Record& record_in(Record& record) {
  return record;
}
Summary& record_in(Result& result) { return result.summary; }

nb::dict dict_of(const FeatureValues& features) {
  nb::dict by_name;
  for (const auto& [name, value] : features) by_name[name.c_str()] = value;
  return by_name;
}

/// A class with an attribute for each field of its record, and with equality and pickling by them.
template <typename Value>
nb::class_<Value> bind_record(nb::module_& module, const char* name, const char* doc) {
  using Record = std::remove_reference_t<decltype(record_in(std::declval<Value&>()))>;
  nb::class_<Value> bound(module, name, doc);
  for_each_field<Record>([&](const auto& field) {
    // Nobody would look for summary.summary.
    const char* attribute = field.name == std::string_view("summary") ? "text" : field.name;
    bound.def_prop_ro(
        attribute,
        [member = field.member](Value& value) -> decltype(auto) {
          const auto& content = record_in(value).*member;
          if constexpr (std::same_as<decltype(content), const FeatureValues&>) {
            return dict_of(content);
          } else {
            return content;
          }
        },
        field.description);
  });
  bound
      .def("__getstate__",
           [](Value& value) {
             nb::dict state;
             for_each_field<Record>([&](const auto& field) {
               state[field.name] = nb::cast(record_in(value).*field.member, nb::rv_policy::copy);
             });
             return state;
           })
      .def("__setstate__",
           [](Value& value, const nb::dict& state) {
             Record record;
             for_each_field<Record>([&]<typename Member>(const Field<Record, Member>& field) {
               if (state.contains(field.name))
                 record.*field.member = nb::cast<Member>(state[field.name]);
             });
             new (&value) Value{std::move(record)};
           })
      .def(
          "__eq__", [](Value& a, Value& b) { return record_in(a) == record_in(b); },
          nb::is_operator());
  bound.attr("__hash__") = nb::none();
  return bound;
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

std::string render(const Result& result, std::string_view format_name) {
  const OutputFormat& format = find_output_format(format_name);
  if (format.shows_all && result.documents.empty()) {
    throw Error("a summary that was pickled, or is one of many, has no documents to show");
  }
  return format.render({in_bytes(result), result.documents, result.style});
}

std::optional<std::string> notebook_view(const Result& result) {
  if (result.documents.empty()) return std::nullopt;
  return render_html_fragment(in_bytes(result), result.documents);
}

}  // namespace

Result Result::of(Answer answer, const Request& request) {
  Result result{.summary = std::move(answer.summary),
                .documents = std::move(answer.documents),
                .style = style_of(request)};
  result.spans.reserve(result.summary.sentences.size());
  for (const auto& each : result.summary.sentences) result.spans.push_back({each.start, each.end});
  to_indices(result.summary.sentences, result.documents);
  return result;
}

void bind_results(nb::module_& module) {
  bind_record<Group>(module, "Group", "A section, a topic or a document.")
      .def("__repr__", [](const Group& group) {
        return nb::str("Group(label={!r}, members={})").format(group.label, group.members);
      });

  using Sentence = SummarySentence;
  bind_record<Sentence>(module, "Sentence", "Exactly text[start:end] of its document or post.")
      .def("__repr__", [](const Sentence& s) {
        return nb::str("Sentence(document={}, start={}, end={}, score={:.3g}, text={!r})")
            .format(s.document, s.start, s.end, s.score, s.text);
      });

  const auto text = [](const Result& r) -> auto& { return r.summary.text; };
  bind_record<Result>(module, "Summary", "The chosen sentences, joined in `text` and one by one.")
      .def_prop_ro("translation", [](const Result& r) { return translated_text(r.summary); })
      .def("to_dict", to_dict, "The record that `zubda batch` writes, with str indices.")
      .def(
          "to_html", [](const Result& r) { return render(r, "html"); },
          "A web page with the summary highlighted in its documents.")
      .def("render", render, "What the command line prints with that --format.")
      .def("_repr_html_", notebook_view)
      .def("__str__", text)
      .def("__repr__", [](const Result& r) {
        return nb::str("Summary(language={!r}, text={!r})")
            .format(r.summary.language, r.summary.text);
      });
}

}  // namespace zubda::python
