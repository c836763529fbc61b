#pragma once

#include "generators/catalogue/catalogue.h"

namespace mattock::test {

struct CatalogueProject {
    std::string name;
    PreparedProject prepared;
};

/// What makes one level of `tests/generators/seed_catalogue.txt`.
struct CatalogueEntry {
    /// The first three words of its line: the generator, a label and the seed.
    std::string name;
    /// It lasts as long as the program.
    const CatalogueProject* project = nullptr;
    LevelOrder order;
};

/// In the order of the lines.
std::vector<CatalogueEntry> seedCatalogue();

} // namespace mattock::test
