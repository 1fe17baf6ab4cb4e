#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Python's values as C++ values. All need the GIL, and throw Error or UsageError.

namespace zubda::python {

namespace nb = nanobind;

/// None, NaN or pandas' NA: what an empty cell of a table holds.
bool is_missing(nb::handle value);
bool is_text(nb::handle value);
bool is_path(nb::handle value);
bool is_mapping(nb::handle value);
/// Iterable, and neither a text nor a mapping.
bool is_collection(nb::handle value);

/// For messages: "None", "0.5", or a type such as "a list".
std::string describe(nb::handle value);

/// The UTF-8 of a str, or bytes as they are. `name` says in errors what the value is.
std::string text_of(nb::handle value, std::string_view name);
/// A text, or a collection of them.
std::vector<std::string> texts_of(nb::handle value, std::string_view name);
/// From a str or an os.PathLike.
std::filesystem::path path_of(nb::handle value, std::string_view name);

/// Rows as JSON, so that the readers of batch records and corpora serve Python too.
std::string json_of(nb::handle value);

/// Bytes that are not UTF-8, as in some file names, become U+FFFD.
nb::str str_of(std::string_view text);

}  // namespace zubda::python
