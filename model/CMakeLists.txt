mattock_core_library(mattock_model)
mattock_optimise_hard(mattock_model)

mattock_core_library(mattock_files
    LINK mattock_model)

if(NOT MATTOCK_EDITOR)
    return()
endif()

target_link_libraries(mattock_files PRIVATE PkgConfig::libutf8proc ZLIB::ZLIB)
target_compile_definitions(mattock_files PRIVATE ZLIB_CONST)

# From here up fmt is linked as a library, which is quicker to compile against.
mattock_library(mattock_exchange
    LINK mattock_files fmt::fmt Qt6::Gui
    PRECOMPILE <QFile> <QImage>)
target_link_libraries(mattock_exchange PRIVATE PkgConfig::libzip PkgConfig::libzstd pugixml::pugixml ZLIB::ZLIB)
target_compile_definitions(mattock_exchange PRIVATE ZLIB_CONST)
