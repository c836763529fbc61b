#pragma once

#include "model/game/content/content.h"
#include "widgets/canvas/canvas_layer.h"

namespace mattock {

enum class LightOverlay { None, Level, Dark, Swayed };

/// What the rules make of the light on one floor cell.
struct LightReading {
    Point cell;
    int percent = 0;
    bool dark = false;
};

/// A reading for each floor cell of `area`, which `shades` covers.
std::vector<LightReading> readLight(const Scene& scene, const Grid<Shade>& shades, Rect area,
                                    const RuleSettings& rules);

void paintLightOverlay(QPainter& painter, const Canvas& canvas, LightOverlay overlay,
                       std::vector<LightReading> readings);

/// Marks the monsters in `area`, which `shades` covers, that the light's hue weakens or strengthens.
void paintSwayOverlay(QPainter& painter, const Canvas& canvas, const Grid<Shade>& shades, Rect area,
                      const Content& content);

} // namespace mattock
