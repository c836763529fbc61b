#pragma once

#include "model/art/concealment.h"
#include "model/art/theme.h"
#include "model/art/theme_set.h"
#include "model/disk/files.h"
#include "model/map/level.h"
#include "model/map/piece.h"
#include "model/problems/problem.h"
#include "model/workers.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mattock {

/// Whether a file of that name, but with other bytes, is or will be beside a map.
using InTheWay = std::function<bool(const std::string& name, std::string_view bytes)>;

/// A level to write, and how.
struct MapExport {
    const Level& level;
    ThemeSet themes;
    /// What formats that name their maps call this one.
    std::string name;
    /// Where the level stands for a piece: its kind, tags, weight and the rest.
    const Piece* piece = nullptr;
    /// For pictures: whether lights and shadows are drawn, and the pixels to a cell.
    bool lit = false;
    std::optional<int> cellSize;
    /// Says which traps are hidden. With it the art shows what a player sees at first, and without it
    /// everything.
    const Definitions* content = nullptr;
    Workers workers;
    /// The project's kinds and fields, for the formats that can declare them.
    const Definitions* definitions = nullptr;
    InTheWay isInTheWay;
    /// For the formats that hold light, where that was asked for: a PNG that covers the level, and by which a
    /// game multiplies it.
    std::string lightPicture;

    /// The pixels to a cell of its art.
    int spriteSize() const { return themes.spriteSizeFor(level.map); }
    Concealment concealment() const { return {level.map, level.tileSet, content}; }
};

struct WrittenMap {
    std::string bytes;
    /// Files that belong in the same folder, such as a sprite sheet. None has the name of another file that
    /// is there, so maps can share a folder.
    FileSet companions;
    /// What the format made it leave out or change.
    Problems warnings;
};

/// One format that levels can be written in. The same level always gives the same bytes, on any thread.
struct MapWriter {
    /// As in `--format`.
    std::string name;
    std::string title;
    /// Without dots; the first is the usual one.
    std::vector<std::string> extensions;
    WrittenMap (*write)(const MapExport& job) = nullptr;
    /// Whether it holds cells and entities that are left to chance. The others need them settled.
    bool keepsChance = false;
    /// Whether `lit` and `cellSize` make a difference.
    bool drawsPicture = false;
    /// Whether it holds art of any sort, in which secrets are hidden or shown.
    bool holdsArt = false;
    /// Whether Mattock reads it too, and so holds it to the limits of what it reads.
    bool isRead = true;
    /// Whether it holds the entities of the designer's own kinds.
    bool keepsOwnKinds = false;
    /// Whether it names a `lightPicture`, and brings that as a companion.
    bool holdsLight = false;
};

} // namespace mattock
