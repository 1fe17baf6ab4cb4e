#pragma once

#include "values.hpp"

namespace zubda::python {

/// The functions that summarize texts and posts.
void bind_summarizing(nb::module_& module);

}  // namespace zubda::python
