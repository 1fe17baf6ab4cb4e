#pragma once

#include <zip.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace zubda::fuzz {

/// A ZIP archive of these parts. Mutations hardly get past an archive's checksums, so the targets
/// put input that is not an archive in one.
inline std::string pack(const std::vector<std::pair<const char*, std::string_view>>& parts) {
  zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(memory);
  zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
  std::size_t room = 0;
  for (const auto& [name, bytes] : parts) {
    const auto part =
        zip_file_add(archive, name, zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(archive, part, ZIP_CM_STORE, 0);
    room += bytes.size() + 512;
  }
  zip_close(archive);
  std::string packed(room, '\0');
  zip_source_open(memory);
  packed.resize(zip_source_read(memory, packed.data(), packed.size()));
  zip_source_close(memory);
  zip_source_free(memory);
  return packed;
}

/// An archive as it is. Any other input is cut at its form feeds into the parts of these names.
inline std::string pack_pieces(std::string_view bytes, std::initializer_list<const char*> names) {
  if (bytes.starts_with("PK")) return std::string(bytes);
  std::vector<std::pair<const char*, std::string_view>> parts;
  for (const char* name : names) {
    parts.emplace_back(name, bytes.substr(0, bytes.find('\f')));
    bytes.remove_prefix(std::min(parts.back().second.size() + 1, bytes.size()));
    if (bytes.empty()) break;
  }
  return pack(parts);
}

}  // namespace zubda::fuzz
