# Programs that fit the built-in models which no method owns. Their recipes build them.
add_executable(fit_questions EXCLUDE_FROM_ALL fit_questions.cpp)
target_link_libraries(fit_questions PRIVATE zubda_internal)
