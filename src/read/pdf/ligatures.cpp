#include "read/pdf/ligatures.hpp"

#include <algorithm>

#include "base/parse.hpp"

namespace zubda {

bool reverse_ligature(std::string& stream, std::size_t start) {
  constexpr std::size_t unit = 4;
  if (ascii_lower(stream.substr(start, unit)) == "feff") start += unit;
  std::size_t end = start;
  // The units 0500 to 07FF.
  while (end + unit < stream.size() && stream[end] == '0' && stream[end + 1] >= '5' &&
         stream[end + 1] <= '7') {
    end += unit;
  }
  if (end - start < 2 * unit || stream[end] != '>') return false;
  for (char *first = &stream[start], *last = &stream[end - unit]; first < last;
       first += unit, last -= unit) {
    std::swap_ranges(first, first + unit, last);
  }
  return true;
}

bool reverse_ligatures(std::string& character_map) {
  bool changed = false;
  for (std::size_t at = 0; (at = character_map.find('<', at)) != std::string::npos;)
    changed |= reverse_ligature(character_map, ++at);
  return changed;
}

}  // namespace zubda
