#include "meaning/mapped_file.hpp"

#include <sys/mman.h>

#include <cstddef>

#include "meaning/descriptor.hpp"

namespace zubda::meaning {

MappedFile::MappedFile(const std::filesystem::path& path) {
  const Descriptor file(path, O_RDONLY);
  const std::size_t size = file.size();
  if (size == 0) return;
  const void* start = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0);
  if (start == MAP_FAILED) file.fail();
  bytes_ = {static_cast<const char*>(start), size};
}

MappedFile::~MappedFile() { munmap(const_cast<char*>(bytes_.data()), bytes_.size()); }

void MappedFile::release() const {
  madvise(const_cast<char*>(bytes_.data()), bytes_.size(), MADV_DONTNEED);
}

void MappedFile::for_each_chunk(const std::function<void(std::string_view)>& visit) const {
  constexpr std::size_t chunk_bytes = 16 << 20;
  for (std::size_t start = 0; start < bytes_.size(); start += chunk_bytes) {
    visit(bytes_.substr(start, chunk_bytes));
    release();
  }
}

}  // namespace zubda::meaning
