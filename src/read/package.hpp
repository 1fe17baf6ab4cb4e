#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/zip.hpp"

// Documents that are ZIP archives: Office Open XML (ECMA-376 part 2), OpenDocument and EPUB.

namespace zubda {

enum class Package : std::uint8_t { none, other_zip, docx, pptx, xlsx, odt, odp, ods, epub };

/// By the archive's contents. Throws Error if it is damaged.
Package package_of(std::string_view bytes);

/// The name of the part that a link in the part `from` leads to, without any #fragment.
std::string resolve_link(std::string_view from, std::string_view link);

/// In Office Open XML, a link from one part to another.
struct Relationship {
  std::string id;
  /// The last word of its address, such as "styles".
  std::string type;
  std::string part;
};

/// Those of a part, or of the package for "". Links that lead out of the package are left out.
std::vector<Relationship> relationships_of(const ZipArchive& archive, std::string_view part);
/// The part that the first relationship of this type leads to; empty if there is none.
std::string part_of_type(const std::vector<Relationship>& relationships, std::string_view type);
/// Such as "word/document.xml" or "xl/workbook.xml"; empty if the archive is no Office file.
std::string main_part(const ZipArchive& archive);

}  // namespace zubda
