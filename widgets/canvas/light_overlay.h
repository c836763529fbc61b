#pragma once

#include "model/game/content/content.h"
#include "widgets/canvas/canvas_layer.h"

namespace mattock {

enum class LightOverlay { None, Level, Dark, Swayed };

/// Marks what the rules make of the light in `area`, which `shades` covers.
void paintLightOverlay(QPainter& painter, const Canvas& canvas, LightOverlay overlay,
                       const Grid<Shade>& shades, Rect area, const Content& content);

} // namespace mattock
