cmake_minimum_required(VERSION 3.25)
project(gist LANGUAGES C CXX)

find_package(zubda REQUIRED)
add_executable(gist gist.cpp)
target_link_libraries(gist PRIVATE zubda::zubda)
