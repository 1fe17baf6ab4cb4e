find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
nanobind_add_module(zubda_python NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(zubda_python PRIVATE zubda_internal)
zubda_unify(zubda_python)
# nanobind's own sources are not written to our warnings.
target_compile_options(nanobind-static PRIVATE -w)
set(package ${CMAKE_CURRENT_BINARY_DIR}/zubda)
set_target_properties(zubda_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

if(SKBUILD)
  # The package's own copy of the program is for `python -m zubda`.
  install(TARGETS zubda_python zubda_cli DESTINATION zubda)
  install(TARGETS zubda_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
else()
  # With PYTHONPATH=build/python, the package runs from the checkout.
  file(MAKE_DIRECTORY ${package})
  file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/zubda zubda/*)
  foreach(entry IN LISTS entries)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/zubda/${entry} ${package}/${entry} SYMBOLIC)
  endforeach()
  file(CREATE_LINK ${PROJECT_BINARY_DIR}/zubda ${package}/zubda SYMBOLIC)
endif()
