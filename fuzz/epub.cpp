#include "pack.hpp"
#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  const std::string archive = pack_pieces(
      bytes, {"one", "two", "nav", "package", "META-INF/container.xml", "META-INF/encryption.xml"});
  check(read_bytes(archive, "input", {.format = "epub"}));
}
