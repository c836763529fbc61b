mattock_core_library(mattock_generators
    LINK mattock_model)
mattock_optimise_hard(mattock_generators)
