#pragma once

#include <string>

#include "request/options.hpp"

// JSON Schema, made from the tables, for the OpenAPI file and for Spark.

namespace zubda {

/// The keys that a record may have for these options.
std::string options_schema(Option::Subjects subjects);

/// A result record, with its sentences and groups.
std::string result_schema();

/// The name of an output format.
std::string output_format_schema();

/// The kind of a document's block.
std::string block_kind_schema();

}  // namespace zubda
