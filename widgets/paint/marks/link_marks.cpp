#include "widgets/paint/marks/link_marks.h"

#include "model/map/links.h"
#include "model/map/passages.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"

namespace mattock {
namespace {

QColor colorOf(int number)
{
    // Steps of the golden angle keep neighbouring numbers far apart.
    return QColor::fromHsv((((number % 360) * 137) + 270) % 360, 140, 255);
}

} // namespace

void LinkMarks::study()
{
    constexpr std::size_t mostLines = 500;
    m_linked.clear();
    m_pairs.clear();
    for (const auto& [number, entity] : linkedEntities(m_session.piece()->map)) {
        for (std::size_t other = m_linked.size();
             m_pairs.size() < mostLines && other > 0 && m_linked[other - 1][fields::key] == number; --other) {
            if (areLinked(*entity, m_linked[other - 1])) {
                m_pairs.emplace_back(other - 1, m_linked.size());
            }
        }
        m_linked.push_back(*entity);
    }
    const std::vector<Entity>& entities = m_session.piece()->map.entities;
    const Passages passages{entities};
    std::map<int, std::size_t> firstEnds;
    for (const Entity& entity : entities) {
        if (entity.kind != kinds::linkedStairs) {
            continue;
        }
        const auto [first, isFirst] = firstEnds.try_emplace(entity[fields::key], m_linked.size());
        if (!isFirst && m_pairs.size() < mostLines && passages.stairs().contains(entity.at)) {
            m_pairs.emplace_back(first->second, m_linked.size());
        }
        m_linked.push_back(entity);
    }
}

void LinkMarks::paint(const Canvas& canvas, QPainter& painter)
{
    constexpr double leastNumbered = 14;
    if (std::exchange(m_studiedRevision, m_session.entityRevision()) != m_session.entityRevision()) {
        study();
    }
    const Camera& camera = canvas.camera();
    for (const auto& [from, to] : m_pairs) {
        drawRoute(painter, camera, std::array{m_linked[from].at, m_linked[to].at},
                  marks::faded(colorOf(m_linked[from][fields::key]), 170), Qt::DotLine);
    }
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    for (const Entity& entity : m_linked) {
        if (camera.cellSize() >= leastNumbered && camera.visibleCells().contains(entity.at)) {
            drawTag(painter, camera.toView(cornerOf(entity.at)), QString::number(entity[fields::key]),
                    colorOf(entity[fields::key]));
        }
    }
}

} // namespace mattock
