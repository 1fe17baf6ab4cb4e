# Parsing the standard library again for every file is half of a build's time.
function(zubda_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <numeric>
    <optional> <ranges> <set> <span> <string> <vector>
    <absl/container/flat_hash_map.h> <absl/container/flat_hash_set.h> <fmt/format.h> ${ARGN})
endfunction()

# Compiles each folder's files as one, since they instantiate the same templates. Their file-local
# names must then differ, but for the folders that are passed as arguments. Clang's analyzer looks
# into the included files only of a source that has "UnifiedSource" in its name.
function(zubda_unify target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # clang-tidy looks for its settings above the joined file.
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/.clang-tidy)
    configure_file(.clang-tidy .clang-tidy COPYONLY)
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET path PARENT_PATH folder)
    if(NOT folder IN_LIST ARGN)
      string(MAKE_C_IDENTIFIER UnifiedSource_${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

find_program(ZUBDA_CCACHE ccache)
if(ZUBDA_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # ccache's manual asks for this sloppiness where headers are precompiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    ${ZUBDA_CCACHE})
endif()
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
