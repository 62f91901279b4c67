# The icon font and its names come from the Material Design Icons package, and are embedded here.
# They are data, so a cross-build takes the build machine's.
set(QUARTERDECK_ICON_PACKAGE /usr/share/fonts-materialdesignicons-webfont CACHE PATH
    "Material Design Icons 1.6.50: the folder of Debian's package, or of npm's mdi")
find_file(QUARTERDECK_ICON_FONT materialdesignicons-webfont.ttf REQUIRED
          HINTS ${QUARTERDECK_ICON_PACKAGE}/fonts NO_CMAKE_FIND_ROOT_PATH)
find_file(QUARTERDECK_ICON_CSS materialdesignicons.css REQUIRED
          HINTS ${QUARTERDECK_ICON_PACKAGE}/css NO_CMAKE_FIND_ROOT_PATH)

file(READ ${QUARTERDECK_ICON_CSS} css)
string(REGEX MATCHALL "\\.mdi-[a-z0-9-]+::?before {\n *content: \"\\\\[0-9A-F]+" rules "${css}")
list(TRANSFORM rules REPLACE "^\\.mdi-([a-z0-9-]+):[^\\\\]*\\\\" "\\1 ")
list(JOIN rules "\n" names)
set(icons ${CMAKE_CURRENT_BINARY_DIR}/icons)
file(CONFIGURE OUTPUT ${icons}/names.txt CONTENT "\n${names}\n")
configure_file(${QUARTERDECK_ICON_FONT} ${icons}/font.ttf COPYONLY)

# An object library, so that the linker keeps it although no code refers to it.
add_library(quarterdeck_resources OBJECT)
target_link_libraries(quarterdeck_resources PRIVATE Qt6::Core)
qt_add_resources(quarterdeck_resources icons PREFIX /icons BASE ${icons} OPTIONS --no-compress
                 FILES ${icons}/font.ttf ${icons}/names.txt)
qt_add_resources(quarterdeck_resources own PREFIX / OPTIONS --no-compress
                 FILES theme.qss icon-synonyms.txt icon/16.png icon/24.png icon/32.png icon/48.png icon/128.png)
file(GLOB device_page CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} device/*.html device/*.css device/*.js)
qt_add_resources(quarterdeck_resources device PREFIX / OPTIONS --no-compress FILES ${device_page})
qt_add_resources(quarterdeck_resources guide PREFIX / BASE ${PROJECT_SOURCE_DIR}/docs OPTIONS --no-compress
                 FILES ${PROJECT_SOURCE_DIR}/docs/guide.md)
