#include "read/zip.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <new>

#include "read/limits.hpp"

namespace zubda {

ZipArchive::ZipArchive(std::string_view bytes) : archive_(nullptr, zip_discard) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source == nullptr) throw std::bad_alloc();
  archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (archive_) return;
  zip_source_free(source);
  throw Error("not a Word document, or cut short: it is not a whole ZIP archive");
}

bool ZipArchive::parse_part(const std::string& name, MarkupHandler& handler) const {
  zip_stat_t part;
  if (zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &part) != 0) return false;
  if (part.size > max_unpacked_bytes)
    throw Error(fmt::format("unzips to over the limit of {} MiB", max_unpacked_bytes >> 20));
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(archive_.get(), part.index, 0), zip_fclose);
  if (!file) throw Error(fmt::format("cannot be unzipped: {}", zip_strerror(archive_.get())));
  zip_uint64_t unpacked = 0;
  const auto unpack = [&](std::span<char> buffer) {
    const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size());
    if (count < 0) throw Error(fmt::format("damaged: {}", zip_file_strerror(file.get())));
    unpacked += count;
    if (unpacked > part.size) throw Error("damaged: it unzips to more than its stated size");
    return static_cast<std::size_t>(count);
  };
  parse_xml(unpack, handler);
  return true;
}

}  // namespace zubda
