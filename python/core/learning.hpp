#pragma once

#include "values.hpp"

namespace zubda::python {

/// Model, and the functions that train and evaluate on corpora.
void bind_learning(nb::module_& module);

}  // namespace zubda::python
