if(NOT ZUBDA_PYTHON)
  return()
endif()
find_package(Python REQUIRED COMPONENTS Interpreter)

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
  get_filename_component(name ${suite} NAME_WE)
  string(REPLACE test_ python_ name ${name})
  add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -m pytest -q ${suite}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS release
    ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endforeach()
