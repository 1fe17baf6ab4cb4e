find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
# One precompiled header serves a library and the programs only if their flags are the same.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC zubda_internal GTest::gmock GTest::gtest_main rapidcheck
  ${ZUBDA_PLUGIN_zip})
# Unoptimised tests compile three times as fast, and their work is done in the library.
target_compile_options(test_support PUBLIC -O0)
zubda_precompile(test_support <gmock/gmock.h> <rapidcheck.h> <rapidcheck/gtest.h>)
set_source_files_properties(support/program.cpp PROPERTIES COMPILE_DEFINITIONS
  "ZUBDA_PROGRAM=\"$<TARGET_FILE:zubda_cli>\";ZUBDA_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

# Each folder's *_test.cpp files make one program, test_FOLDER.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support)
    target_precompile_headers(test_${folder} REUSE_FROM test_support)
    zubda_unify(test_${folder})
    add_dependencies(test_${folder} zubda_cli)
    add_test(NAME ${folder} COMMAND test_${folder} --gtest_brief=1)
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=60")
  endif()
  # Suites in other languages register themselves.
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()

# Recognition takes seconds a page, which is too long for the quick tests.
set_tests_properties(ocr PROPERTIES LABELS slow)

# Two types of one name link without complaint and then corrupt memory. Here they fail to compile.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ../include/*.hpp ../src/*.hpp)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(all_headers PRIVATE zubda_internal)

# Installs the library, and builds and runs another project against it.
set(scratch ${CMAKE_CURRENT_BINARY_DIR}/installed)
add_test(NAME install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${scratch})
add_test(NAME find_package COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR}/examples/cpp ${scratch}/gist --build-generator Ninja
  --build-options -DCMAKE_PREFIX_PATH=${scratch}
  --test-command gist ${PROJECT_SOURCE_DIR}/examples/arabic.txt)
set_tests_properties(install PROPERTIES FIXTURES_SETUP installed LABELS release)
set_tests_properties(find_package PROPERTIES FIXTURES_REQUIRED installed LABELS release)
