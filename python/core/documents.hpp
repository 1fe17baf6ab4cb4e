#pragma once

#include <filesystem>
#include <variant>
#include <vector>

#include "request/content.hpp"
#include "values.hpp"

namespace zubda::python {

/// What there is to summarize, taken from Python so that its files can be read without the GIL.
class Source {
 public:
  /// From a text, a path, a Document, a mapping with "text" and "title", or a collection of them.
  explicit Source(nb::handle value);

  Content read(const Request& request) &&;

 private:
  void add(nb::handle value);

  std::vector<std::variant<Document, std::filesystem::path>> parts_;
};

/// Document, and read().
void bind_documents(nb::module_& module);

}  // namespace zubda::python
