# What every Mattock target has in common.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

add_library(mattock_options INTERFACE)
target_compile_definitions(mattock_options INTERFACE QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII)
if(MSVC)
    target_compile_options(mattock_options INTERFACE /W4 /utf-8)
else()
    # Designated initialisers leave out the fields that keep their defaults, on purpose.
    target_compile_options(mattock_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast
        -Wno-missing-field-initializers)
endif()
# A change to the model links some thirty test programs again.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold MATTOCK_HAS_MOLD)
if(MATTOCK_HAS_MOLD AND NOT CMAKE_CROSSCOMPILING)
    target_link_options(mattock_options INTERFACE -fuse-ld=mold)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these inside std::string and std::variant where there is no fault (its bugs 105329, 80635).
    target_compile_options(mattock_options INTERFACE -Wno-restrict -Wno-maybe-uninitialized)
endif()

set(MATTOCK_WIDGET_HEADERS
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDockWidget> <QFormLayout> <QFutureWatcher> <QKeyEvent>
    <QLabel> <QLineEdit> <QListWidget> <QMenu> <QPainter> <QPushButton> <QSpinBox> <QTimer> <QToolBar> <QToolButton>
    <QUndoStack> <QtConcurrentRun>)

# For the inner loops of generating and drawing, which GCC unrolls and vectorises only at this level.
function(mattock_optimise_hard name)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-O3>)
    endif()
endfunction()

# Configuring has checked the folders' order. An edit does not configure again, so each build checks it too.
set(folder_check ${PROJECT_SOURCE_DIR}/scripts/cmake/folder_order.cmake)
add_custom_command(OUTPUT folder_order.stamp
    COMMAND ${CMAKE_COMMAND} -P ${folder_check}
    COMMAND ${CMAKE_COMMAND} -E touch folder_order.stamp
    DEPENDS ${MATTOCK_SOURCES}
    COMMENT "Checking the order of the folders"
    VERBATIM)
add_custom_target(folder_order DEPENDS folder_order.stamp)

# Compiles neighbours together, since most of a file's time goes on headers that they share. Private names must
# therefore differ within a folder of the second level, such as model/game, and all its subfolders.
function(mattock_join_sources)
    list(FILTER ARGN INCLUDE REGEX "[.]cpp$")
    list(SORT ARGN)
    foreach(source IN LISTS ARGN)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
        string(REGEX MATCH "^[^/]+/([^/]+/)?" group ${path})
        string(MAKE_C_IDENTIFIER ${group} group)
        list(LENGTH joined_${group} count)
        list(APPEND joined_${group} ${source})
        math(EXPR batch "${count} / 10")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group}${batch})
    endforeach()
endfunction()

# mattock_library(NAME [OBJECT] [FOLDERS folder...] [LINK target...] [PRECOMPILE header...])
# A static library of every source in its rows of folders.cmake or, for the tests' libraries, in FOLDERS.
function(mattock_library name)
    cmake_parse_arguments(ARG "OBJECT" "" "FOLDERS;LINK;PRECOMPILE" ${ARGN})
    set(folders ${${name}_FOLDERS} ${ARG_FOLDERS})
    list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM folders APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB files CONFIGURE_DEPENDS ${sources} ${headers})
    if(ARG_OBJECT)
        add_library(${name} OBJECT ${files})
    else()
        add_library(${name} STATIC ${files})
    endif()
    add_dependencies(${name} folder_order)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${MATTOCK_JOIN_SOURCES} UNITY_BUILD_MODE GROUP)
    mattock_join_sources(${files})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC mattock_options ${ARG_LINK})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector> <fmt/format.h>
        ${ARG_PRECOMPILE})
endfunction()

function(mattock_fit_for_runtime name)
    target_link_libraries(${name} PRIVATE mattock_headers)
    set_target_properties(${name} PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    if(NOT MSVC)
        # A fused multiply and add rounds differently, so a seed's level could depend on the processor.
        target_compile_options(${name} PRIVATE -ffunction-sections -fdata-sections -ffp-contract=off)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # Unique symbols cannot be made private, and keep a library from being unloaded. The rest saves space.
        target_compile_options(${name} PRIVATE -fno-gnu-unique
            -fno-align-functions -fno-align-jumps -fno-ipa-cp-clone -fno-reorder-blocks-and-partition)
    endif()
endfunction()

function(mattock_optimise_for_size name)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-Os>)
    endif()
endfunction()

# mattock_core_library(NAME [LINK target...] [SMALL folder...])
# A library that is also a part of the runtime, which exports none of its names and leaves out what nothing calls.
# The SMALL folders have much code and no inner loops, and so are compiled for size.
function(mattock_core_library name)
    cmake_parse_arguments(ARG "" "" "LINK;SMALL" ${ARGN})
    list(TRANSFORM ARG_SMALL PREPEND ${PROJECT_SOURCE_DIR}/)
    list(REMOVE_ITEM ${name}_FOLDERS ${ARG_SMALL})
    mattock_library(${name} LINK ${ARG_LINK})
    mattock_fit_for_runtime(${name})
    if(ARG_SMALL)
        mattock_library(${name}_small OBJECT FOLDERS ${ARG_SMALL})
        mattock_fit_for_runtime(${name}_small)
        mattock_optimise_for_size(${name}_small)
        target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_small>)
    endif()
endfunction()
