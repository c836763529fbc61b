file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(window_benchmarks ${sources})
set_target_properties(window_benchmarks PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD ${MATTOCK_JOIN_SOURCES} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(window_benchmarks PRIVATE mattock_benchmark_support mattock_window_support mattock_resources)
