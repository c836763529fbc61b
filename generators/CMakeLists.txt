mattock_library(mattock_generators
    FOLDERS core layouts passes batch sweep
    FORBID "Q|model/formats/|widgets/|app/"
    LINK mattock_model)
mattock_optimise_hard(mattock_generators)
