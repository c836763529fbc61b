mattock_library(mattock_render
    LINK mattock_exchange Qt6::Gui
    PRECOMPILE <QImage>)
mattock_optimise_hard(mattock_render)
if(NOT MSVC)
    # The pixel loops are written to be vectorised, which GCC does only with these.
    target_compile_options(mattock_render PRIVATE -fno-math-errno -fno-trapping-math)
endif()

mattock_library(mattock_widgets
    LINK mattock_render mattock_generators Qt6::Concurrent Qt6::Svg Qt6::Widgets
    PRECOMPILE ${MATTOCK_WIDGET_HEADERS})
set_target_properties(mattock_widgets PROPERTIES AUTOMOC ON)
