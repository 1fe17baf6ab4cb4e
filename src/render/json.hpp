#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "base/json_writer.hpp"
#include "render/formats.hpp"
#include "zubda/summarize.hpp"

namespace zubda {

/// A result record. `id` is JSON, or empty for none; with `all`, each sentence has `selected`.
void write_summary(JsonWriter& writer, const Summary& summary, bool all, std::string_view id = {});

/// The same, on a line. The report's name, if it has one, is the `id`.
std::string render_json(const Report& report);

/// An error record. `line` is 0 for none.
void write_error(JsonWriter& writer, std::string_view message, std::string_view id = {},
                 std::size_t line = 0);

void write_methods(JsonWriter& writer, std::span<const MethodInfo> methods);

/// With all that record_documents() reads back.
void write_document(JsonWriter& writer, const Document& document);

}  // namespace zubda
