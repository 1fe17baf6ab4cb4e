#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "read/markup.hpp"

struct zip;

namespace zubda {

/// A ZIP archive in memory, whose bytes must outlive it. All that is unpacked from it counts
/// towards one limit, so a part that is named over and over cannot take for ever.
class ZipArchive {
 public:
  /// An archive that was unpacked from another shares the limit of that one.
  explicit ZipArchive(std::string_view bytes, const ZipArchive* outer = nullptr);

  bool has_part(const std::string& name) const { return find_part(name).has_value(); }
  /// Unpacks a part straight into the XML parser. False if there is no such part.
  bool parse_part(const std::string& name, MarkupHandler& handler) const;
  std::optional<std::string> read_part(const std::string& name) const;

 private:
  std::optional<std::size_t> find_part(const std::string& name) const;
  /// Empty if there is no such part.
  ByteSource open_part(const std::string& name) const;

  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::shared_ptr<std::size_t> unpacked_bytes_;
};

/// What the parts of a ZIP archive say that they hold, to which the reader keeps them. 0 for other
/// files.
std::size_t unzipped_size(std::string_view bytes);

}  // namespace zubda
