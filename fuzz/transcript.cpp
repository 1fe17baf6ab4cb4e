#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  // By its name, or by its first lines.
  check(read_bytes(bytes, bytes.size() % 4 == 0 ? "input.txt" : "input.vtt"));
}
