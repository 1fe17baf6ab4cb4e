# Libraries that src/base/plugin.hpp loads at first use. The build needs their headers and their
# sonames, and links none of them. scripts/wheel.sh bundles those that plugins.txt lists.
set(plugin_sonames "")
file(WRITE ${PROJECT_BINARY_DIR}/plugins.txt "")

function(zubda_plugin library)
  find_library(ZUBDA_PLUGIN_${library} ${library} REQUIRED)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${ZUBDA_PLUGIN_${library}}
    OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "SONAME +([^\n]+)" _ "${headers}")
  set(soname ${CMAKE_MATCH_1})
  set(plugin_sonames "${plugin_sonames} ${soname}" PARENT_SCOPE)
  # A wheel uses the system's libcurl, which knows its certificates and gets its security updates,
  # and the system's GMime, since a process must not load a second GLib.
  if(NOT library MATCHES "^(curl|gmime)")
    file(APPEND ${PROJECT_BINARY_DIR}/plugins.txt "${soname}\n")
  endif()
endfunction()

zubda_plugin(crypto)
zubda_plugin(curl)
zubda_plugin(dnnl)
zubda_plugin(gmime-3.0)
zubda_plugin(qpdf)
zubda_plugin(zip)

pkg_check_modules(gmime REQUIRED gmime-3.0)
# Naming the compiler's own folder would put it before those of the C++ library.
list(REMOVE_ITEM gmime_INCLUDE_DIRS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
set_source_files_properties(src/read/mail/mime.cpp PROPERTIES
  INCLUDE_DIRECTORIES "${gmime_INCLUDE_DIRS}")

set_source_files_properties(src/base/plugin.cpp PROPERTIES
  COMPILE_DEFINITIONS "ZUBDA_PLUGINS=\"${plugin_sonames}\"")
