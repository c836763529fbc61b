mattock_library(mattock_generators
    LINK mattock_model)
target_link_libraries(mattock_generators PRIVATE Boost::headers)
mattock_optimise_hard(mattock_generators)
