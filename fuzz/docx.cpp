#include <zip.h>

#include "target.hpp"
#include "zubda/read.hpp"

namespace {

/// An archive with this XML as both its styles and its body.
std::string pack(const std::string& xml) {
  zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(memory);
  zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
  for (const char* name : {"word/styles.xml", "word/document.xml"}) {
    const auto part =
        zip_file_add(archive, name, zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
    zip_set_file_compression(archive, part, ZIP_CM_STORE, 0);
  }
  zip_close(archive);
  std::string bytes(2 * xml.size() + 1024, '\0');
  zip_source_open(memory);
  bytes.resize(zip_source_read(memory, bytes.data(), bytes.size()));
  zip_source_close(memory);
  zip_source_free(memory);
  return bytes;
}

}  // namespace

// Mutations hardly get past an archive's checksums, so input that is not an archive is put in one.
void zubda::fuzz::exercise(const std::string& bytes) {
  check(read_bytes(bytes.starts_with("PK") ? bytes : pack(bytes), "input", {.format = "docx"}));
}
