# These download the default model, once, into the user's cache.
file(GLOB sources CONFIGURE_DEPENDS default_model/*_test.cpp)
add_executable(test_default_model ${sources})
target_link_libraries(test_default_model PRIVATE test_support)
target_precompile_headers(test_default_model REUSE_FROM test_support)
add_dependencies(test_default_model zubda_cli)
add_test(NAME default_model COMMAND test_default_model --gtest_brief=1)
set_tests_properties(default_model PROPERTIES LABELS download)

# oneDNN's kernels for processors without VNNI or AVX-512 must give the same vectors.
foreach(instructions AVX2 SSE41)
  add_test(NAME meaning_${instructions}
    COMMAND test_meaning --gtest_brief=1 --gtest_filter=Embedder.Matches*)
  set_tests_properties(meaning_${instructions} PROPERTIES
    ENVIRONMENT DNNL_MAX_CPU_ISA=${instructions})
endforeach()

add_test(NAME meaning_program
  COMMAND python3 -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(meaning_program PROPERTIES
  LABELS python ENVIRONMENT ZUBDA=$<TARGET_FILE:zubda_cli>)
