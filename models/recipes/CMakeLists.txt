# Programs that fit the built-in models which no method owns. Their recipes build them.
foreach(program fit_meaning fit_questions)
  add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
  target_link_libraries(${program} PRIVATE zubda_internal)
endforeach()
