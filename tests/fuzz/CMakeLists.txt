# Every build compiles the targets, so that they keep up with the host. Only the fuzz preset links them.
add_library(quarterdeck_fuzz_targets OBJECT)
quarterdeck_sources(quarterdeck_fuzz_targets .)
target_link_libraries(quarterdeck_fuzz_targets PUBLIC quarterdeck_host)

if(QUARTERDECK_FUZZER)
    target_compile_options(quarterdeck_fuzz_targets PRIVATE -fno-sanitize=fuzzer-no-link) # Their edges are not the host's.
    add_executable(quarterdeck-fuzz)
    target_link_libraries(quarterdeck-fuzz PRIVATE quarterdeck_fuzz_targets quarterdeck_resources)
    target_link_options(quarterdeck-fuzz PRIVATE -fsanitize=fuzzer)
else()
    target_compile_options(quarterdeck_fuzz_targets PRIVATE -O0)
endif()
