# libmattock, shared and static. Both show only the functions of mattock.h.

mattock_core_library(mattock_runtime
    LINK mattock_files mattock_generators)
mattock_optimise_for_size(mattock_runtime)
target_compile_definitions(mattock_runtime PRIVATE MATTOCK_VERSION="${PROJECT_VERSION}")
set_target_properties(mattock_runtime PROPERTIES CXX_VISIBILITY_PRESET default)

# Every linker's list of exports is read off the header, which thus needs no macros and suits any FFI.
set(header ${CMAKE_CURRENT_SOURCE_DIR}/include/mattock.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} functions REGEX "^[a-z][a-z_* ]* mattock_[a-z_]+[(]")
string(REGEX MATCHALL "mattock_[a-z_]+[(]" functions "${functions}")
list(TRANSFORM functions REPLACE "[(]" "")

if(EMSCRIPTEN)
    include(web/module.cmake)
    return()
endif()

set(parts mattock_runtime mattock_generators mattock_files mattock_model)
list(JOIN functions "\n" names)

add_library(mattock_shared SHARED $<TARGET_OBJECTS:mattock_runtime>)
target_link_libraries(mattock_shared PRIVATE mattock_generators mattock_files)
if(WIN32)
    file(CONFIGURE OUTPUT mattock.def CONTENT "EXPORTS\n${names}\n")
    target_sources(mattock_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mattock.def)
    # So that the one DLL is all that a game ships.
    target_link_options(mattock_shared PRIVATE $<$<BOOL:${MINGW}>:-static LINKER:--gc-sections>)
    set_target_properties(mattock_shared PROPERTIES PREFIX "")
elseif(APPLE)
    target_link_options(mattock_shared PRIVATE LINKER:-exported_symbol,_mattock_* LINKER:-dead_strip)
else()
    file(CONFIGURE OUTPUT mattock.map CONTENT "{ global: mattock_*; local: *; };\n")
    target_link_options(mattock_shared PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/mattock.map LINKER:--gc-sections LINKER:--as-needed
        $<$<BOOL:${MATTOCK_HAS_MOLD}>:LINKER:--icf=all>)
endif()

find_program(MATTOCK_GNU_LD ld.bfd)
if(LINUX AND MATTOCK_GNU_LD AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    # One object whose other names are private, so that they cannot clash with a game's own copy of fmt or the like.
    list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
    list(TRANSFORM functions PREPEND "--undefined=" OUTPUT_VARIABLE roots)
    add_custom_command(OUTPUT mattock.o
        COMMAND ${MATTOCK_GNU_LD} -r --gc-sections --force-group-allocation ${roots} ${archives} -o mattock.o
        COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=mattock_* --strip-unneeded mattock.o
        DEPENDS ${parts}
        COMMENT "Joining the runtime into one object"
        VERBATIM)
    set(objects ${CMAKE_CURRENT_BINARY_DIR}/mattock.o)
else()
    list(APPEND parts mattock_generators_small mattock_files_small mattock_model_small)
    list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
endif()
add_library(mattock_static STATIC ${objects})

# A game in C gets the C++ library from here.
set(standard_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER standard_libraries INCLUDE REGEX "^(m|pthread|stdc[+][+]|c[+][+])$")
list(REMOVE_DUPLICATES standard_libraries)
target_link_libraries(mattock_static INTERFACE ${standard_libraries})

set_target_properties(mattock_shared mattock_static PROPERTIES
    OUTPUT_NAME mattock LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set_target_properties(mattock_shared PROPERTIES
    EXPORT_NAME mattock VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(mattock_static PROPERTIES EXPORT_NAME static)
if(MSVC)
    # The DLL's import library has the plain name.
    set_target_properties(mattock_static PROPERTIES OUTPUT_NAME mattock-static)
endif()
foreach(library mattock_shared mattock_static)
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endforeach()
add_library(mattock::mattock ALIAS mattock_shared)
add_library(mattock::static ALIAS mattock_static)
configure_file(${header} ${PROJECT_BINARY_DIR}/include/mattock.h COPYONLY)

include(install.cmake)
