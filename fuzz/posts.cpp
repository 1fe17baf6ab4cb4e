#include "table.hpp"

// The length chooses among the ways in which a table is asked for.
void zubda::fuzz::exercise(const std::string& bytes) {
  const char* name = bytes.size() % 2 == 0 ? "input" : "input.csv";
  const char* column = bytes.size() % 3 == 0 ? "data.text" : "";
  check(read_post_table_from_bytes(bytes, name, {.column = column}));
}
