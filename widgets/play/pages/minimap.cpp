#include "widgets/play/pages/minimap.h"

#include "model/game/journey/itinerary.h"
#include "model/map/tile_effects.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"

#include <QCoreApplication>
#include <QPainter>

namespace mattock {

namespace {

constexpr Size windowCells{100, 38};
constexpr int cellPixels = 3;

QColor colorOf(const Run& run, Point cell)
{
    if (run.knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Unknown
        || run.tiles[cell] == TileId::Void) {
        return Qt::transparent;
    }
    if (run.tiles[cell] == TileId::Door) {
        return {0xa0, 0x68, 0x30};
    }
    if (const Tile& tile = run.tileSet[run.tiles[cell]]; tile.walkable && hurtsOrSlows(tile)) {
        return toQColor(tile.color).darker(run.knowledge[cell] == Knowledge::Seen ? 120 : 180);
    }
    if (!run.passable[cell]) {
        return {0x34, 0x32, 0x44};
    }
    if (run.filth.contains(cell)) {
        return {0x6c, 0x84, 0x3c};
    }
    if (contains(terrainTiles, run.tiles[cell])) {
        return toQColor(run.tileSet[run.tiles[cell]].color)
            .darker(run.knowledge[cell] == Knowledge::Seen ? 150 : 200);
    }
    return run.knowledge[cell] == Knowledge::Seen ? QColor{0x94, 0x88, 0x78} : QColor{0x60, 0x5e, 0x70};
}

QColor colorOfSide(const Creature& creature)
{
    return creature.team == Team::Foe ? marks::bad : marks::cool;
}

} // namespace

Minimap::Minimap()
{
    named(this, "minimap", QCoreApplication::translate("Minimap", "Map of what you have seen"));
    setFixedSize((windowCells.width * cellPixels) + 2, (windowCells.height * cellPixels) + 2);
}

void Minimap::display(const Run& run)
{
    const Run& dungeon = run.dungeon();
    const Rect area =
        Rect::at(dungeon.player().at - Point{windowCells.width / 2, windowCells.height / 2}, windowCells);
    m_cells = QImage{windowCells.width, windowCells.height, QImage::Format_ARGB32};
    const auto mark = [&](Point cell, const QColor& color) {
        m_cells.setPixelColor(cell.x - area.x, cell.y - area.y, color);
    };
    for (const Point cell : area) {
        mark(cell, colorOf(dungeon, cell));
    }
    constexpr QColor passage{0xc8, 0x90, 0xf8};
    const std::map<EntityKind, QColor> matters{
        {kinds::exit, marks::good},   {kinds::key, marks::accent},   {kinds::lock, marks::accent},
        {kinds::gate, marks::accent}, {kinds::lever, marks::accent}, {kinds::chest, marks::accent},
        {kinds::item, marks::accent}, {kinds::oneWay, passage},      {kinds::linkedStairs, passage}};
    const auto markSite = [&](const RunObject& site) {
        if (site.type == sites::closed || site.type == sites::cleared) {
            return;
        }
        // A rim, so that it shows on any terrain.
        for (const Point cell : Rect::at(site.at).grown(1).intersected(area)) {
            mark(cell, cell == site.at ? marks::accent : marks::backdrop);
        }
    };
    for (const RunObject* object : dungeon.objects.overlapping(area)) {
        if (object->kind->isCustom && dungeon.shows(*object)) {
            for (const Point cell : object->footprint().intersected(area)) {
                mark(cell, toQColor(object->kind->color));
            }
        } else if (object->kind == kinds::site && dungeon.shows(*object)) {
            markSite(*object);
        } else if (matters.contains(object->kind) && dungeon.shows(*object) && !object->spent()) {
            mark(object->at, matters.at(object->kind));
        }
    }
    for (const Point cell : dungeon.seen) {
        if (const Creature* creature = dungeon.creatureAt(cell); creature != nullptr && area.contains(cell)) {
            mark(cell, colorOfSide(*creature));
        }
    }
    mark(dungeon.player().at, Qt::white);
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(marks::backdrop);
    painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.drawImage(rect().adjusted(1, 1, -1, -1), m_cells);
}

} // namespace mattock
