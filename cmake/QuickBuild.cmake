# Parsing the standard library again for every file is half of a build's time.
function(zubda_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <numeric>
    <optional> <ranges> <set> <span> <string> <vector>
    <absl/container/flat_hash_map.h> <absl/container/flat_hash_set.h> <fmt/format.h> ${ARGN})
endfunction()

find_program(ZUBDA_CCACHE ccache)
if(ZUBDA_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # ccache's manual asks for this sloppiness where headers are precompiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    ${ZUBDA_CCACHE})
endif()
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
