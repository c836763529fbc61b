# The libraries, the header, and what find_package and pkg-config need. The folder can be moved afterwards.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mattock)
install(TARGETS mattock_shared mattock_static EXPORT mattock COMPONENT runtime
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${header} TYPE INCLUDE COMPONENT runtime)
install(EXPORT mattock NAMESPACE mattock:: FILE mattock-config.cmake DESTINATION ${package_folder} COMPONENT runtime)
write_basic_package_version_file(mattock-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mattock-config-version.cmake DESTINATION ${package_folder} COMPONENT runtime)

file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM standard_libraries PREPEND -l OUTPUT_VARIABLE static_flags)
list(JOIN static_flags " " static_flags)
configure_file(mattock.pc.in mattock.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mattock.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT runtime)
