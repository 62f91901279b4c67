# The parts of Qt that are loaded by name, for the systems where a package brings its own Qt.

# Sets `bundled_plugins` to the files that it installs, from the install prefix.
function(quarterdeck_bundle_qt platform tls plugins_folder translations_folder configuration_folder)
    # TLS is for phones and web requests. The image formats are for keys' pictures.
    set(plugins platforms/${platform} tls/${tls} sqldrivers/qsqlite
                imageformats/qgif imageformats/qico imageformats/qjpeg imageformats/qsvg imageformats/qwebp)
    if(APPLE)
        list(TRANSFORM plugins REPLACE "/" "/lib")
    endif()
    list(TRANSFORM plugins APPEND ${CMAKE_SHARED_LIBRARY_SUFFIX})
    foreach(plugin IN LISTS plugins)
        quarterdeck_install_from_qt(${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS} ${plugin} ${plugins_folder})
    endforeach()
    list(TRANSFORM plugins PREPEND ${plugins_folder}/ OUTPUT_VARIABLE bundled_plugins)

    # Qt's own words, such as those on a dialog's buttons, in each of our languages.
    set(translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
    if(CMAKE_CROSSCOMPILING)
        set(translations ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
    endif()
    file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
    list(TRANSFORM languages REPLACE "^quarterdeck_(.*)\\.ts$" "qtbase_\\1.qm")
    list(REMOVE_ITEM languages qtbase_en.qm)
    foreach(language IN LISTS languages)
        quarterdeck_install_from_qt(${translations} ${language} ${translations_folder})
    endforeach()

    # qt.conf counts from the program's folder, or from a bundle's Contents.
    string(REGEX REPLACE ".*/Contents/" "" plugins_folder ${plugins_folder})
    string(REGEX REPLACE ".*/Contents/" "" translations_folder ${translations_folder})
    file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPlugins = ${plugins_folder}\nTranslations = ${translations_folder}\n")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION ${configuration_folder})
    return(PROPAGATE bundled_plugins)
endfunction()

# Homebrew's files are links, which would be installed as links.
function(quarterdeck_install_from_qt source_folder file destination)
    file(REAL_PATH ${source_folder}/${file} source)
    cmake_path(GET file PARENT_PATH subfolder)
    install(FILES ${source} DESTINATION ${destination}/${subfolder})
endfunction()
