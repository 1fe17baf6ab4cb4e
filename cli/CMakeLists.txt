find_package(CLI11 REQUIRED)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS *.cpp)
add_executable(zubda_cli ${cli_sources})
set_target_properties(zubda_cli PROPERTIES OUTPUT_NAME zubda)
target_include_directories(zubda_cli PRIVATE .)
target_link_libraries(zubda_cli PRIVATE zubda_internal CLI11::CLI11)
zubda_precompile(zubda_cli)
zubda_unify(zubda_cli cli/commands)
