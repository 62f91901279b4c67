cmake_minimum_required(VERSION 3.25)
project(Quarterdeck VERSION 0.1.0 DESCRIPTION "Macro deck for the desktop" LANGUAGES CXX)

option(QUARTERDECK_TESTS "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
include(packaging/cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui HttpServer Network Sql WebSockets Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(QrCode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
include(packaging/cmake/System.cmake)

add_subdirectory(host)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(packaging)

if(QUARTERDECK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
