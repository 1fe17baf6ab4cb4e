# zubda_embed(TARGET FUNCTION GLOB...) compiles the text files that match into TARGET, as
# `std::span<const zubda::EmbeddedFile> zubda::FUNCTION()`. Paths are relative to the caller's folder.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(zubda_embed target function)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DFUNCTION=${function} -DOUTPUT=${output}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"\n"
  "using namespace std::string_view_literals;\n"
  "namespace zubda {\nstd::span<const EmbeddedFile> ${FUNCTION}() {\n"
  "static constexpr EmbeddedFile files[] = {\n")
foreach(path IN LISTS FILES)
  file(READ ${path} content)
  file(APPEND ${OUTPUT} "{\"${path}\"sv, R\"embedded(${content})embedded\"sv},\n")
endforeach()
file(APPEND ${OUTPUT} "};\nreturn files;\n}\n}\n")
