#include "widgets/paint/marks/ghost_neighbours.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

void GhostNeighbours::setSeed(const Seed& seed)
{
    m_seed = seed;
    m_chosenIn.reset();
}

void GhostNeighbours::choose()
{
    const PiecePtr& piece = m_session.piece();
    m_chosenIn = m_session.document().snapshot();
    m_chosenFor = piece->name;
    m_ghosts.clear();
    const Sides open = findJoints(*piece, m_session.document().content().tiles).sides();
    for (const Side side : allSides) {
        if (const auto found = m_session.chunks().neighbourOf(piece, side, Rng{m_seed.value()})) {
            Scene scene = m_session.sceneOf(found->piece);
            scene.map = std::make_shared<const Map>(found->piece->map.oriented(found->orientation));
            m_ghosts.push_back(
                {side, qt(found->piece->name), pictureOf(scene, scene.map->bounds(), scene.spriteSize())});
        } else if (open.has(side)) {
            m_ghosts.push_back({side, tr("No chunk meets this")});
        }
    }
}

void GhostNeighbours::paint(const Canvas& canvas, QPainter& painter)
{
    if (m_chosenIn.lock() != m_session.document().snapshot() || m_chosenFor != m_session.piece()->name) {
        choose();
    }
    const Camera& camera = canvas.camera();
    const Rect own = m_session.piece()->map.bounds();
    for (const Ghost& ghost : m_ghosts) {
        const Point step = stepTo(ghost.side);
        const int across = step.x == 0 ? own.height : own.width;
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              camera.scale() * own.width < ghost.picture.width());
        painter.setOpacity(0.45);
        painter.drawImage(camera.toView(own.moved(step * across)), ghost.picture);
        painter.setOpacity(1);
        const double away = (across / 2.) + (step.x == 0 ? reach / 2. : reach + 1);
        const QPointF middle = QPointF{own.width / 2., own.height / 2.} + (cornerOf(step) * away);
        drawTag(painter, camera.toView(middle), ghost.name,
                ghost.picture.isNull() ? marks::bad : marks::text);
    }
}

} // namespace mattock
