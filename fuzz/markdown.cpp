#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  check(read_bytes(bytes, "input", {.format = "markdown"}));
}
