// The layer that a `PaintSession` works on, and the edits that depend on it.

#include "model/project/edits/layer_edits.h"
#include "model/project/edits/reshaping.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/session/paint_session.h"

namespace mattock {

const ArtLayer* PaintSession::layer() const
{
    return m_piece && m_row.isArt() ? findNamed(m_piece->map.art.layers, m_row.name) : nullptr;
}

void PaintSession::chooseRow(LayerRow row)
{
    if (row == m_row) {
        return;
    }
    m_row = std::move(row);
    if (m_row.isArt()) {
        m_lastLayer = m_row.name;
        select({});
    }
    Q_EMIT rowChanged();
}

bool PaintSession::returnToLayer()
{
    if (!m_piece || m_piece->map.art.layers.empty()) {
        return false;
    }
    const std::vector<ArtLayer>& layers = m_piece->map.art.layers;
    chooseRow(LayerRow::art(findNamed(layers, m_lastLayer) != nullptr ? m_lastLayer : layers.back().name));
    return true;
}

void PaintSession::followLayer(const PiecePtr& former)
{
    if (!m_row.isArt() || layer() != nullptr) {
        return;
    }
    if (!m_piece || !former || former->name != m_piece->name || m_piece->map.art.layers.empty()) {
        chooseRow(LayerRow::tiles());
        return;
    }
    // It was renamed or deleted, so the one that now has its place takes over.
    const std::vector<ArtLayer>& before = former->map.art.layers;
    const std::vector<ArtLayer>& now = m_piece->map.art.layers;
    const auto index = std::ranges::find(before, m_row.name, &ArtLayer::name) - before.begin();
    chooseRow(LayerRow::art(now[std::min(index, std::ssize(now) - 1)].name));
}

bool PaintSession::mayPaint()
{
    const ArtLayer* chosen = layer();
    if (chosen != nullptr && chosen->isLocked) {
        Q_EMIT message(
            tr("The layer “%1” is locked. Unlock it in Layers to change it.").arg(qt(chosen->name)));
        return false;
    }
    if (chosen != nullptr && chosen->style.isHidden) {
        Q_EMIT message(tr("The layer “%1” is hidden. Show it in Layers to change it.").arg(qt(chosen->name)));
        return false;
    }
    return true;
}

std::vector<Point> PaintSession::cellsLike(Point cell) const
{
    return layer() != nullptr ? regionAt(*layer(), cell) : regionAt(m_piece->map, cell);
}

Stamp PaintSession::lift(const CellSet& cells) const
{
    return layer() != nullptr ? liftedSprites(m_piece->map.art, *layer(), cells)
                              : Stamp{lifted(m_piece->map, cells)};
}

PaintEdit PaintSession::clearing(const CellSet& cells) const
{
    if (layer() == nullptr) {
        return clearCells(*m_piece, cells);
    }
    PaintEdit edit{m_piece->name};
    clearSprites(edit, m_piece->map.art, *layer(), cells);
    return edit;
}

void PaintSession::clearSelection(const QString& title)
{
    if (mayPaint()) {
        const QString gesture = m_document.newGesture();
        apply(title, clearing(m_cells), gesture);
        finishGesture(title, gesture);
    }
}

void PaintSession::changeArt(const QString& title, const std::function<void(Map&)>& change,
                             const QString& gesture)
{
    Piece changed = *m_piece;
    change(changed.map);
    CellSet selected = m_cells;
    changePiece(title, std::move(changed), gesture);
    selectCells(std::move(selected));
}

void PaintSession::finishGesture(const QString& title, const QString& gesture)
{
    if (std::exchange(m_removedSprites, false) && hasUnusedSheets(m_piece->map.art)) {
        changeArt(title, [](Map& map) { dropUnusedSheets(map.art); }, gesture);
    }
}

} // namespace mattock
