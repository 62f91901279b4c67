# What the code in the linux, windows and macos folders is built with.

add_library(quarterdeck_system INTERFACE)
if(WIN32)
    target_compile_definitions(quarterdeck_system INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    target_link_libraries(quarterdeck_system INTERFACE dwmapi iphlpapi ntdll pdh wtsapi32)
elseif(APPLE)
    target_link_libraries(quarterdeck_system INTERFACE "-framework ApplicationServices" "-framework Carbon"
                                                       "-framework CoreAudio" "-framework IOKit")
    # Xcode 16 has std::stop_token only as an experiment, and -Wshadow=local is GCC's.
    target_compile_options(quarterdeck_system INTERFACE -fexperimental-library -Wno-unknown-warning-option)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    pkg_check_modules(Keyboard REQUIRED IMPORTED_TARGET xcb xcb-xkb xcb-xtest xkbcommon-x11)
    target_link_libraries(quarterdeck_system INTERFACE Qt6::DBus PkgConfig::Keyboard)
    pkg_check_modules(Pulse REQUIRED libpulse) # Its headers only: it is loaded on first use.
    target_include_directories(quarterdeck_system SYSTEM INTERFACE ${Pulse_INCLUDE_DIRS})
endif()
