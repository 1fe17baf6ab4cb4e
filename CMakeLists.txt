cmake_minimum_required(VERSION 3.25)
project(zubda VERSION 0.1.0 DESCRIPTION "Extractive summaries in any language" LANGUAGES C CXX)

option(ZUBDA_TESTS "Build the tests" OFF)
option(ZUBDA_BENCH "Build the benchmarks" OFF)
option(ZUBDA_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(ZUBDA_PYTHON "Build the Python module" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wshadow)
# Fused multiply-adds round differently, and summaries must not depend on the processor. The other
# two change no value, and let loops be vectorised.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)

include(GNUInstallDirs)
include(cmake/QuickBuild.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Plugins.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(zubda STATIC ${library_sources})
add_library(zubda::zubda ALIAS zubda)
target_compile_features(zubda PUBLIC cxx_std_20)
target_include_directories(zubda
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE src)
target_link_libraries(zubda PRIVATE ${ZUBDA_LIBRARIES})
set_source_files_properties(src/version.cpp PROPERTIES
  COMPILE_DEFINITIONS ZUBDA_VERSION="${PROJECT_VERSION}")
zubda_precompile(zubda)
zubda_embed(zubda embedded_files data/*.txt data/*.css models/*.json)

# What the project's own fronts, tests and benchmarks link: the library with its private headers.
add_library(zubda_internal INTERFACE)
target_include_directories(zubda_internal INTERFACE src)
target_link_libraries(zubda_internal INTERFACE zubda ${ZUBDA_LIBRARIES})

add_subdirectory(cli)
add_subdirectory(server)
add_subdirectory(models/recipes)
if(ZUBDA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ZUBDA_BENCH)
  add_subdirectory(bench)
endif()
if(ZUBDA_FUZZ)
  add_subdirectory(fuzz)
endif()
if(ZUBDA_PYTHON)
  add_subdirectory(python)
endif()
if(NOT SKBUILD)
  include(cmake/Install.cmake)
endif()
