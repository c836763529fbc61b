mattock_core_library(mattock_generators
    LINK mattock_model
    SMALL generators/campaign generators/catalogue generators/dressing generators/flow generators/flow/drawing
        generators/flow/plan generators/flow/sprawl generators/learn generators/lists generators/shaping)
mattock_optimise_hard(mattock_generators)
