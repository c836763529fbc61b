#pragma once

#include "model/art/theme.h"

// All of flattening a theme that needs no pixels.
namespace mattock {

/// A theme's tiles and entities, without its props and recipe. The main sheet cannot hold the animations of
/// another, so those that it uses become its own.
Theme tilesAndEntitiesOf(const Theme& theme);

/// Those of their sprites that the main sheet lacks. Flattening adds them to it in this order.
std::vector<Sprite> spritesOffMainSheet(const Theme& theme);

/// Whether flattening would scale any of those sprites, or lose the timing of an animation.
bool losesInFlattening(const Theme& theme);

} // namespace mattock
