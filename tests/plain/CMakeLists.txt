# These modules must build and link without Qt.
set(modules
    campaign_file content_files event_json entity_json field_json hero_json journey_files level_file limit_checks map_extras_json map_json
    pack_art pack_manifest piece_file preset_file project_files project_merge project_writing record_json run_files
    theme_file theme_plan theme_recipe_json json/json_reader json/json_syntax json/json_writer
    storage/deflate storage/file_set storage/free_paths storage/png storage/text_faults)
list(TRANSFORM modules REPLACE ".+" "${PROJECT_SOURCE_DIR}/model/formats/\\0.cpp")

add_executable(plain_core plain_core.cpp ${modules})
set_target_properties(plain_core PROPERTIES
    UNITY_BUILD ${MATTOCK_JOIN_SOURCES} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(plain_core PRIVATE mattock_generators
    nlohmann_json::nlohmann_json PkgConfig::libutf8proc PNG::PNG ZLIB::ZLIB)
target_compile_definitions(plain_core PRIVATE ZLIB_CONST MATTOCK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME plain_core_test COMMAND plain_core)
add_test(NAME plain_core_own_theme_test COMMAND plain_core ${PROJECT_SOURCE_DIR}/tests/fixtures/project)
set_tests_properties(plain_core_test plain_core_own_theme_test PROPERTIES LABELS model)
