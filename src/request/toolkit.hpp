#pragma once

// The general helpers that a front may use: JSON, lines, threads and text. With the other headers
// of this folder, they are all that it sees of the library's insides.

// IWYU pragma: begin_exports
#include "base/char_class.hpp"
#include "base/check.hpp"
#include "base/embedded.hpp"
#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "base/parallel.hpp"
#include "base/parse.hpp"
#include "base/process.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/lines.hpp"
#include "read/zip.hpp"
// IWYU pragma: end_exports
