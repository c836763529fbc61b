mattock_library(mattock_model
    LINK fmt::fmt)
mattock_optimise_hard(mattock_model)

mattock_library(mattock_files
    LINK mattock_model)
target_link_libraries(mattock_files PRIVATE nlohmann_json::nlohmann_json PkgConfig::libutf8proc PNG::PNG
    ZLIB::ZLIB)
target_compile_definitions(mattock_files PRIVATE ZLIB_CONST)

mattock_library(mattock_exchange
    LINK mattock_files Qt6::Gui
    PRECOMPILE <QFile> <QImage>)
target_link_libraries(mattock_exchange PRIVATE PkgConfig::libzip PkgConfig::libzstd pugixml::pugixml ZLIB::ZLIB)
target_compile_definitions(mattock_exchange PRIVATE ZLIB_CONST)
