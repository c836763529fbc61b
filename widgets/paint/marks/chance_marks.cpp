#include "widgets/paint/marks/chance_marks.h"

#include "model/map/outcome.h"
#include "widgets/canvas/marks.h"
#include "widgets/paint/marks/ink_art.h"

namespace mattock {
namespace {

constexpr int mostOutcomes = 12;
/// In the widget's units.
constexpr double leastMarked = 4;
constexpr double leastCellWithPercent = 24;

/// Of things in reading order, those in the rows of `cells`.
template <class T>
std::span<const T> inRowsOf(const std::vector<T>& things, Rect cells)
{
    return {std::ranges::lower_bound(things, Point{0, cells.y}, {}, &T::at),
            std::ranges::lower_bound(things, Point{0, cells.bottom()}, {}, &T::at)};
}

/// The percentage in the lower right corner, and the group above it.
void label(QPainter& painter, const QRectF& cell, int percent, ChanceGroup group)
{
    const auto write = [&](const QString& text, Qt::Alignment corner) {
        const QRectF plate =
            painter.boundingRect(cell.adjusted(2, 1, -2, -1), static_cast<int>(corner), text);
        painter.fillRect(plate.adjusted(-1, 0, 1, 0), marks::faded(marks::backdrop, 200));
        painter.drawText(plate, text);
    };
    // In a small cell, more would hide the tiles.
    const bool isRoomy = cell.width() >= 32;
    painter.setPen(chanceColor);
    write(QString::number(percent) + (isRoomy ? "%" : ""), Qt::AlignRight | Qt::AlignBottom);
    if (group != noGroup) {
        write((isRoomy ? "#" : "") + QString::number(group), Qt::AlignRight | Qt::AlignTop);
    }
}

} // namespace

void ChanceMarks::showNextOutcome()
{
    const Piece& piece = *m_session.piece();
    if (m_outcome) {
        ++m_shown;
    } else {
        m_seeds = seedsOfOutcomes(piece.map, mostOutcomes + 1);
        m_shown = 0;
    }
    m_outcome.reset();
    if (m_shown < std::min<std::size_t>(m_seeds.size(), mostOutcomes)) {
        m_outcome = std::make_shared<const Map>(
            resolved(levelOf(piece, m_session.document().project()), m_seeds[m_shown]).map);
    }
}

void ChanceMarks::markCells(const Canvas& canvas, QPainter& painter) const
{
    const Camera& camera = canvas.camera();
    const Rect visible = camera.visibleCells();
    std::vector<std::pair<Chance, QImage>> images;
    for (const auto& [cell, chance] : inRowsOf(m_session.piece()->map.chances, visible)) {
        if (!visible.contains(cell)) {
            continue;
        }
        auto known = std::ranges::find(images, chance, &std::pair<Chance, QImage>::first);
        if (known == images.end()) {
            known = images.emplace(known, chance, imageOf(chance, *canvas.scene().art, canvas.scene().tiles));
        }
        const QRectF area = camera.toView(Rect::at(cell));
        const bool isSelected = m_session.chance() != nullptr && *m_session.chance() == chance;
        painter.drawImage(area, known->second);
        painter.setPen(isSelected ? QPen{marks::text, 2} : QPen{marks::faded(chanceColor, 170), 1});
        painter.drawRect(area.adjusted(0.5, 0.5, -0.5, -0.5));
        if (camera.cellSize() >= leastCellWithPercent && !chance.outcomes.empty()) {
            label(painter, area, chance.outcomes.front().percent, chance.group);
        }
    }
}

void ChanceMarks::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    if (m_outcome) {
        const QString count = countOf(m_seeds) > mostOutcomes ? tr("many") : QString::number(m_seeds.size());
        drawTag(painter, {8, 8}, tr("Outcome %1 of %2 · O shows the next").arg(m_shown + 1).arg(count),
                chanceColor, Qt::AlignLeft | Qt::AlignTop);
        return;
    }
    if (camera.cellSize() < leastMarked) {
        return;
    }
    QFont small = painter.font();
    small.setPixelSize(static_cast<int>(std::clamp(camera.cellSize() * 0.3, 9., 12.)));
    painter.setFont(small);
    markCells(canvas, painter);
    for (const Entity& entity : inRowsOf(m_session.piece()->map.entities, camera.visibleCells())) {
        if (!entity.odds.isCertain()) {
            const QRectF area = camera.toView(entity.footprint());
            painter.setPen(QPen{chanceColor, 1, Qt::DashLine});
            painter.drawRect(area.adjusted(0.5, 0.5, -0.5, -0.5));
            if (camera.cellSize() >= leastCellWithPercent) {
                label(painter, area, entity.odds.percent, entity.odds.group);
            }
        }
    }
}

} // namespace mattock
