#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// A list of strings, or one string, or none.
std::vector<std::string> strings_of(const std::optional<Json>& json);

/// From `references` or `reference`, each a list or one string. Empty if the record has neither.
std::vector<std::string> record_references(Json record);

/// A corpus row, checked by check_example(). Its reference may also be under `summary`.
Example record_example(Json record);

/// Throws Error unless the example has text and a reference, or graded posts.
void check_example(const Example& example);

}  // namespace zubda
