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
  explicit ZipArchive(std::string_view bytes);

  bool has_part(const std::string& name) const { return find_part(name).has_value(); }
  /// Unpacks a part straight into the XML parser. False if there is no such part.
  bool parse_part(const std::string& name, MarkupHandler& handler) const;
  std::optional<std::string> read_part(const std::string& name) const;

 private:
  std::optional<std::size_t> find_part(const std::string& name) const;
  /// Empty if there is no such part.
  ByteSource open_part(const std::string& name) const;

  std::unique_ptr<zip, void (*)(zip*)> archive_;
  mutable std::size_t unpacked_bytes_ = 0;
};

}  // namespace zubda
