mattock_library(mattock_render
    FOLDERS render
    FORBID "widgets/[^r]|app/|QWidget"
    LINK mattock_formats Qt6::Gui
    PRECOMPILE <QImage>)
if(NOT MSVC)
    # The pixel loops are written to be vectorised, which GCC does only with these.
    target_compile_options(mattock_render PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3> -fno-math-errno -fno-trapping-math)
endif()
