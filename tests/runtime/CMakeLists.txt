# These reach the runtime only through mattock.h and the shared library, as a game does.
foreach(test runtime_agreement_test runtime_kit_test runtime_level_test)
    target_link_libraries(${test} PRIVATE $<LINK_ONLY:mattock_shared>)
endforeach()

add_executable(catalogue_kits catalogue_kits.cpp)
target_link_libraries(catalogue_kits PRIVATE mattock_test_support mattock_resources)
target_compile_options(catalogue_kits PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_target_properties(catalogue_kits PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/catalogue)
add_test(NAME catalogue_kits COMMAND catalogue_kits ${catalogue})
set_tests_properties(catalogue_kits PROPERTIES LABELS runtime TIMEOUT 600 FIXTURES_SETUP catalogue)

string(FIND "${CMAKE_CXX_FLAGS}" -fsanitize sanitizer)
foreach(library shared static)
    add_executable(replay_${library} replay_catalogue.c)
    target_link_libraries(replay_${library} PRIVATE mattock_${library})
    target_compile_options(replay_${library} PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wall -Wextra -Wpedantic>)
    set_target_properties(replay_${library} PROPERTIES
        C_STANDARD 99 C_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(sanitizer GREATER -1)
        # Only the C++ compiler is given the sanitizer's flags.
        set_target_properties(replay_${library} PROPERTIES LINKER_LANGUAGE CXX)
    endif()
    add_test(NAME ${library}_catalogue_test COMMAND replay_${library} ${catalogue})
    set_tests_properties(${library}_catalogue_test PROPERTIES LABELS runtime TIMEOUT 600 FIXTURES_REQUIRED catalogue)
endforeach()

find_package(Python3 3.10 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    message(STATUS "Two of the runtime's tests need Python, and are left out")
    return()
endif()

add_test(NAME command_line_catalogue_test
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/command_line_catalogue_test.py)
set_tests_properties(command_line_catalogue_test PROPERTIES LABELS runtime TIMEOUT 600 FIXTURES_REQUIRED catalogue
    ENVIRONMENT "MATTOCK_PROGRAM=$<TARGET_FILE:mattock>;MATTOCK_CATALOGUE=${catalogue}")

# It reads ELF files, and a sanitizer adds names and needs of its own.
if(LINUX AND sanitizer EQUAL -1)
    add_test(NAME runtime_libraries_test COMMAND ${CMAKE_COMMAND} -E env
        CMAKE_COMMAND=${CMAKE_COMMAND} CMAKE_GENERATOR=${CMAKE_GENERATOR} CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER}
        MATTOCK_BUILD=${PROJECT_BINARY_DIR} MATTOCK_CONFIG=$<CONFIG> LC_ALL=C.UTF-8
        ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/libraries_test.py)
    set_tests_properties(runtime_libraries_test PROPERTIES LABELS runtime TIMEOUT 600)
endif()
