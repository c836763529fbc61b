#pragma once

#include "model/art/cell_stacks.h"
#include "model/files/json/json_writer.h"
#include "model/map/definitions.h"
#include "model/map/level.h"

namespace mattock {

/// Where the pictures lie that an art file names.
struct ArtPaths {
    /// The level's own sheet if it has one, or else the flattened main sheet of its theme.
    std::string sheet;
    /// Empty if no picture of its light was asked for.
    std::string light;
};

/// What stands for no sprite among their numbers.
constexpr int noNumber = -1;

/// The numbers of a cell's sprites, one for each layer.
struct NumberedCell {
    Point at;
    std::vector<int> layers;
};

/// One cell of a door.
struct NumberedDoor {
    /// The one that holds the door's own sprite.
    int layer = 0;
    int shut = noNumber;
    int open = noNumber;
    std::vector<int> shutLayers;
    NumberedCell opened;
};

struct NumberedEntity {
    /// Its place among the map's.
    int index = 0;
    /// Those that show once it is found, if it is hidden.
    std::vector<int> frames;
    bool isHidden = false;
    /// For a secret door: the cells that change once it is found, and the door that it then is.
    std::vector<NumberedCell> found;
    std::optional<NumberedDoor> door;
};

struct NumberedAnimation {
    std::vector<int> frames;
    /// As in an `Animation`.
    std::vector<int> milliseconds;
};

/// The sprites to draw in each cell of a level, so that a game needs no autotiler. They all lie upright in
/// one sheet.
struct ArtFile {
    /// The sprites of the level's own sheet, which the caller has to draw. Empty if the theme's serves.
    std::vector<DrawnSprite> sheet;
    int columns = 0;
    int spriteSize = 0;
    Color background;
    /// Layer N holds the Nth sprite of each cell, so there are no more than the deepest cell needs.
    std::vector<Grid<int>> layers;
    int layersUnderEntities = 0;
    std::vector<NumberedAnimation> animations;
    /// For each baked sprite that was made from a designer's own, a JSON object that says how.
    std::vector<JsonText> sources;
    /// Without the secret ones.
    std::vector<NumberedDoor> doors;
    /// Without the editor's marks.
    std::vector<NumberedEntity> entities;
    std::vector<std::vector<Point>> outlines;
};

/// Without `definitions` nothing is hidden. Throws a `Failure` if the level's art is not whole.
ArtFile artOf(const Level& level, const ThemeSet& themes, const Definitions* definitions);

/// The file's text, with the level's shapes beside its sprites.
std::string writeArt(const ArtFile& art, const Level& level, const ArtPaths& paths);

} // namespace mattock
