find_package(Python3 3.9 COMPONENTS Interpreter)
if(NOT Python3_FOUND OR NOT UNIX)
    message(STATUS "The manual's tests need Python and a Unix shell, and are left out")
    return()
endif()

foreach(name commands links reference)
    add_test(NAME docs_${name}_test COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(docs_${name}_test PROPERTIES LABELS docs TIMEOUT 600
        ENVIRONMENT "LC_ALL=C.UTF-8;MATTOCK_PROGRAM=$<TARGET_FILE:mattock>")
endforeach()

# Its commands are Linux's, and give a C program none of a sanitizer's flags.
if(LINUX AND CMAKE_INSTALL_LIBDIR STREQUAL "lib" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    add_test(NAME docs_runtime_page_test COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/runtime_page_test.py)
    set_tests_properties(docs_runtime_page_test PROPERTIES LABELS docs ENVIRONMENT
        "MATTOCK_PROGRAM=$<TARGET_FILE:mattock>;MATTOCK_BUILD=${PROJECT_BINARY_DIR};CMAKE_COMMAND=${CMAKE_COMMAND}")
endif()
