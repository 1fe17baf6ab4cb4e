#pragma once

#include <string>

#include "read/styles.hpp"
#include "read/zip.hpp"

namespace zubda {

/// Whether a switch such as <w:b/> is on.
bool is_switched_on(const Tag& property);
void apply_word_property(const Tag& property, Formatting& formatting);
StyleSheet read_word_styles(const ZipArchive& archive, const std::string& part);

}  // namespace zubda
