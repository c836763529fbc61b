#pragma once

#include "generators/lab/search/sweep_row.h"
#include "model/project/project.h"

#include <functional>
#include <span>

namespace mattock {

/// A number that every row can have. Searches, charts, summaries and files all work from this one table.
struct Column {
    /// As a search spells it.
    std::string name;
    std::string help;
    std::function<std::optional<int>(const SweepRow& row)> read;
    bool needsBot = false;
    /// In a row it follows all else, so that a script which counts the fields of CSV finds the others.
    bool endsRow = false;
    /// It is always 0 without the built-in game.
    bool needsGame = false;
    /// The kind that it counts, if it is one of `kindColumnsOf`.
    std::string kind;

    /// What it is shown as.
    const std::string& title() const { return kind.empty() ? name : kind; }
};

/// The figures of a level, and then those of a bot's run.
std::span<const Column> allColumns();
std::span<const Column> columnsOf(bool withBot);
/// Null if there is none of that name.
const Column* findColumn(std::string_view name);

/// One for each of the designer's own kinds.
std::vector<Column> kindColumnsOf(const Project& project);
/// Those worth showing for a project: the figures that it can have, its own kinds, and then the bot's.
std::vector<Column> columnsToShow(const Project& project, bool withBot);

} // namespace mattock
