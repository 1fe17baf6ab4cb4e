#pragma once

#include <string>
#include <string_view>

namespace zubda {

/// With &eacute;, &#233; and the like resolved, once, as browsers resolve them in text.
std::string resolve_references(std::string_view text);

}  // namespace zubda
