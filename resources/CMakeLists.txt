file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} blank/* icons/* schemas/* starter/* station/* style/*)

# Nothing refers to the embedded files by symbol, so each program links their objects directly.
add_library(mattock_resources OBJECT)
target_link_libraries(mattock_resources PRIVATE Qt6::Core)
qt_add_resources(mattock_resources mattock PREFIX / FILES ${resource_files})
