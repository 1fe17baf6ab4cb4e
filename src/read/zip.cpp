#include "read/zip.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <new>

#include "base/plugin.hpp"
#include "read/limits.hpp"

#define LIBZIP(function) ZUBDA_CALL(libzip, function)

namespace zubda {
namespace {

const Plugin& libzip() {
  static const Plugin plugin("zip", "reading a ZIP archive");
  return plugin;
}

/// Null if the bytes are not a whole archive.
std::unique_ptr<zip, void (*)(zip*)> open_zip(std::string_view bytes) {
  zip_source_t* source = LIBZIP(zip_source_buffer_create)(bytes.data(), bytes.size(), 0, nullptr);
  if (source == nullptr) throw std::bad_alloc();
  zip* const archive = LIBZIP(zip_open_from_source)(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) LIBZIP(zip_source_free)(source);
  return {archive, LIBZIP(zip_discard)};
}

}  // namespace

ZipArchive::ZipArchive(std::string_view bytes, const ZipArchive* outer)
    : archive_(open_zip(bytes)),
      unpacked_bytes_(outer != nullptr ? outer->unpacked_bytes_ : std::make_shared<std::size_t>()) {
  if (!archive_) throw Error("cut short, or not what its name says: it is not a whole ZIP archive");
  if (LIBZIP(zip_get_num_entries)(archive_.get(), 0) > max_zip_parts)
    throw Error(fmt::format("a ZIP archive of over the limit of {} parts", max_zip_parts));
}

std::optional<std::size_t> ZipArchive::find_part(const std::string& name) const {
  // Office ignores the case of names, but libzip hashes only the exact ones.
  zip_int64_t index = LIBZIP(zip_name_locate)(archive_.get(), name.c_str(), 0);
  if (index < 0) index = LIBZIP(zip_name_locate)(archive_.get(), name.c_str(), ZIP_FL_NOCASE);
  return index < 0 ? std::nullopt : std::optional<std::size_t>(index);
}

ByteSource ZipArchive::open_part(const std::string& name) const {
  const std::optional<std::size_t> index = find_part(name);
  zip_stat_t part;
  if (!index || LIBZIP(zip_stat_index)(archive_.get(), *index, 0, &part) != 0) return {};
  if (part.size > max_unpacked_bytes - *unpacked_bytes_)
    throw Error(fmt::format("unzips to over the limit of {} MiB", max_unpacked_bytes >> 20));
  *unpacked_bytes_ += part.size;
  zip_file_t* opened = LIBZIP(zip_fopen_index)(archive_.get(), *index, 0);
  if (opened == nullptr)
    throw Error(fmt::format("cannot be unzipped: {}", LIBZIP(zip_strerror)(archive_.get())));
  return [file = std::shared_ptr<zip_file_t>(opened, LIBZIP(zip_fclose)),
          left = static_cast<zip_int64_t>(part.size)](std::span<char> buffer) mutable {
    const zip_int64_t count = LIBZIP(zip_fread)(file.get(), buffer.data(), buffer.size());
    if (count < 0) throw Error(fmt::format("damaged: {}", LIBZIP(zip_file_strerror)(file.get())));
    if (count > left) throw Error("damaged: it unzips to more than its stated size");
    left -= count;
    return static_cast<std::size_t>(count);
  };
}

bool ZipArchive::parse_part(const std::string& name, MarkupHandler& handler) const {
  const std::size_t unpacked_before = *unpacked_bytes_;
  const ByteSource source = open_part(name);
  if (!source) return false;
  // The parser asks for 4 KB at a time, and zlib is much faster with room to work in.
  constexpr std::size_t largest_step = 128 << 10;
  std::string room(std::min(*unpacked_bytes_ - unpacked_before + 1, largest_step), '\0');
  std::string_view ready;
  const auto buffered = [&](std::span<char> buffer) {
    if (ready.empty()) ready = {room.data(), source(room)};
    const std::size_t count = ready.copy(buffer.data(), buffer.size());
    ready.remove_prefix(count);
    return count;
  };
  parse_xml(buffered, handler);
  return true;
}

std::optional<std::string> ZipArchive::read_part(const std::string& name) const {
  const ByteSource source = open_part(name);
  if (!source) return std::nullopt;
  std::string bytes;
  std::array<char, 16 << 10> buffer{};
  while (const std::size_t count = source(buffer)) bytes.append(buffer.data(), count);
  return bytes;
}

std::size_t unzipped_size(std::string_view bytes) {
  const auto archive = open_zip(bytes);
  if (!archive) return 0;
  std::size_t size = 0;
  zip_stat_t part;
  for (zip_uint64_t i = 0; LIBZIP(zip_stat_index)(archive.get(), i, 0, &part) == 0; ++i)
    size += std::min<zip_uint64_t>(part.size, max_unpacked_bytes + 1);
  return size;
}

}  // namespace zubda
