mattock_core_library(mattock_model
    SMALL model/game/records model/game/sounds model/game/wording)
mattock_optimise_hard(mattock_model)

mattock_core_library(mattock_files
    LINK mattock_model
    SMALL model/files/art model/files/kit model/files/project)

if(NOT MATTOCK_EDITOR)
    return()
endif()

# From here up fmt is linked as a library, which is quicker to compile against.
mattock_library(mattock_saving
    LINK mattock_files fmt::fmt)
target_link_libraries(mattock_saving PRIVATE nlohmann_json::nlohmann_json PkgConfig::libutf8proc ZLIB::ZLIB)
target_compile_definitions(mattock_saving PRIVATE ZLIB_CONST)

mattock_library(mattock_exchange
    LINK mattock_saving Qt6::Gui
    PRECOMPILE <QFile> <QImage>)
target_link_libraries(mattock_exchange PRIVATE PkgConfig::libzip PkgConfig::libzstd pugixml::pugixml ZLIB::ZLIB)
target_compile_definitions(mattock_exchange PRIVATE ZLIB_CONST)
