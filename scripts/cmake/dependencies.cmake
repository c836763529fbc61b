# The runtime takes other libraries only as headers, so that it builds for any system and links nothing of theirs.
# A cross build names a folder that holds just these with -DCMAKE_INCLUDE_PATH.
add_library(mattock_headers INTERFACE)
foreach(header boost/graph/adjacency_list.hpp fmt/format.h nlohmann/json.hpp stb_image.h)
    string(REGEX MATCH "^[a-z]+" library ${header})
    find_path(MATTOCK_${library}_FOLDER ${header} PATH_SUFFIXES stb REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
    target_include_directories(mattock_headers SYSTEM INTERFACE ${MATTOCK_${library}_FOLDER})
endforeach()
target_compile_definitions(mattock_headers INTERFACE FMT_HEADER_ONLY)

if(NOT MATTOCK_EDITOR)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui Svg Widgets)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
# Debian's CMake files for libzip demand its command-line tools as well.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(libutf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(sdl2 REQUIRED sdl2)
