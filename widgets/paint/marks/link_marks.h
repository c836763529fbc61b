#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

namespace mattock {

/// Draws a line from each key, lever and plate to what it opens, and between linked stairs, and gives each
/// its number.
class LinkMarks : public CanvasLayer {
public:
    explicit LinkMarks(const PaintSession& session) : m_session{session} {}

    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void study();

    const PaintSession& m_session;
    int m_studiedRevision = -1;
    std::vector<Entity> m_linked;
    /// Places in `m_linked`.
    std::vector<std::pair<std::size_t, std::size_t>> m_pairs;
};

} // namespace mattock
