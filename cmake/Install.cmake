include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/zubda)

install(TARGETS zubda EXPORT zubdaTargets)
install(TARGETS zubda_cli)
install(DIRECTORY include/zubda TYPE INCLUDE)
install(EXPORT zubdaTargets NAMESPACE zubda:: DESTINATION ${package_folder})
write_basic_package_version_file(zubdaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/zubdaConfig.cmake cmake/Dependencies.cmake
              ${PROJECT_BINARY_DIR}/zubdaConfigVersion.cmake
        DESTINATION ${package_folder})
