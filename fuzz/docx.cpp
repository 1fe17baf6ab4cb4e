#include "pack.hpp"
#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  const std::string archive = pack_pieces(bytes, {"word/document.xml", "word/styles.xml",
                                                  "word/_rels/document.xml.rels", "word/chunk"});
  check(read_bytes(archive, "input", {.format = "docx"}));
}
