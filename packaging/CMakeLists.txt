# What `cmake --install` puts where, and how CPack makes a Debian package of it.

# The starter project, icons and schemas are inside the program, so it needs no other file and can be moved.
set_target_properties(mattock PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS mattock)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

if(UNIX)
    configure_file(mattock.1.in mattock.1 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mattock.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
    install(FILES mattock.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES mattock.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/mattock.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME mattock)
# dpkg wants the field. Whoever hands the package out can fill it in: cpack -D CPACK_PACKAGE_CONTACT=…
set(CPACK_PACKAGE_CONTACT "Not stated")
set(CPACK_PACKAGE_DESCRIPTION
    "Paint a piece, see it at once inside generated levels, light it, play it, and
export a level pack for a game. The same program has a window, and commands
that need no display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# DejaVu has the arrows and ticks that the window writes. SDL is loaded at the first sound, unseen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core libsdl2-2.0-0)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, qt6-wayland, shared-mime-info")

# Qt loads these as it runs, so dpkg-shlibdeps cannot see them: the X11 platform, and SVG for the icons.
set(CPACK_MATTOCK_PLUGINS platforms/libqxcb.so iconengines/libqsvgicon.so imageformats/libqsvg.so)
list(TRANSFORM CPACK_MATTOCK_PLUGINS PREPEND ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/plugin_dependencies.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/compress_manual.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
