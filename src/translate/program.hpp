#pragma once

#include "zubda/translate.hpp"

namespace zubda {

/// Runs `default_translator`.
Translator default_program_translator();

}  // namespace zubda
