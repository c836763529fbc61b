# What the sanitize, threads and fuzz presets need besides their flags.

# The tests of code that runs on workers. None may use QProcess, whose way of forking ThreadSanitizer cannot follow.
set(thread_tests campaign_window_test generate_test keeping_test lab_test pack_test repeatability_test
    runtime_kit_test sweep_test worker_pool_test)
set_property(TEST ${thread_tests} APPEND PROPERTY LABELS threads)
add_custom_target(thread_tests)
add_dependencies(thread_tests ${thread_tests})

add_library(mattock_qt_handovers OBJECT ${CMAKE_CURRENT_LIST_DIR}/qt_handovers.cpp)
target_link_libraries(mattock_qt_handovers PRIVATE mattock_options Qt6::Core ${CMAKE_DL_LIBS})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_compile_definitions(mattock_qt_handovers PRIVATE MATTOCK_THREAD_SANITIZER)
    foreach(test IN LISTS thread_tests)
        target_link_libraries(${test} PRIVATE mattock_qt_handovers)
    endforeach()
endif()

# The tests spend their time in these, and the compiler spends its time on the window and the tests.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    foreach(library mattock_model mattock_model_small mattock_files mattock_files_small mattock_exchange
            mattock_generators mattock_generators_small mattock_runtime mattock_render)
        target_compile_options(${library} PRIVATE -O1)
    endforeach()
endif()
