#pragma once

#include "generators/lab/search/columns.h"

#include <QString>

namespace mattock {

// The searches that charts and lists write when something in them is chosen.

/// The search for values from `low` to `high`.
QString rangeSearch(const Column& column, std::int64_t low, std::int64_t high);
/// Such as `uses("crypt")`.
QString testSearch(const QString& test, std::string_view name);

} // namespace mattock
