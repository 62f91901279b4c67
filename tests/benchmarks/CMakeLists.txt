add_executable(empty-window)
quarterdeck_sources(empty-window empty-window)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

add_executable(benchmark-probe)
quarterdeck_sources(benchmark-probe probe)
find_package(OpenSSL 3 REQUIRED COMPONENTS SSL)
target_link_libraries(benchmark-probe PRIVATE OpenSSL::SSL quarterdeck_test_support quarterdeck_wiring quarterdeck_resources Qt6::Sql
                                              ${Pulse_LINK_LIBRARIES})
