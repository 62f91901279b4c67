# The icon font and its names come from the Material Design Icons package, and are embedded here.
find_file(QUARTERDECK_ICON_FONT materialdesignicons-webfont.ttf REQUIRED
          PATHS /usr/share/fonts/truetype/materialdesignicons-webfont)
find_file(QUARTERDECK_ICON_CSS materialdesignicons.css REQUIRED
          PATHS /usr/share/fonts-materialdesignicons-webfont/css)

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
qt_add_resources(quarterdeck_resources own PREFIX / OPTIONS --no-compress FILES theme.qss icon-synonyms.txt)
qt_add_resources(quarterdeck_resources guide PREFIX / BASE ${PROJECT_SOURCE_DIR}/docs OPTIONS --no-compress
                 FILES ${PROJECT_SOURCE_DIR}/docs/guide.md)
