#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "read/package.hpp"

namespace zubda {

/// What a file's format is told by.
struct Specimen {
  /// Both must outlive it. Throws Error for a damaged ZIP archive.
  Specimen(std::string_view file_bytes, const std::string& file_name);

  bool starts_with(std::initializer_list<std::string_view> signatures) const;
  /// The same for `opening`, so the starts are in lower case.
  bool opens_with(std::initializer_list<std::string_view> starts) const;

  std::string_view bytes;
  const std::string& name;
  /// In lower case, with its dot.
  std::string extension;
  /// The ASCII of the first bytes, in lower case and without leading white space. It is the same
  /// for UTF-8 and UTF-16.
  std::string opening;
  Package package = Package::none;
};

/// The kinds of evidence, surest first.
enum class Evidence : std::uint8_t { signature, extension, opening };

/// How the files of one format are known.
struct Marks {
  /// With spaces between them.
  std::string_view extensions{};
  /// What only this format has. It overrules the file's name.
  bool (*signature)(const Specimen&) = nullptr;
  /// What the format tends to begin with. It counts where the name says nothing.
  bool (*opening)(const Specimen&) = nullptr;

  bool has_extension(std::string_view extension) const;
  bool match(const Specimen& file, Evidence evidence) const;
};

template <Package package>
bool is_package(const Specimen& file) {
  return file.package == package;
}

}  // namespace zubda
