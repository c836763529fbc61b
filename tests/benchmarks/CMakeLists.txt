find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(benchmarks PRIVATE
    mattock_test_support mattock_render mattock_resources benchmark::benchmark_main)
