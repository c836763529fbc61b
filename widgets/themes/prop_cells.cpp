#include "widgets/themes/prop_cells.h"

#include "model/project/edits/prop_edits.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace mattock {

PropCells::PropCells()
{
    named(this, "prop_cells", tr("Solid cells"));
    setAccessibleDescription(tr("The arrow keys choose a cell, and Space makes it solid or open."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(280, 180);
}

void PropCells::display(const KindDefinition& kind, QImage picture, Size pictureCells)
{
    m_solid = Mask{kind.size};
    for (const Point cell : m_solid.bounds()) {
        m_solid[cell] = isSolidCell(kind, cell);
    }
    m_picture = std::move(picture);
    m_pictureCells = pictureCells;
    m_cursor = m_solid.contains(m_cursor) ? m_cursor : Point{};
    update();
}

Rect PropCells::pictureBounds() const
{
    return Rect::at({(m_solid.width() - m_pictureCells.width) / 2, m_solid.height() - m_pictureCells.height},
                    m_pictureCells);
}

QRect PropCells::areaOf(Point cell) const
{
    constexpr int margin = 24;
    constexpr int largest = 96;
    const Rect all = m_solid.bounds().united(pictureBounds());
    int side =
        std::clamp(std::min((width() - margin) / all.width, (height() - margin) / all.height), 1, largest);
    if (const int own = m_picture.isNull() ? 1 : m_picture.width() / m_pictureCells.width; side > own) {
        side -= side % own;
    }
    const Point corner = Point{(width() - (all.width * side)) / 2, (height() - (all.height * side)) / 2}
                         + ((cell - all.corner()) * side);
    return {corner.x, corner.y, side, side};
}

void PropCells::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), marks::backdrop);
    for (const Point cell : m_solid.bounds()) {
        painter.fillRect(areaOf(cell), marks::faded(marks::text, (cell.x + cell.y) % 2 == 0 ? 46 : 34));
    }
    const Rect picture = pictureBounds();
    painter.drawImage(areaOf(picture.corner()).united(areaOf({picture.right() - 1, picture.bottom() - 1})),
                      m_picture);
    const QColor blocked{0xf0, 0x68, 0x58};
    for (const Point cell : m_solid.bounds()) {
        const QRect area = areaOf(cell).adjusted(1, 1, -2, -2);
        painter.setPen(m_solid[cell] ? QPen{blocked} : QPen{marks::faded(marks::text, 150), 1, Qt::DashLine});
        painter.setBrush(m_solid[cell] ? QBrush{marks::faded(blocked, 150), Qt::BDiagPattern} : QBrush{});
        painter.drawRect(area);
    }
    if (hasFocus()) {
        painter.setPen(QPen{palette().highlight(), 2});
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(areaOf(m_cursor));
    }
}

void PropCells::toggle(Point cell)
{
    m_cursor = cell;
    Mask solid = m_solid;
    solid[cell] = !solid[cell];
    Q_EMIT edited(solid);
}

void PropCells::mousePressEvent(QMouseEvent* event)
{
    const Rect cells = m_solid.bounds();
    const auto under =
        std::ranges::find_if(cells, [&](Point cell) { return areaOf(cell).contains(event->pos()); });
    if (under != cells.end()) {
        toggle(*under);
    }
}

void PropCells::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    if (const auto way = static_cast<std::size_t>(std::ranges::find(arrows, event->key()) - arrows.begin());
        way < arrows.size()) {
        const Point next = m_cursor + fourSteps.at(way);
        m_cursor = m_solid.contains(next) ? next : m_cursor;
        update();
    } else if (event->key() == Qt::Key_Space) {
        toggle(m_cursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace mattock
