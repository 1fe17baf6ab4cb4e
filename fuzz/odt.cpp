#include "pack.hpp"
#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  const std::string archive =
      pack_pieces(bytes, {"content.xml", "styles.xml", "Object/content.xml"});
  check(read_bytes(archive, "input", {.format = "odt"}));
}
