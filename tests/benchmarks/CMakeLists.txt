find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(benchmarks PRIVATE
    mattock_test_support mattock_render mattock_resources benchmark::benchmark_main)

add_executable(window_benchmarks window/window_benchmark.cpp)
set_target_properties(window_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(window_benchmarks PRIVATE
    mattock_test_support mattock_window_support mattock_resources benchmark::benchmark)
