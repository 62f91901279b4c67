find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(${PROJECT_SOURCE_DIR}/docs/example-plugin example-plugin)

if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # Unoptimised, a folder has more sections than an ordinary object file can.
endif()

# What the suites are told of the build. To Wine, this machine's files are on drive Z.
if(CMAKE_CROSSCOMPILING)
    set(drive Z:)
else()
    set(lupdate ${LUPDATE})
endif()
set(program $<TARGET_FILE:$<IF:$<BOOL:${WIN32}>,quarterdeck_console,quarterdeck>>)

add_executable(managed-plugin)
quarterdeck_sources(managed-plugin managed-plugin)
target_link_libraries(managed-plugin PRIVATE Qt6::Network Qt6::WebSockets $<$<BOOL:${WIN32}>:ntdll>)

add_library(quarterdeck_test_support STATIC)
quarterdeck_sources(quarterdeck_test_support support)
target_link_libraries(quarterdeck_test_support PUBLIC quarterdeck_host
                                               PRIVATE OpenSSL::Crypto PkgConfig::Zip Qt6Keychain::Qt6Keychain)
target_compile_definitions(quarterdeck_test_support
    PUBLIC QUARTERDECK_PROGRAM="${drive}${program}"
    PRIVATE MANAGED_PLUGIN_PROGRAM="${drive}$<TARGET_FILE:managed-plugin>")

add_executable(quarterdeck_tests)
quarterdeck_sources(quarterdeck_tests runner host ui app)
quarterdeck_precompile(quarterdeck_tests <QTest>)
target_link_libraries(quarterdeck_tests PRIVATE quarterdeck_test_support quarterdeck_wiring quarterdeck_resources
                                                quarterdeck_translations Qt6::Test)
target_compile_definitions(quarterdeck_tests PRIVATE
    EXAMPLE_PLUGIN_PROGRAM="${drive}$<TARGET_FILE:example-plugin>" QUARTERDECK_SOURCE="${drive}${PROJECT_SOURCE_DIR}"
    LUPDATE_PROGRAM="${lupdate}")
target_compile_options(quarterdeck_tests PRIVATE -O0) # They wait on sockets; compiling them is the cost.
add_dependencies(quarterdeck_tests quarterdeck example-plugin managed-plugin)

if(WIN32)
    add_executable(witness)
    quarterdeck_sources(witness witness)
    target_link_libraries(witness PRIVATE Qt6::Core)
    target_compile_definitions(quarterdeck_tests PRIVATE WITNESS_PROGRAM="${drive}$<TARGET_FILE:witness>")
    add_dependencies(quarterdeck_tests witness)
endif()

# On Linux each suite with windows gets a display of its own. Under Wine they share that of with-wine.sh.
if(LINUX)
    set(with_display ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display.sh)
endif()

# Each file named *Test.cpp is a suite. Those outside host/ get real windows.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} host/*Test.cpp ui/*Test.cpp app/*Test.cpp)
list(FILTER suites EXCLUDE REGEX ${foreign_folders})
foreach(file IN LISTS suites)
    cmake_path(GET file STEM suite)
    set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:quarterdeck_tests> ${suite})
    if(suite STREQUAL RealObsTest) # It runs only with `ctest -C obs`.
        add_test(NAME ${suite} CONFIGURATIONS obs
                 COMMAND ${with_display} ${CMAKE_CURRENT_SOURCE_DIR}/support/offline.sh ${command})
        set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK display LABELS obs)
    elseif(NOT file MATCHES "^host/")
        add_test(NAME ${suite} COMMAND ${with_display} ${command})
        set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK display)
    else()
        add_test(NAME ${suite} COMMAND ${command})
        if(LINUX) # Elsewhere this platform has no fonts.
            set_tests_properties(${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        endif()
    endif()
endforeach()

# These answer prompts with xdotool, which also reaches Wine's windows.
if(CMAKE_HOST_LINUX)
    foreach(peer IN ITEMS story clients conformance)
        add_test(NAME Interop.${peer} COMMAND ${with_display} node --test ${CMAKE_CURRENT_SOURCE_DIR}/interop/${peer}.test.mjs)
        set_tests_properties(Interop.${peer} PROPERTIES RESOURCE_LOCK display
            ENVIRONMENT "QUARTERDECK_BUILD=${PROJECT_BINARY_DIR};QUARTERDECK_WINE=${CMAKE_CROSSCOMPILING_EMULATOR}")
    endforeach()
    set_tests_properties(Interop.conformance PROPERTIES SKIP_REGULAR_EXPRESSION "needs Node 22")
endif()

if(LINUX)
    add_test(NAME Interop.device-page COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/interop/device-page.test.mjs)
    set_tests_properties(Interop.device-page PROPERTIES SKIP_REGULAR_EXPRESSION "needs Chromium" RESOURCE_LOCK display
        ENVIRONMENT "QUARTERDECK_BUILD=${PROJECT_BINARY_DIR};PULSE_SERVER=unix:/dev/null")
    foreach(part IN ITEMS sizes peers) # They run only with `ctest -C limits`.
        add_test(NAME Limits.${part} CONFIGURATIONS limits
                 COMMAND ${with_display} node --test ${CMAKE_CURRENT_SOURCE_DIR}/interop/limits/${part}.test.mjs)
        set_tests_properties(Limits.${part} PROPERTIES RESOURCE_LOCK display LABELS limits TIMEOUT 1200
            ENVIRONMENT QUARTERDECK_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
    add_subdirectory(benchmarks)

    # Too long for ctest: packaging/build.sh has a command for each of its suites.
    add_executable(endurance)
    quarterdeck_sources(endurance endurance)
    target_link_libraries(endurance PRIVATE quarterdeck_test_support)
    target_compile_options(endurance PRIVATE -O1)
    add_dependencies(endurance quarterdeck managed-plugin)
    add_subdirectory(fuzz)
endif()
