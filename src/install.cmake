# What `cmake --install` and CPack deliver. Nothing in it names its prefix, so it can be moved.

install(TARGETS duskhorn)
install(DIRECTORY levels assets DESTINATION ${CMAKE_INSTALL_DATADIR}/duskhorn PATTERN generator EXCLUDE)
install(FILES src/app/duskhorn.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/title/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps
    RENAME duskhorn.png)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# Two sets of targets, so that the view math can be had where SFML cannot.
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/duskhorn)
install(TARGETS duskhorn_view EXPORT duskhorn-view)
install(TARGETS duskhorn_base duskhorn_json duskhorn_level duskhorn_overdraw duskhorn_scene duskhorn_parallax
    EXPORT duskhorn-parallax)
install(EXPORT duskhorn-view NAMESPACE duskhorn:: DESTINATION ${config_dir})
install(EXPORT duskhorn-parallax NAMESPACE duskhorn:: DESTINATION ${config_dir})
install(DIRECTORY src/view DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/duskhorn FILES_MATCHING PATTERN *.hpp)
install(FILES src/parallax/scenery.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/duskhorn/parallax)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(duskhorn-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES src/duskhorn-config.cmake src/find-library.cmake ${PROJECT_BINARY_DIR}/duskhorn-config-version.cmake
    DESTINATION ${config_dir})

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Duskhorn project")
set(CPACK_PACKAGE_DESCRIPTION "A game in the style of Shadow of the Beast, whose levels are JSON, with tools to
check and import them, and static libraries that draw them in other programs.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps knows only Debian's own libstdc++, which may be older than the compiler's.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-unifont, libstdc++6 (>= 16)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libsfml-dev, libfmt-dev, libstb-dev, libgif-dev, libexif-dev, libgl-dev")
include(CPack)
