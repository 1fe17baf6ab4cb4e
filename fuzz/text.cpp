#include <array>

#include "target.hpp"
#include "zubda/read.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  constexpr std::array encodings{"", "", "windows-1256", "utf-16le", "gb18030", "iso-2022-jp"};
  check(read_bytes(bytes, "input",
                   {.format = "text", .encoding = encodings[bytes.size() % encodings.size()]}));
}
