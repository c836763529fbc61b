#pragma once

#include "model/grid/walk.h"
#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/marks/ties.h"

#include <QCoreApplication>

namespace mattock {

/// Draws what a level is made of over it: rooms, their links, the main path, distances, which key opens which
/// lock, and the routes and references in its fields.
class LevelOverlays : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(LevelOverlays)

public:
    struct Shown {
        bool rooms = false;
        bool graph = false;
        bool path = false;
        bool distance = false;
        bool locks = false;
        bool ties = false;
    };

    Shown& shown() { return m_shown; }
    /// Null draws nothing.
    void setLevel(std::shared_ptr<const Level> level, std::shared_ptr<const Definitions> definitions);

    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void paintDistance(const Canvas& canvas, QPainter& painter);
    void paintPath(const Canvas& canvas, QPainter& painter);
    void paintRooms(const Canvas& canvas, QPainter& painter) const;
    void paintGraph(const Canvas& canvas, QPainter& painter) const;
    void paintTies(const Canvas& canvas, QPainter& painter);
    void paintLocks(const Canvas& canvas, QPainter& painter) const;

    Shown m_shown;
    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Definitions> m_definitions;
    /// These are worked out when first drawn.
    Grid<int> m_steps;
    QImage m_heat;
    std::optional<Walk> m_walk;
    std::vector<Tie> m_ties;
};

} // namespace mattock
