find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)

file(GLOB server_sources CONFIGURE_DEPENDS *.cpp)
add_library(zubda_server STATIC ${server_sources})
target_include_directories(zubda_server PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(zubda_server PRIVATE zubda_internal Boost::headers Threads::Threads)
zubda_embed(zubda_server server_files page/* openapi.json ../examples/*.txt ../examples/*.md)
target_link_libraries(zubda_cli PRIVATE zubda_server)
