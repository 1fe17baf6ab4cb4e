#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  for (const Document& document : read_documents_from_bytes(bytes, "input", {.format = "mail"})) {
    check(document);
    for (const Block& block : document.blocks)
      require(!find_invalid_utf8(block.speaker), "speakers are UTF-8");
    for (const std::string& warning : document.warnings)
      require(!find_invalid_utf8(warning), "warnings are UTF-8");
  }
}
