#pragma once

#include "model/exchange/import/additions.h"
#include "model/exchange/import/art_adoption.h"
#include "model/exchange/import/map_files.h"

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
    /// What to cut bitmaps into. If absent, the size of most of the project's chunks, or else the default.
    std::optional<Size> chunkSize;
};

struct Import {
    std::vector<PiecePtr> pieces;
    std::vector<std::shared_ptr<const Theme>> themes;
    /// In a preview, for each piece: the cells whose meaning is unclear.
    std::vector<std::vector<Point>> unclear;
    /// The pieces need these in the project's content.
    Additions additions;
    /// And these in its themes.
    ArtAdditions art;

    /// With all but the pieces.
    Project preparing(Project project) const;
    /// A line for each thing that the pieces need.
    std::vector<std::string> lines() const;
    /// "2 pieces", "1 kind" and so on, for all that there is any of.
    std::vector<std::string> counts() const;
};

/// What the files add to `project`, under names that are free in it. A folder or a Tiled project
/// stands for the maps in it.
/// Throws a `Failure` if any file cannot be read.
Import importFiles(const QStringList& paths, const Project& project, const ImportOptions& options);

/// Reads `10x8`, or `10` for a square. Nothing unless a chunk can have that size.
std::optional<Size> parseChunkSize(const QString& text);

/// The usual names of the files that can be imported: `*.txt` and so on.
QStringList importablePatterns();

} // namespace mattock
