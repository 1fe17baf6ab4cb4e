#pragma once

#include <cstddef>
#include <string_view>

namespace zubda {

/// Whether it begins as a PNG, JPEG or TIFF file does.
bool has_picture_signature(std::string_view bytes);

/// From its headers. Throws Error if they are damaged, or state more than the limits allow.
std::size_t count_picture_pages(std::string_view bytes);

}  // namespace zubda
