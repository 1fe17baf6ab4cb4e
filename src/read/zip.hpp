#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "read/markup.hpp"

struct zip;

namespace zubda {

/// A ZIP archive in memory, whose bytes must outlive it.
class ZipArchive {
 public:
  explicit ZipArchive(std::string_view bytes);

  /// Unpacks a part straight into the XML parser. False if there is no such part.
  bool parse_part(const std::string& name, MarkupHandler& handler) const;

 private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace zubda
