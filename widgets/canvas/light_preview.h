#pragma once

#include "model/game/content/content.h"
#include "widgets/canvas/canvas_layer.h"
#include "widgets/canvas/light_overlay.h"

#include <QElapsedTimer>

namespace mattock {

struct LightPreviewSettings {
    /// Shows only what a player standing at the pointer would see.
    bool fromPointer = false;
    /// The light that the pointer carries.
    std::optional<Glow> torch;
    /// Lifts the picture's ambient towards white, in percent. It changes nothing that is seen by the rules.
    int extraAmbient = 0;
    bool flicker = false;
    LightOverlay overlay = LightOverlay::None;
    std::shared_ptr<const Content> content = std::make_shared<const Content>();
};

/// Lights whatever map is on the canvas.
class LightPreview : public CanvasLayer {
public:
    LightPreview() { m_clock.start(); }

    void setSettings(LightPreviewSettings settings) { m_settings = std::move(settings); }

    void compose(const Canvas& canvas, Frame& frame) override;
    bool hides(const Entity& entity) const override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void followPointer(const Canvas& canvas);
    std::optional<Glow> carriedGlow() const;
    std::vector<Light> ruleLights(const Canvas& canvas, Rect area) const;
    void lookFrom(const Canvas& canvas, Point cell);

    LightPreviewSettings m_settings;
    QElapsedTimer m_clock;
    /// Where the pointer last was on open ground. The player's view stays there while it crosses a wall.
    std::optional<QPointF> m_standpoint;
    Grid<Knowledge> m_knowledge;
    std::vector<Point> m_seen;
};

} // namespace mattock
