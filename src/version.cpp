#include "zubda/summarize.hpp"

namespace zubda {

std::string_view version() { return ZUBDA_VERSION; }

}  // namespace zubda
