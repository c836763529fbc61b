#pragma once

#include "model/godot/scene_text.h"
#include "model/map/level.h"

// What a game reads from a scene's nodes with `get_meta`. The designer's fields can have any name, so they
// are one dictionary, `fields`.

namespace mattock {

GodotValues metadataOf(const Level& level, const SceneText& scene);
GodotValues metadataOf(const Entity& entity, const SceneText& scene);
GodotValues metadataOf(const Room& room, const SceneText& scene);
GodotValues metadataOf(const NamedRegion& region, const SceneText& scene);

} // namespace mattock
