#pragma once

#include "model/files/art/art_file.h"

namespace mattock {

/// A sprite that has left the layers, so that a game can switch it.
struct DoorSprite {
    Point at;
    int number = noNumber;
    bool isAboveEntities = false;
};

/// A door across its whole width. Each list of sprites is in drawing order.
struct DoorLooks {
    Rect cells;
    bool isSecret = false;
    /// What a secret one shows until it is found. All its looks take in the walls round it that change.
    std::vector<DoorSprite> wall;
    std::vector<DoorSprite> shut;
    std::vector<DoorSprite> open;
};

/// Takes all that changes with a door out of the layers of `art`, and whatever lies over that.
std::vector<DoorLooks> takeDoorsFrom(ArtFile& art, const Level& level);

} // namespace mattock
