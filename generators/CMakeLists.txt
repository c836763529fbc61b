mattock_library(mattock_generators
    FOLDERS core layouts passes batch
    FORBID "Q|model/formats/|widgets/|app/"
    LINK mattock_model)
