# Linux: one program on the system's own Qt, as a .deb and an .rpm.

set(documents ${CMAKE_INSTALL_DATADIR}/doc/quarterdeck)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)

install(TARGETS quarterdeck)
install(FILES linux/quarterdeck.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/quarterdeck.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icon/quarterdeck.svg DESTINATION ${icons}/scalable/apps)
foreach(side IN ITEMS 16 24 32 48 64 128 256)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icon/${side}.png
            DESTINATION ${icons}/${side}x${side}/apps RENAME quarterdeck.png)
endforeach()

string(TIMESTAMP today "%Y-%m-%d" UTC)
configure_file(linux/metainfo.xml.in ${application_id}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${application_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

set(program $<TARGET_FILE:quarterdeck>)
set(manual ${CMAKE_CURRENT_BINARY_DIR}/quarterdeck.1)
quarterdeck_install_script(linux/Manual.cmake program manual today PROJECT_VERSION CPACK_PACKAGE_DESCRIPTION)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The program is tied to the libraries of the system that built it, so the files are named after that.
cmake_host_system_information(RESULT system QUERY DISTRIB_ID DISTRIB_VERSION_ID)
list(JOIN system "" system)
set(CPACK_PACKAGE_FILE_NAME quarterdeck-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_GENERATOR DEB RPM)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# What is linked is worked out. The lists hold what is loaded or run by name. Qt's SVG image plugin
# left libqt6svg6 for a package of its own after Debian 12.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, libqt6sql6-sqlite, qt6-svg-plugins | libqt6svg6 (<< 6.5), libsecret-1-0, libpulse0, xdg-utils, libglib2.0-bin, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-image-formats-plugins, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | kwalletmanager, xdg-desktop-portal")
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/linux/DebianDocuments.cmake)

# Files and libraries rather than packages, whose names differ among the RPM systems.
set(CPACK_RPM_PACKAGE_REQUIRES "libsecret-1.so.0()(64bit), libpulse.so.0()(64bit), libQt6Svg.so.6()(64bit), /usr/bin/xdg-open, /usr/bin/gio, hicolor-icon-theme")
set(CPACK_RPM_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_RPM_PACKAGE_LICENSE LicenseRef-not-chosen)
set(CPACK_RPM_PACKAGE_GROUP Applications/Productivity)
set(CPACK_RPM_SPEC_MORE_DEFINE "%define _build_id_links none") # There is no debug package to link to.
set(CPACK_PACKAGE_RELOCATABLE OFF)
set(CPACK_RPM_CHANGELOG_FILE ${CMAKE_CURRENT_BINARY_DIR}/rpm-changelog)
string(TIMESTAMP day "%a %b %d %Y" UTC)
file(CONFIGURE OUTPUT rpm-changelog CONTENT "* ${day} ${CPACK_PACKAGE_CONTACT} - ${PROJECT_VERSION}-1\n- Version ${PROJECT_VERSION}.\n")
# Other packages own these folders.
set(shared_folders applications icons icons/hicolor man man/man1 metainfo mime mime/packages)
foreach(size IN ITEMS 16x16 24x24 32x32 48x48 64x64 128x128 256x256 scalable)
    list(APPEND shared_folders icons/hicolor/${size} icons/hicolor/${size}/apps)
endforeach()
list(TRANSFORM shared_folders PREPEND /usr/share/ OUTPUT_VARIABLE CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION)
