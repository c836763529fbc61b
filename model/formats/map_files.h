#pragma once

#include "model/formats/maps/map_source.h"
#include "model/project/project.h"

#include <QString>
#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace mattock {

/// The maps in a file, whose format is recognised from its content. Each has a name: its own, else the file's
/// stem, numbered where the file holds several.
std::vector<FoundMap> readMaps(const MapSource& source);

/// A map as a piece, whose kind is judged from its size and edges unless the file gave one.
Piece pieceOf(FoundMap found, const TileSet& tiles);

/// How to read other tools' files. The project's remembered rules apply as well.
struct ReadOptions {
    Mapping mapping;
    /// The one layer to take cells from; all of them if empty.
    std::string layer;
    /// Receives the warnings, also those that came before a `Failure`.
    ReadingNotes* notes = nullptr;
};

/// One map of a file, in a theme that the project has. `name` picks it where the file holds several.
FoundMap readMapFile(const QString& path, const Project& project, const ReadOptions& options = {},
                     const std::string& name = {});
/// The same, as a level with nothing left to chance.
Level readLevelFile(const QString& path, const Project& project);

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

/// The map in our own text dialect: tiles, with `<` for the start and `>` for the exit.
std::string writeTextMap(const Map& map, const TileSet& tiles);

} // namespace mattock
