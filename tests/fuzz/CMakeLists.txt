mattock_library(mattock_fuzz_parsers
    FOLDERS parsers
    LINK mattock_exchange mattock_generators mattock_runtime
    PRECOMPILE <QImage>)
target_compile_definitions(mattock_fuzz_parsers PRIVATE MATTOCK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(parsers_test PRIVATE mattock_fuzz_parsers)

# Every build compiles it, but only Clang with the fuzz preset's flags can link it.
add_library(mattock_fuzzer OBJECT fuzzer.cpp)
target_link_libraries(mattock_fuzzer PUBLIC mattock_fuzz_parsers)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE mattock_fuzzer mattock_resources)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
