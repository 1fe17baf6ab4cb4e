// For weka.py: reads rows of numbers, the target last, from standard input. Prints the attributes
// that feature selection keeps, from 1, and then the model tree's prediction for each row.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <string>

#include "base/parse.hpp"
#include "learn/feature_selection.hpp"
#include "learn/model_tree.hpp"

int main() {
  zubda::Dataset data;
  for (std::string line; std::getline(std::cin, line);) {
    const auto cells = zubda::split(line, ",");
    data.attributes.resize(cells.size() - 1);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      auto& column = i < data.attributes.size() ? data.attributes[i] : data.target;
      column.push_back(zubda::parse_number(cells[i]).value_or(0));
    }
  }
  std::vector<std::size_t> selected = zubda::select_attributes(data).attributes;
  for (std::size_t& attribute : selected) ++attribute;
  std::cout << fmt::format("{}\n", fmt::join(selected, ","));
  const auto tree = zubda::ModelTree::fit(data);
  for (std::size_t row = 0; row < data.target.size(); ++row) {
    std::cout << fmt::format("{}\n", tree.predict(data.attributes, row));
  }
}
