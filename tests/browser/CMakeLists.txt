add_test(NAME browser COMMAND python3 -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(browser PROPERTIES LABELS release ENVIRONMENT ZUBDA=$<TARGET_FILE:zubda_cli>)
