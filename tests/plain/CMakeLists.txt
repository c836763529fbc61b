# It must build and link without Qt.
add_executable(plain_core plain_core.cpp)
set_target_properties(plain_core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(plain_core PRIVATE mattock_files mattock_generators)
target_compile_definitions(plain_core PRIVATE MATTOCK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME plain_core_test COMMAND plain_core)
add_test(NAME plain_core_own_theme_test COMMAND plain_core ${PROJECT_SOURCE_DIR}/tests/fixtures/project)
set_tests_properties(plain_core_test plain_core_own_theme_test PROPERTIES LABELS model)
