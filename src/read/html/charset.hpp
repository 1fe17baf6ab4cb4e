#pragma once

#include <string>

namespace zubda {

/// A page as UTF-8, without NUL or a byte-order mark. Its encoding is the first of: its byte-order
/// mark, `encoding`, UTF-8 if the bytes are that, and what the page declares.
std::string decode_page(std::string bytes, const std::string& encoding);

}  // namespace zubda
