add_compile_definitions(MATTOCK_VERSION="${PROJECT_VERSION}")

mattock_library(mattock_cli
    LINK mattock_render mattock_generators
    PRECOMPILE <QImage>)
target_link_libraries(mattock_cli PRIVATE CLI11::CLI11)

mattock_library(mattock_window
    LINK mattock_widgets
    PRECOMPILE ${MATTOCK_WIDGET_HEADERS})
set_target_properties(mattock_window PROPERTIES AUTOMOC ON)

add_executable(mattock main.cpp)
target_link_libraries(mattock PRIVATE mattock_cli mattock_window mattock_resources)
