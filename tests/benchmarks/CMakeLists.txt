find_package(benchmark REQUIRED)

mattock_library(mattock_benchmark_support
    FOLDERS support
    LINK mattock_test_support benchmark::benchmark)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
set_target_properties(benchmarks PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD ${MATTOCK_JOIN_SOURCES})
target_link_libraries(benchmarks PRIVATE mattock_benchmark_support mattock_resources $<LINK_ONLY:mattock_shared>)
if(libtcod_FOUND)
    target_sources(benchmarks PRIVATE libtcod/libtcod_benchmark.cpp)
    target_compile_definitions(benchmarks PRIVATE MATTOCK_HAS_LIBTCOD)
    target_include_directories(benchmarks SYSTEM PRIVATE ${libtcod_INCLUDE_DIRS})
    target_link_libraries(benchmarks PRIVATE ${libtcod_LINK_LIBRARIES})
endif()

add_subdirectory(window)
