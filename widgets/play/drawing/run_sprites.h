#pragma once

#include "widgets/play/drawing/play_effects.h"

// What a run looks like, in a theme's sprites.
namespace mattock {

/// The run's tiles as they now are, with no entities.
Scene sceneOf(const Run& run, std::shared_ptr<const ThemeArt> art);

/// Adds the filth, objects and creatures that the player knows of, and the light.
void composeRun(Frame& frame, const Run& run, const ThemeSet& themes, const PlayEffects& effects);
/// The creatures to draw within `cells`, the player last.
std::vector<const Creature*> creaturesShown(const Run& run, Rect cells, const PlayEffects& effects);

/// The first frame of an entity's sprite, at full size.
QImage spriteImage(const ThemeArt& art, std::string_view kind, std::string_view type);
/// All unknown scrolls look alike.
QImage itemImage(const ThemeArt& art, const Run& run, const std::string& item);

} // namespace mattock
