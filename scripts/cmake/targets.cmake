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
if(MATTOCK_HAS_MOLD)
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

# Includes are spelled from the top of the tree, so check that each layer reaches only the ones below it.
function(mattock_forbid_includes pattern)
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} offenders REGEX "^#include [\"<](${pattern})")
        if(offenders)
            message(FATAL_ERROR "${source} reaches above its layer: ${offenders}")
        endif()
    endforeach()
endfunction()

# Compiles neighbours in a folder together, since most of a file's time goes on headers that they share.
# Private names must therefore differ within a folder.
function(mattock_join_sources folder)
    file(GLOB sources ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set(count 0)
    foreach(source IN LISTS sources)
        math(EXPR batch "${count} / 10")
        math(EXPR count "${count} + 1")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group}_${batch})
    endforeach()
endfunction()

# mattock_library(NAME FOLDERS folder... [FORBID regex] [LINK target...] [PRECOMPILE header...])
# A static library of every source in the folders.
function(mattock_library name)
    cmake_parse_arguments(ARG "" "FORBID" "FOLDERS;LINK;PRECOMPILE" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARG_FOLDERS APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB files CONFIGURE_DEPENDS ${sources} ${headers})
    if(ARG_FORBID)
        mattock_forbid_includes("${ARG_FORBID}" ${files})
    endif()
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${MATTOCK_JOIN_SOURCES} UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARG_FOLDERS)
        mattock_join_sources(${folder})
    endforeach()
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC mattock_options ${ARG_LINK})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector> <fmt/format.h>
        ${ARG_PRECOMPILE})
endfunction()
