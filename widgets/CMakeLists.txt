mattock_library(mattock_render
    LINK mattock_exchange Qt6::Gui
    PRECOMPILE <QImage>)
mattock_optimise_hard(mattock_render)
if(NOT MSVC)
    # The pixel loops are written to be vectorised, which GCC does only with these.
    target_compile_options(mattock_render PRIVATE -fno-math-errno -fno-trapping-math)
endif()

# Only SDL's headers: the library is loaded when the first sound plays.
mattock_library(mattock_speaker
    LINK mattock_model Qt6::Core)
target_include_directories(mattock_speaker SYSTEM PRIVATE ${sdl2_INCLUDE_DIRS})
target_compile_definitions(mattock_speaker PRIVATE SDL_MAIN_HANDLED)

mattock_library(mattock_widgets
    LINK mattock_render mattock_generators Qt6::Concurrent Qt6::Svg Qt6::Widgets
    PRECOMPILE ${MATTOCK_WIDGET_HEADERS})
target_link_libraries(mattock_widgets PRIVATE mattock_speaker)
set_target_properties(mattock_widgets PROPERTIES AUTOMOC ON)
