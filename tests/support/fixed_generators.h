#pragma once

#include "generators/catalogue/catalogue.h"

namespace mattock::test {

/// The generators that need nothing from a designer but pieces. `learn` needs an example and `custom` a list,
/// and each has tests of its own.
inline std::vector<Generator> fixedGenerators()
{
    std::vector<Generator> generators = allGenerators();
    std::erase_if(generators, [](const Generator& each) {
        return each.id == learnGenerator || each.id == customGenerator;
    });
    return generators;
}

} // namespace mattock::test
