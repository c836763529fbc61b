#pragma once

#include "model/grid/seed.h"
#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>
#include <QImage>

namespace mattock {

/// Faint chunks of the library round the open one, wherever their openings meet its own.
class GhostNeighbours : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(GhostNeighbours)

public:
    /// How many cells of them the canvas should make room for.
    static constexpr int reach = 5;

    explicit GhostNeighbours(const PaintSession& session) : m_session{session} {}

    /// Chooses among those that fit.
    void setSeed(const Seed& seed);
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    struct Ghost {
        Side side;
        QString name;
        /// Null where nothing meets the openings.
        QImage picture;
    };

    void choose();

    const PaintSession& m_session;
    Seed m_seed{std::uint64_t{1}};
    std::weak_ptr<const Snapshot> m_chosenIn;
    std::string m_chosenFor;
    std::vector<Ghost> m_ghosts;
};

} // namespace mattock
