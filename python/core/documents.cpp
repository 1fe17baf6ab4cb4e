#include "documents.hpp"

#include <fmt/format.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "base/check.hpp"
#include "gil.hpp"
#include "read/decode.hpp"
#include "zubda/read.hpp"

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

using Numbers = std::vector<std::array<std::size_t, 3>>;
/// The text, title, source, blocks, emphasis and page starts.
using State =
    std::tuple<std::string, std::string, std::string, Numbers, Numbers, std::vector<std::size_t>>;

State state_of(const Document& document) {
  Numbers blocks;
  for (const auto [span, kind] : document.blocks) {
    blocks.push_back({span.start, span.end, static_cast<std::size_t>(kind)});
  }
  Numbers emphasis;
  for (const Span span : document.emphasis) emphasis.push_back({span.start, span.end, 0});
  return {document.text, document.title, document.source, blocks, emphasis, document.page_starts};
}

void restore(Document& document, const State& state) {
  const auto& [text, title, source, blocks, emphasis, page_starts] = state;
  new (&document) Document{text, title, source, {}, {}, page_starts};
  for (const auto [start, end, kind] : blocks) {
    document.blocks.push_back({{start, end}, static_cast<Block::Kind>(kind)});
  }
  for (const auto& span : emphasis) document.emphasis.push_back({span[0], span[1]});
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

std::vector<Document> Source::read() && {
  std::vector<Document> documents;
  for (auto& part : parts_) {
    if (auto* document = std::get_if<Document>(&part)) {
      documents.push_back(std::move(*document));
      continue;
    }
    for (const auto& file : list_files(std::get<std::filesystem::path>(part))) {
      documents.push_back(checked(read_file(file)));
      check_not_blank(documents.back().text, documents.back().source);
    }
  }
  return documents;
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
             "Reads text, HTML, Markdown, DOCX or PDF from a path, or from a file's bytes.");
}

}  // namespace zubda::python
