# `cmake --build --preset release --target translation_template` lists every visible string in
# translations/quarterdeck.ts of the build folder, for a translator to start from.
find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH)
if(LUPDATE)
    add_custom_target(translation_template
        COMMAND ${LUPDATE} -I . -locations none app host ui -ts ${CMAKE_CURRENT_BINARY_DIR}/quarterdeck.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
