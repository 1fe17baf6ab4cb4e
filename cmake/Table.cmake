# zubda_table(TARGET KIND SOURCES NAME...) writes KIND_table.inc, with ROW(NAME_KIND) for each NAME
# that has a NAME.cpp among the sources.
function(zubda_table target kind sources)
  set(rows "")
  foreach(name IN LISTS ARGN)
    if(sources MATCHES "/${kind}s/([a-z]+/)?${name}\\.cpp")
      string(APPEND rows "ROW(${name}_${kind})\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/tables/${kind}_table.inc CONTENT "${rows}")
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/tables)
endfunction()
