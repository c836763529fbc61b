#pragma once

#include "model/grid/side.h"

#include <QIcon>

// The 16 sets of openings, as the library's filter and the coverage table show them.

namespace mattock {

/// Fewest openings first.
std::vector<Sides> allOpeningSets();
QString nameOf(Sides openings);
QIcon iconOf(Sides openings);

} // namespace mattock
