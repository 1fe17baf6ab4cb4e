find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC zubda_internal GTest::gmock GTest::gtest_main rapidcheck)
# Unoptimised tests compile three times as fast, and the work that they time is in the library.
target_compile_options(test_support PUBLIC -O0)
set_source_files_properties(support/program.cpp PROPERTIES COMPILE_DEFINITIONS
  "ZUBDA_PROGRAM=\"$<TARGET_FILE:zubda_cli>\";ZUBDA_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

# Each folder's *_test.cpp files make one program, test_FOLDER.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE test_support)
    add_dependencies(test_${folder} zubda_cli)
    add_test(NAME ${folder} COMMAND test_${folder} --gtest_brief=1)
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  endif()
endforeach()
