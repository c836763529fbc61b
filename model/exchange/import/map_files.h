#pragma once

#include "model/exchange/reading/map_source.h"
#include "model/project/project.h"

#include <QString>

#include <string>
#include <vector>

namespace mattock {

/// The maps in a file, whose format is recognised from its content. Each has a name of its own: its title,
/// else the file's stem, numbered where several have the same.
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
    /// Each pixel of a bitmap is a cell, even if it looks enlarged.
    bool keepsEveryPixel = false;
    /// For `readMapFile`: whether an editor's art is wanted.
    bool keepsArt = true;
};

/// A file to read with these options. It refers to all that it is given, which must outlive it.
MapSource sourceOf(const QString& path, std::string_view bytes, const Project& project,
                   const ReadOptions& options);

/// One map of a file, in a theme that the project has or that comes with it. `name` picks it where the file
/// holds several.
FoundMap readMapFile(const QString& path, const Project& project, const ReadOptions& options = {},
                     const std::string& name = {});

/// The map in our own text dialect: tiles, with `<` for the start and `>` for the exit.
std::string writeTextMap(const Map& map, const TileSet& tiles);

} // namespace mattock
