add_test(NAME server COMMAND python3 -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(server PROPERTIES LABELS python ENVIRONMENT ZUBDA=$<TARGET_FILE:zubda_cli>)
