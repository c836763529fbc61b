#pragma once

#include "model/formats/maps/map_source.h"
#include "model/project/project.h"

#include <QStringList>

namespace mattock {

/// The maps in a file, whose format is recognised from its content. Each has a name: its own, else the file's
/// stem, numbered where the file holds several.
std::vector<FoundMap> readMaps(const MapSource& source);

/// One map of a file as a level. `name` picks it where the file holds several.
Level readLevelFile(const QString& path, const Project& project, const Mapping& mapping = {},
                    const std::string& name = {});

/// A map as a piece, whose kind is judged from its size and edges unless the file gave one.
Piece pieceOf(FoundMap found, const TileSet& tiles);

struct ImportOptions {
    /// Judged from each map's size and edges if absent.
    std::optional<PieceKind> kind;
    std::vector<std::string> tags;
    Mapping mapping;
};

/// The files' maps as new pieces for `project`, under names that are free in it. A folder stands for the
/// pictures and text files in it. Throws a `Failure` if any file cannot be read.
std::vector<PiecePtr> importPieces(const QStringList& paths, const Project& project,
                                   const ImportOptions& options);

/// The map in our own text dialect: tiles, with `<` for the start and `>` for the exit.
std::string writeTextMap(const Map& map, const TileSet& tiles);

} // namespace mattock
