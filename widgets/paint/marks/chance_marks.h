#pragma once

#include "model/grid/seed.h"
#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>

namespace mattock {

/// Shows what the open piece leaves to chance: all of it marked at once, or one outcome after another.
class ChanceMarks : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(ChanceMarks)

public:
    explicit ChanceMarks(const PaintSession& session) : m_session{session} {}

    /// After the last outcome come the marks again.
    void showNextOutcome();
    void showMarks() { m_outcome.reset(); }
    /// Null while the marks are shown.
    const std::shared_ptr<const Map>& outcome() const { return m_outcome; }
    /// That of the outcome on show, or else of the first.
    Seed seed() const { return m_outcome ? m_seeds[m_shown] : Seed{}; }

    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void markCells(const Canvas& canvas, QPainter& painter) const;

    const PaintSession& m_session;
    std::vector<Seed> m_seeds;
    std::size_t m_shown = 0;
    std::shared_ptr<const Map> m_outcome;
};

} // namespace mattock
