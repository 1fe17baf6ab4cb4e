#include "values.hpp"

#include <fmt/format.h>

#include <cmath>

#include "request/toolkit.hpp"
#include "zubda/error.hpp"

namespace zubda::python {
namespace {

std::string_view name_of_type(nb::handle value) {
  const std::string_view full = Py_TYPE(value.ptr())->tp_name;
  return full.substr(full.rfind('.') + 1);
}

std::string copy_of(nb::handle bytes) {
  return {PyBytes_AsString(bytes.ptr()), static_cast<std::size_t>(PyBytes_Size(bytes.ptr()))};
}

std::string encode(nb::handle text, std::string_view name) {
  if (PyUnicode_IS_ASCII(text.ptr())) {
    return {static_cast<const char*>(PyUnicode_DATA(text.ptr())),
            static_cast<std::size_t>(PyUnicode_GetLength(text.ptr()))};
  }
  // PyUnicode_AsUTF8 would leave a second copy of the text inside the caller's string.
  if (const nb::object bytes = nb::steal(PyUnicode_AsUTF8String(text.ptr()))) return copy_of(bytes);
  const nb::python_error error;
  if (!error.matches(PyExc_UnicodeEncodeError)) throw nb::python_error(error);
  throw Error(fmt::format("{} is not valid Unicode (a lone surrogate at index {})", name,
                          nb::cast<std::size_t>(error.value().attr("start"))));
}

void write_json(JsonWriter& writer, nb::handle value, int depth) {
  constexpr int deepest = 32;
  if (depth > deepest) throw Error(fmt::format("a row is nested over {} levels deep", deepest));
  if (is_missing(value)) {
    writer.raw("null");
  } else if (is_text(value)) {
    writer.value(text_of(value, "a text"));
  } else if (nb::isinstance<nb::bool_>(value)) {
    writer.value(value.is(Py_True));
  } else if (is_mapping(value)) {
    writer.begin_object();
    for (const nb::handle key : value.attr("keys")()) {
      write_json(writer.key(text_of(nb::str(key), "a key")), value[key], depth + 1);
    }
    writer.end_object();
  } else if (is_collection(value)) {
    writer.begin_array();
    for (const nb::handle item : value) write_json(writer, item, depth + 1);
    writer.end_array();
  } else if (std::int64_t whole = 0; PyIndex_Check(value.ptr()) && nb::try_cast(value, whole)) {
    writer.value(whole);
  } else if (double number = 0; nb::try_cast(value, number)) {
    writer.value(number);
  } else {
    writer.value(text_of(nb::str(value), "a value"));
  }
}

}  // namespace

bool is_missing(nb::handle value) {
  if (PyFloat_Check(value.ptr())) return std::isnan(PyFloat_AsDouble(value.ptr()));
  return value.is_none() || name_of_type(value) == "NAType";
}

bool is_text(nb::handle value) {
  return nb::isinstance<nb::str>(value) || nb::isinstance<nb::bytes>(value);
}

bool is_path(nb::handle value) { return nb::hasattr(value.type(), "__fspath__"); }

// A pandas Series has keys() too, but gives its values when iterated.
bool is_mapping(nb::handle value) {
  return PyType_HasFeature(Py_TYPE(value.ptr()), Py_TPFLAGS_MAPPING);
}

bool is_collection(nb::handle value) {
  return !is_text(value) && !is_mapping(value) && nb::isinstance<nb::iterable>(value);
}

std::string describe(nb::handle value) {
  const bool is_short =
      is_missing(value) || PyLong_Check(value.ptr()) || PyFloat_Check(value.ptr());
  return is_short ? nb::str(value).c_str() : fmt::format("a value of type {}", name_of_type(value));
}

std::string text_of(nb::handle value, std::string_view name) {
  if (nb::isinstance<nb::str>(value)) return encode(value, name);
  if (nb::isinstance<nb::bytes>(value)) return copy_of(value);
  if (is_missing(value)) throw Error(fmt::format("{} is missing ({})", name, describe(value)));
  throw Error(fmt::format("{} must be a string, not {}", name, describe(value)));
}

std::vector<std::string> texts_of(nb::handle value, std::string_view name) {
  if (!is_collection(value)) return {text_of(value, name)};
  std::vector<std::string> texts;
  for (const nb::handle item : value) texts.push_back(text_of(item, name));
  return texts;
}

std::filesystem::path path_of(nb::handle value, std::string_view name) {
  if (!is_text(value) && !is_path(value)) {
    throw UsageError(fmt::format("{} must be a path, not {}", name, describe(value)));
  }
  std::string path = copy_of(nb::module_::import_("os").attr("fsencode")(value));
  if (path.find('\0') != std::string::npos) throw Error("a path cannot hold a NUL character");
  return path;
}

std::string json_of(nb::handle value) {
  std::string json;
  JsonWriter writer(json);
  write_json(writer, value, 0);
  return json;
}

nb::str str_of(std::string_view text) {
  PyObject* decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

}  // namespace zubda::python
