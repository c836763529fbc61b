#include "widgets/themes/slot_strip.h"

#include "model/art/autotiler.h"
#include "model/art/wall_block.h"
#include "model/collections.h"
#include "widgets/common/controls/controls.h"
#include "widgets/themes/square_icon.h"

#include <QPainter>

namespace mattock {

namespace {

/// Which ninths of a slot are wall, in reading order.
std::string ninthsOf(PickForm form, int slot)
{
    constexpr std::array quarters{"....#....", ".#.###.#.", "....##.##",
                                  "...##.##.", ".##.##...", "##.##...."};
    constexpr std::array doors{"...###...", ".#..#..#.", "...#.#...", ".#.....#."};
    if (form == PickForm::Quarters || form == PickForm::Door) {
        return form == PickForm::Quarters ? quarters.at(slot) : doors.at(slot);
    }
    const unsigned mask = form == PickForm::Block ? blockMaskOf(slot) : blobMasks().at(slot);
    std::string ninths = "....#....";
    for (const Point step : eightSteps) {
        ninths[(3 * (step.y + 1)) + step.x + 1] = joinsTowards(mask, step) ? '#' : '.';
    }
    return ninths;
}

QImage diagramOf(PickForm form, int slot)
{
    const QColor wall{0x8e, 0x98, 0xb3};
    QImage diagram = blankSprite(16);
    diagram.fill(QColor{0x10, 0x0f, 0x15});
    QPainter painter{&diagram};
    if (!slotCount(form)) {
        painter.fillRect(7, 4, 2, 8, wall);
        painter.fillRect(4, 7, 8, 2, wall);
    } else if (form == PickForm::Corners) {
        constexpr std::array<Point, 4> corners{{{8, 0}, {8, 8}, {0, 8}, {0, 0}}};
        for (unsigned bit = 0; bit < corners.size(); ++bit) {
            if (((static_cast<unsigned>(slot) >> bit) & 1U) != 0) {
                painter.fillRect(corners[bit].x, corners[bit].y, 8, 8, wall);
            }
        }
    } else {
        constexpr std::array edges{0, 4, 12, 16};
        const std::string ninths = ninthsOf(form, slot);
        for (const Point ninth : Rect{0, 0, 3, 3}) {
            if (ninths[(3 * ninth.y) + ninth.x] == '#') {
                painter.fillRect(QRect{QPoint{edges.at(ninth.x), edges.at(ninth.y)},
                                       QPoint{edges.at(ninth.x + 1) - 1, edges.at(ninth.y + 1) - 1}},
                                 wall);
            }
        }
    }
    painter.end();
    return diagram;
}

QString nameOf(PickForm form, int slot)
{
    if (form == PickForm::Quarters) {
        return QStringList{SlotStrip::tr("Standing alone"), SlotStrip::tr("The four inner corners"),
                           SlotStrip::tr("Top left"),       SlotStrip::tr("Top right"),
                           SlotStrip::tr("Bottom left"),    SlotStrip::tr("Bottom right")}
            .at(slot);
    }
    if (form == PickForm::Block) {
        return QStringList{SlotStrip::tr("Top left"),
                           SlotStrip::tr("Top"),
                           SlotStrip::tr("Top right"),
                           SlotStrip::tr("Left"),
                           SlotStrip::tr("Middle"),
                           SlotStrip::tr("Right"),
                           SlotStrip::tr("Bottom left"),
                           SlotStrip::tr("Bottom"),
                           SlotStrip::tr("Bottom right"),
                           SlotStrip::tr("Inner corner, open to the top left"),
                           SlotStrip::tr("Inner corner, open to the top right"),
                           SlotStrip::tr("Inner corner, open to the bottom left"),
                           SlotStrip::tr("Inner corner, open to the bottom right")}
            .at(slot);
    }
    if (form == PickForm::Door) {
        return QStringList{SlotStrip::tr("Shut, from the front"), SlotStrip::tr("Shut, from the side"),
                           SlotStrip::tr("Open, from the front"), SlotStrip::tr("Open, from the side")}
            .at(slot);
    }
    return SlotStrip::tr("Sprite %1").arg(slot + 1);
}

QImage pictureInSlot(const CutSheet& sheet, Point cell)
{
    return sheet.sheet().sourceOf(cell) ? sheet.spriteAt(cell)
                                        : sheet.cellOf({.sprite = {0, cell}}, sheet.grid().size);
}

} // namespace

SlotStrip::SlotStrip()
{
    named(this, "slots", tr("Slots"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setGridSize({1, 1});
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SlotStrip::display(const CutSheet& sheet, const TilePick& pick, int current)
{
    const int side = iconSideFor(sheet.grid().size);
    const int slotPixels = side + 6;
    setIconSize({side, side});
    setGridSize({slotPixels + 2, slotPixels + 2});
    clear();
    for (int slot = 0; slot < slotCount(pick.form).value_or(countOf(pick.cells) + 1); ++slot) {
        const std::optional<Point> cell = slot < countOf(pick.cells) ? pick.cells[slot] : std::nullopt;
        auto* item =
            new QListWidgetItem{squareIcon(cell ? pictureInSlot(sheet, *cell) : diagramOf(pick.form, slot),
                                           side, devicePixelRatioF()),
                                {},
                                this};
        const QString name = cell ? nameOf(pick.form, slot) : tr("%1 (empty)").arg(nameOf(pick.form, slot));
        item->setSizeHint({slotPixels, slotPixels});
        item->setToolTip(name);
        item->setData(Qt::AccessibleTextRole, name);
    }
    setCurrentRow(std::clamp(current, 0, count() - 1));
    fitHeight();
}

void SlotStrip::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    fitHeight();
}

void SlotStrip::fitHeight()
{
    // The view keeps room for a scroll bar when it lays out its rows.
    constexpr int scrollBarRoom = 18;
    constexpr int mostHeight = 160;
    const int mostRows = mostHeight / gridSize().height();
    const int across = std::max(1, (width() - scrollBarRoom) / gridSize().width());
    setFixedHeight((std::clamp((count() + across - 1) / across, 1, mostRows) * gridSize().height()) + 4);
}

} // namespace mattock
