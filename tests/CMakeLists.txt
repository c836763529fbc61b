find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

mattock_library(mattock_test_support
    FOLDERS support
    LINK mattock_exchange mattock_generators Qt6::Test
    PRECOMPILE <QTest>)
target_compile_definitions(mattock_test_support PUBLIC MATTOCK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# mattock_tests(GROUP FOLDERS folder... [LINK target...] [PRECOMPILE header...])
# Each *_test.cpp in the folders is a Qt Test program of its own; the group shares one precompiled header.
function(mattock_tests group)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LINK;PRECOMPILE" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND "/*_test.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    set(moc_folder ${CMAKE_CURRENT_BINARY_DIR}/tests_autogen/include)
    set(first "")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        # AUTOMOC would compile an empty file for each program besides.
        qt_generate_moc(${source} ${moc_folder}/${name}.moc)
        add_executable(${name} ${source} ${moc_folder}/${name}.moc)
        target_include_directories(${name} PRIVATE ${moc_folder})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        target_link_libraries(${name} PRIVATE mattock_test_support mattock_resources ${ARG_LINK})
        # Optimising a test's own code takes longer than it saves; the libraries under it are optimised.
        target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
        if(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            target_precompile_headers(${name} PRIVATE <QTest> <fmt/core.h>
                ${PROJECT_SOURCE_DIR}/generators/core/draft.h ${PROJECT_SOURCE_DIR}/model/project/patch.h ${ARG_PRECOMPILE})
            set(first ${name})
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${group} TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;MATTOCK_PROGRAM=$<TARGET_FILE:mattock>")
    endforeach()
endfunction()

mattock_tests(model FOLDERS model model/exchange model/files model/game generators app/cli fuzz runtime LINK rapidcheck)
# These run their jobs on the pool that the program uses.
target_link_libraries(pack_test PRIVATE mattock_render)
target_link_libraries(sweep_test PRIVATE mattock_render)
# libtcod is an independent reader of REXPaint files.
pkg_check_modules(libtcod QUIET libtcod)
if(libtcod_FOUND AND TARGET other_tools_test)
    # Its other flags would spoil the precompiled header that the group shares.
    target_link_libraries(other_tools_test PRIVATE ${libtcod_LINK_LIBRARIES})
    set_source_files_properties(app/cli/other_tools_test.cpp PROPERTIES
        COMPILE_DEFINITIONS MATTOCK_HAS_LIBTCOD INCLUDE_DIRECTORIES "${libtcod_INCLUDE_DIRS}")
endif()
mattock_tests(render FOLDERS widgets/render LINK mattock_render)

mattock_library(mattock_window_support
    FOLDERS support/window
    LINK mattock_window Qt6::Test)
mattock_tests(window FOLDERS app/window LINK mattock_window_support PRECOMPILE ${MATTOCK_WIDGET_HEADERS})
add_subdirectory(fuzz)
add_subdirectory(runtime)
include(sanitizers/sanitizers.cmake)
# The program takes the name that its build folder would have had.
add_subdirectory(benchmarks benchmarks_build)
add_subdirectory(docs)
add_test(NAME folder_order_test COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/folder_order
    -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/folder_order_test.cmake)
