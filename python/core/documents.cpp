#include "documents.hpp"

#include <fmt/format.h>
#include <nanobind/stl/string.h>

#include "gil.hpp"
#include "request/records.hpp"
#include "request/toolkit.hpp"

namespace zubda::python {
namespace {

using namespace nb::literals;

std::string optional_text(nb::handle value, std::string_view name) {
  return is_missing(value) ? "" : text_of(value, name);
}

Document document_of(nb::handle text, nb::handle title, nb::handle source) {
  return {.text = text_of(text, "the text"),
          .title = optional_text(title, "the title"),
          .source = optional_text(source, "the source")};
}

/// Python's strings cannot hold a file name that is not UTF-8.
Document checked(Document document) {
  document.source = repair_utf8(std::move(document.source));
  check_text(document.text, document.source);
  check_text(document.title, "the title");
  return document;
}

Document read_document(nb::handle file, nb::handle name, nb::handle format, nb::handle encoding) {
  const ReadOptions options{optional_text(format, "format"), optional_text(encoding, "encoding")};
  if (nb::isinstance<nb::bytes>(file)) {
    std::string bytes = text_of(file, "the file");
    const std::string given_name = optional_text(name, "name");
    const ReleasedGil released;
    return checked(
        read_bytes(std::move(bytes), given_name.empty() ? "bytes" : given_name, options));
  }
  const std::filesystem::path path = path_of(file, "the file");
  const ReleasedGil released;
  return checked(read_file(path, options));
}

std::string state_of(const Document& document) {
  std::string json;
  JsonWriter writer(json);
  write_document(writer, document);
  return json;
}

void restore(Document& document, const std::string& state) {
  new (&document) Document(std::move(record_documents(JsonParser().parse(state)).at(0)));
}

}  // namespace

Source::Source(nb::handle value) {
  if (!is_collection(value)) {
    add(value);
    return;
  }
  // Both are iterable, but over names and lines.
  if (nb::hasattr(value, "columns")) throw Error("give one column of the table, not all of it");
  if (nb::hasattr(value, "readline")) throw Error("give the file's Path or its text, not a stream");
  for (const nb::handle item : value) {
    // An empty cell among others is a blank document, which is passed over and keeps its index.
    if (is_missing(item)) {
      parts_.emplace_back(Document{});
    } else {
      add(item);
    }
  }
}

void Source::add(nb::handle value) {
  if (is_text(value)) {
    parts_.emplace_back(Document{.text = text_of(value, "the text")});
  } else if (nb::isinstance<Document>(value)) {
    parts_.emplace_back(nb::cast<const Document&>(value));
  } else if (is_path(value)) {
    parts_.emplace_back(path_of(value, "the file"));
  } else if (is_mapping(value)) {
    const auto get = value.attr("get");
    parts_.emplace_back(document_of(get("text"), get("title"), nb::none()));
  } else {
    text_of(value, "the text");  // Throws, and names what it is.
  }
}

Content Source::read(const Request& request) && {
  Content content;
  for (auto& part : parts_) {
    if (auto* document = std::get_if<Document>(&part)) {
      content.documents.push_back(std::move(*document));
      continue;
    }
    for (const auto& file : files_at(std::get<std::filesystem::path>(part), content.warnings)) {
      content.add_file(file, request);
    }
  }
  if (content.documents.empty()) content.documents.emplace_back();
  for (Document& document : content.documents)
    document.source = repair_utf8(std::move(document.source));
  return content;
}

void bind_documents(nb::module_& module) {
  nb::class_<Document>(module, "Document", "A text with its title and, if read, its structure.")
      .def(
          "__init__",
          [](Document* document, nb::handle text, nb::handle title, nb::handle source) {
            new (document) Document(checked(document_of(text, title, source)));
          },
          "text"_a.none(), nb::kw_only(), "title"_a = nb::none(), "source"_a = nb::none())
      .def_ro("text", &Document::text)
      .def_ro("title", &Document::title)
      .def_ro("source", &Document::source)
      .def("__getstate__", state_of)
      .def("__setstate__", restore)
      .def("__repr__", [](const Document& document) {
        return nb::str("Document(source={!r}, title={!r}, text={!r:.60}...)")
            .format(document.source, document.title, document.text);
      });
  module.def("read", read_document, "file"_a.none(), nb::kw_only(), "name"_a = nb::none(),
             "format"_a = nb::none(), "encoding"_a = nb::none(),
             "Reads a document from a path, or from a file's bytes.");
}

}  // namespace zubda::python
