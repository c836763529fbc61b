#pragma once

#include "model/formats/map_files.h"

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace mattock {

struct ImportOptions {
    /// Judged from each map's size and edges if absent.
    std::optional<PieceKind> kind;
    std::vector<std::string> tags;
    ReadOptions reading;
    /// Makes a theme of a Tiled map's Wang set. A tileset's own file always gives one.
    bool withThemes = false;
    /// Values without a meaning are no `Failure`; their cells are listed instead.
    bool previewing = false;
};

struct Import {
    std::vector<PiecePtr> pieces;
    std::vector<std::shared_ptr<const Theme>> themes;
    /// In a preview, for each piece: the cells whose meaning is unclear.
    std::vector<std::vector<Point>> unclear;
};

/// What the files add to `project`, under names that are free in it. A folder stands for the maps in it.
/// Throws a `Failure` if any file cannot be read.
Import importFiles(const QStringList& paths, const Project& project, const ImportOptions& options);

/// The usual names of the files that can be imported: `*.txt` and so on.
QStringList importablePatterns();

} // namespace mattock
