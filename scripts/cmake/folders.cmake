# Every folder of sources, lowest first, under the target that is built from it. A file may include from its own folder
# and from those on earlier rows, except what its group is WITHOUT: Qt, or a folder and all that is in it.
# The build fails on any other include. A new folder needs only its row.

mattock_folders(mattock_model WITHOUT Qt FOLDERS
    model                        # Text, collections, limits and workers
    model/grid                   # Points, grids, orientation, chance, floods and walks
    model/problems               # What is wrong, and where
    model/fields                 # Typed, bounded and explained values
    model/map                    # Tiles, kinds, entities, maps, pieces and levels
    model/map/joints             # Where a piece can meet another
    model/map/checks             # What is wrong with a piece or a level
    model/sight                  # Field of view and light
    model/art                    # Themes and autotiling: from a level to the numbers of its sprites
    model/shapes                 # What a game's physics and lights need: rectangles, outlines and doors
    model/game/content           # The built-in game's kinds, monsters, items, tables and numbers
    model/game/records           # That content as records, for files, forms and checks
    model/project                # The project, its documents, and the patch that changes them
    model/project/edits          # What makes patches: painting, reshaping, pinning and renaming
    model/game/run               # The state of a run: who and what is where, and what can be sensed
    model/game/wording           # A run in words
    model/game/sounds            # A run in sounds: which are heard, and their samples
    model/game/rules             # What each action does
    model/game/replay            # Recording, rewinding and editing a run
    model/game/bots              # Players that need no person, and the chores that they do for one
    model/game/journey           # A hero's way through a campaign
)

mattock_folders(mattock_generators WITHOUT Qt model/game FOLDERS
    generators/core              # The draft, the pass and the choice of pieces
    generators/passes            # What follows a layout: ends, loops, locks and decor
    generators/layouts           # The list of layouts, and the world's
    generators/layouts/dug       # Those that dig into rock
    generators/layouts/chunks    # A path of chunks across a grid
    generators/layouts/caverns   # A grid of caverns, joined by hallways
    generators/layouts/snap      # Rooms, door to door
    generators/flow/plan         # A flow as a graph: how it unfolds, and what cannot work in it
    generators/flow/drawing      # Where its nodes are drawn, and the flow that a level's rooms make
    generators/flow/layout       # The search that gives its rooms their places
    generators/flow/sprawl       # The layout that needs no search, for where that fails
    generators/flow              # The passes that build and furnish its level
    generators/shaping           # The passes that change a level's tiles, and the cells that they may change
    generators/learn/wave        # The patterns of an example, and wave function collapse over one block
    generators/learn             # Making more of a painted example: laying blocks, joining floor, and the pass
    generators/lists             # Running a list of passes: scopes, inlaid layouts, upkeep and promises
)

mattock_folders(mattock_generators WITHOUT Qt FOLDERS
    generators/game              # The passes that add the built-in game's monsters and loot
    generators/dressing          # The pass that runs dressing rules: where they match, and what is wrong with them
    generators/catalogue         # The passes and generators by name, and making a level with one
    generators/campaign          # A campaign's lands and levels, in order
)

mattock_folders(mattock_generators FOR_EDITOR WITHOUT Qt FOLDERS
    generators/lab/search        # The figures of a level, and the language that searches them
    generators/lab               # Sweeps, their summaries, and pinned seeds
    generators/checks            # What is wrong with a project, and what uses a piece
    generators/editing           # Edits of a list of passes, and trials of it
)

mattock_folders(mattock_files WITHOUT Qt generators model/game FOLDERS
    model/files/bytes            # Sets of files in memory, and checks of their bytes
    model/files/json             # Reading and writing JSON, within limits
    model/files/maps             # Pieces, levels and what stands on them
    model/files/art              # Themes, and the art of a level
    model/pixels                 # Pictures without Qt, and the drawing of a level's own sheet
)

mattock_folders(mattock_files WITHOUT Qt generators FOLDERS
    model/files/project          # Presets, campaigns, content and whole projects
    model/files/kit              # Kits
)

mattock_folders(mattock_saving WITHOUT Qt generators FOLDERS
    model/files/saving           # From edits back to files, their names and their compression
    model/game/files             # Replays, saved runs, reports, and a pack's list of levels
)

mattock_folders(mattock_runtime WITHOUT Qt model/files/saving model/game/files generators/lab generators/checks FOLDERS
    runtime/include              # The C header
    runtime/core                 # An open kit, requests, and a level as it stands in a game
    runtime/api                  # The header's functions
)

mattock_folders(mattock_exchange WITHOUT generators FOLDERS
    model/sheets                 # The pixels of a theme, from a designer's sprite sheet
    model/disk                   # Files, archives and projects on disk: their text, and saving them safely
    model/exchange/writing       # What every writer of maps shares
    model/exchange/reading       # What every reader shares: the source, and what its values mean
    model/exchange/objects       # Editors' objects and properties, to and from entities
    model/exchange/bitmap        # A pixel for each cell
    model/exchange/crawl         # Crawl's vaults
    model/exchange/ldtk          # LDtk
    model/exchange/moving_ai     # Moving AI's benchmark maps
    model/exchange/ogmo          # Ogmo
    model/exchange/rexpaint      # REXPaint
    model/exchange/text          # Maps of glyphs or digits
    model/exchange/tiled         # Tiled's maps, tilesets and Wang sets
    model/exchange/universal_vtt # Universal VTT
    model/exchange/watabou       # Watabou's One Page Dungeon
    model/exchange/import        # Telling a file's format, and adding its maps to a project
    model/godot                  # Scenes for Godot 3 and 4
    model/packs                  # Writing, opening and verifying packs, and writing kits
)

mattock_folders(mattock_render WITHOUT generators FOLDERS
    widgets/render               # Levels to images, with no window
    widgets/render/export        # The formats that hold a picture, and the list of all writers
)

mattock_folders(mattock_cli FOLDERS
    app/cli                      # One file for each command
)

mattock_folders(mattock_speaker WITHOUT generators FOLDERS
    widgets/speaker              # The way out to the audio device
)

mattock_folders(mattock_widgets WITHOUT app FOLDERS
    widgets/common/controls      # The look, and the controls that every panel is made of
    widgets/common/document      # The open project, and the jobs that work on its snapshots
    widgets/canvas               # The view of a map, and its layers
    widgets/workspace            # What workspaces share above the canvas
    widgets/themes               # Making and choosing themes
    widgets/exchange             # The dialogs that import and export maps
    widgets/play/session         # A run on screen, and what keys and clicks mean in it
    widgets/play/sound           # Its sounds, and the mute
    widgets/play/drawing         # Its sprites, effects and overlays
    widgets/play/pages           # The pages and bars round it
    widgets/play                 # The view of a run, and the designer's playtest
    widgets/player               # The plain player of packs and campaigns
    widgets/content              # The Content workspace
    widgets/paint/session        # The piece that is open
    widgets/paint/marks          # What is drawn over it
    widgets/paint/forms          # The properties of a piece and of what is selected
    widgets/paint/tools          # Brushes, shapes and selections
    widgets/paint/library        # The list of pieces
    widgets/paint/art            # Its art layers, and the sheets that they are painted from
    widgets/paint                # The Paint workspace
    widgets/lab/session          # The sweep that is running, its search and its pins
    widgets/lab/charts           # Histograms, plots and rankings
    widgets/lab/pages            # One for each tab
    widgets/lab                  # The Lab workspace
    widgets/dressing             # The editor of dressing rules
    widgets/generate/session     # The level that is asked for
    widgets/generate/forms       # The form that is made from a table of parameters
    widgets/generate/passes      # A preset's list of passes, their forms, and where they work
    widgets/generate             # The Generate workspace
    widgets/flow/session         # The flow that is open, its edits, and its level
    widgets/flow/view            # Its nodes and links on screen, and their marks on the level
    widgets/flow/forms           # Their properties
    widgets/flow                 # The Flow workspace
    widgets/campaign/session     # The campaign that is open, and its playtesters' reports
    widgets/campaign/pages       # One for each part of it
    widgets/campaign             # The Campaign workspace, its timeline and its export
)

mattock_folders(mattock_window FOLDERS
    app/window                   # The main window and its menus
)

mattock_folders(mattock FOLDERS
    app                          # The program, which starts the window or a command
)
