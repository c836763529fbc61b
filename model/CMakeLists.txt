mattock_library(mattock_model
    FOLDERS . content fields grid journey level play project sight
    FORBID "Q|model/formats/|generators/|widgets/|app/"
    LINK fmt::fmt)
mattock_optimise_hard(mattock_model)

mattock_library(mattock_formats
    FOLDERS formats formats/json formats/storage formats/maps formats/ldtk formats/tiled formats/writers
    FORBID "generators/|widgets/|app/"
    LINK mattock_model Qt6::Gui
    PRECOMPILE <QFile> <QImage>)
target_link_libraries(mattock_formats PRIVATE nlohmann_json::nlohmann_json PkgConfig::libutf8proc
    PkgConfig::libzip PkgConfig::libzstd PNG::PNG pugixml::pugixml ZLIB::ZLIB)
target_compile_definitions(mattock_formats PRIVATE ZLIB_CONST)
