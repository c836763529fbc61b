mattock_library(mattock_cli
    FOLDERS cli
    LINK mattock_render mattock_generators
    PRECOMPILE <QImage>)
target_link_libraries(mattock_cli PRIVATE CLI11::CLI11)
target_compile_definitions(mattock_cli PUBLIC MATTOCK_VERSION="${PROJECT_VERSION}")

add_executable(mattock main.cpp)
target_link_libraries(mattock PRIVATE mattock_cli mattock_resources)
