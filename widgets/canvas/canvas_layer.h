#pragma once

#include "widgets/render/scene.h"

#include <optional>

class QKeyEvent;
class QPainter;

namespace mattock {

class Canvas;

/// The pointer, in terms of the map.
struct Pointer {
    QPointF position;
    Point cell;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// Something that draws on a canvas, takes its input, or both: a tool, an overlay, the light, the game.
/// Layers draw bottom first, and are offered input top first.
class CanvasLayer {
public:
    CanvasLayer() = default;
    CanvasLayer(const CanvasLayer&) = delete;
    CanvasLayer& operator=(const CanvasLayer&) = delete;
    virtual ~CanvasLayer() = default;

    /// True takes the press, and with it the drag and the release.
    virtual bool press(Canvas& /*canvas*/, const Pointer& /*pointer*/) { return false; }
    virtual void drag(Canvas& /*canvas*/, const Pointer& /*pointer*/) {}
    virtual void release(Canvas& /*canvas*/, const Pointer& /*pointer*/) {}
    /// How many cells from the pointer its marks reach during a drag, if the drag changes nothing else but
    /// the cells that it paints. The canvas then redraws only those parts until the release.
    virtual std::optional<int> dragReach() const { return std::nullopt; }
    /// If no layer takes it, it counts as another press.
    virtual bool doubleClick(Canvas& /*canvas*/, const Pointer& /*pointer*/) { return false; }
    virtual bool key(Canvas& /*canvas*/, const QKeyEvent& /*event*/) { return false; }

    /// Adds figures or light to the picture, before the scene's own entities are drawn.
    virtual void compose(const Canvas& /*canvas*/, Frame& /*frame*/) {}
    virtual bool hides(const Entity& /*entity*/) const { return false; }
    /// Draws marks over the finished picture.
    virtual void paint(const Canvas& /*canvas*/, QPainter& /*painter*/) {}
};

} // namespace mattock
