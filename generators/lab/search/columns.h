#pragma once

#include "generators/lab/search/sweep_row.h"

#include <span>

namespace mattock {

/// A number that every row can have. Searches, charts, summaries and files all work from this one table.
struct Column {
    std::string_view name;
    std::string_view help;
    std::optional<int> (*read)(const SweepRow& row);
    bool needsBot = false;
    /// In a row it follows all else, so that a script which counts the fields of CSV finds the others.
    bool endsRow = false;
};

/// The figures of a level, and then those of a bot's run.
std::span<const Column> allColumns();
std::span<const Column> columnsOf(bool withBot);
/// Null if there is none of that name.
const Column* findColumn(std::string_view name);

} // namespace mattock
