#include "pack.hpp"
#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  const std::string archive =
      pack_pieces(bytes, {"ppt/slide", "ppt/presentation.xml", "ppt/_rels/presentation.xml.rels",
                          "ppt/_rels/slide.rels", "ppt/notes"});
  check(read_bytes(archive, "input", {.format = "pptx"}));
}
