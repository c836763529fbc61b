#include "model/exchange/universal_vtt/thin_walls.h"

#include "model/collections.h"
#include "model/files/json/limit_checks.h"

#include <cmath>

namespace mattock {

namespace {

/// A little off the true middle, so that no line passes through it and every cell is on one side.
constexpr QPointF cellMiddle{0.5001, 0.50037};

int firstMiddleFrom(double position, double middle)
{
    return static_cast<int>(std::ceil(position - middle));
}

bool isPortal(ThinWalls::Edge edge)
{
    return edge != TileId::Void && edge != TileId::Wall;
}

} // namespace

ThinWalls::ThinWalls(Size size)
    : m_left{{size.width + 1, size.height}, TileId::Void},
      m_above{{size.width, size.height + 1}, TileId::Void},
      m_marked{size},
      m_solid{size}
{
}

bool ThinWalls::draw(QLineF line, Edge edge)
{
    bool partsCells = false;
    for (const bool isUpright : {true, false}) {
        // Seen this way round, the line is crossed row by row.
        const auto seen = [isUpright](QPointF point) { return isUpright ? point : point.transposed(); };
        const QLineF turned{seen(line.p1()), seen(line.p2())};
        const QPointF middle = seen(cellMiddle);
        Grid<Edge>& edges = isUpright ? m_left : m_above;
        const int end = firstMiddleFrom(std::max(turned.y1(), turned.y2()), middle.y());
        for (int row = std::max(0, firstMiddleFrom(std::min(turned.y1(), turned.y2()), middle.y()));
             row < end; ++row) {
            const int column = firstMiddleFrom(
                turned.pointAt((row + middle.y() - turned.y1()) / turned.dy()).x(), middle.x());
            if (const Point place = isUpright ? Point{column, row} : Point{row, column};
                edges.contains(place)) {
                m_hasSharedWall = m_hasSharedWall || (edge == TileId::Wall && edges[place] == edge);
                edges[place] = edge;
                partsCells = true;
            }
        }
    }
    return partsCells;
}

void ThinWalls::drawPortal(QLineF line, TileId tile)
{
    if (!draw(line, tile)) {
        const QPointF half = std::abs(line.dy()) > std::abs(line.dx()) ? QPointF{0, 0.5} : QPointF{0.5, 0};
        draw({line.center() - half, line.center() + half}, tile);
    }
}

Grid<TileId> ThinWalls::insideOutlines() const
{
    Grid<TileId> tiles{m_solid.size()};
    bool isInside = false;
    for (const Point cell : tiles.bounds()) {
        isInside = (isInside && cell.x > 0) != (m_left[cell] == TileId::Wall);
        tiles[cell] = isInside ? TileId::Floor : TileId::Wall;
    }
    return tiles;
}

ThinWalls::Edge ThinWalls::edgeAt(Point cell, Point step) const
{
    return (step.x != 0 ? m_left : m_above).valueOr(step.x + step.y > 0 ? cell + step : cell, TileId::Void);
}

ThinWalls::Area ThinWalls::floodArea(Point first, int number, Grid<int>& areaOf) const
{
    Area area;
    areaOf[first] = number;
    for (std::vector waiting{first}; !waiting.empty();) {
        const Point cell = waiting.back();
        waiting.pop_back();
        area.isMarked = area.isMarked || m_marked[cell];
        for (const Point step : fourSteps) {
            const Edge edge = edgeAt(cell, step);
            const Point next = cell + step;
            // Nobody draws a door into rock, or a wall within it.
            area.isMarked = area.isMarked || isPortal(edge)
                            || (edge == TileId::Wall && areaOf.valueOr(next, -1) == number);
            if (!areaOf.contains(next)) {
                (edge == TileId::Void ? area.isOutside : area.liesOnBorder) = true;
            } else if (edge == TileId::Void && areaOf[next] < 0) {
                areaOf[next] = number;
                waiting.push_back(next);
            }
        }
    }
    return area;
}

/// An area with no sign of use is ground if it is walled off from the rock outside, as a room is and a pillar
/// is not. With nothing walled in at all, everything is.
Mask ThinWalls::findGround() const
{
    Grid<int> areaOf{m_solid.size(), -1};
    std::vector<Area> areas;
    for (const Point cell : areaOf.bounds()) {
        if (areaOf[cell] < 0) {
            areas.push_back(floodArea(cell, countOf(areas), areaOf));
        }
    }
    const bool isAllOpen = std::ranges::all_of(areas, &Area::isOutside);
    std::vector<bool> isGround(areas.size());
    for (const Point cell : areaOf.bounds()) {
        const auto isRockOutside = [&](Point step) {
            const Area& other = areas[areaOf.valueOr(cell + step, areaOf[cell])];
            return other.isOutside && !other.isMarked;
        };
        const Area& area = areas[areaOf[cell]];
        if (isAllOpen || area.isMarked
            || (!area.isOutside && (area.liesOnBorder || std::ranges::any_of(fourSteps, isRockOutside)))) {
            isGround[areaOf[cell]] = true;
        }
    }
    Mask ground{areaOf.size()};
    for (const Point cell : areaOf.bounds()) {
        ground[cell] = isGround[areaOf[cell]] && !m_solid[cell];
    }
    return ground;
}

std::vector<int> ThinWalls::placesAlong(Point step, const Mask& ground) const
{
    const Grid<Edge>& edges = step.x != 0 ? m_left : m_above;
    std::vector<bool> isNeeded(step.x != 0 ? edges.width() : edges.height());
    for (const Point cell : edges.bounds()) {
        if (isPortal(edges[cell])
            || (edges[cell] == TileId::Wall && ground.valueOr(cell, true)
                && ground.valueOr(cell - step, true))) {
            isNeeded[step.x != 0 ? cell.x : cell.y] = true;
        }
    }
    std::vector<int> places;
    for (int place = 0; place < (2 * countOf(isNeeded)) - 1; ++place) {
        if (place % 2 == 1 || isNeeded[place / 2]) {
            places.push_back(place);
        }
    }
    return places;
}

TileId ThinWalls::tileAt(Point place, const Mask& ground) const
{
    const Point last{place.x / 2, place.y / 2};
    const Point first{last.x - 1 + (place.x % 2), last.y - 1 + (place.y % 2)};
    // The two halves of each line that runs through the place. Beside a single cell, they are the same.
    const auto halves = [](const Grid<Edge>& edges, bool isOnLine, Point a, Point b) {
        return isOnLine ? std::pair{edges.valueOr(a, TileId::Void), edges.valueOr(b, TileId::Void)}
                        : std::pair{TileId::Void, TileId::Void};
    };
    const auto [upper, lower] = halves(m_left, place.x % 2 == 0, {last.x, first.y}, last);
    const auto [left, right] = halves(m_above, place.y % 2 == 0, {first.x, last.y}, last);
    if (upper != lower || left != right || (upper != TileId::Void && left != TileId::Void)) {
        return TileId::Wall;
    }
    if (upper != TileId::Void || left != TileId::Void) {
        return std::max(upper, left);
    }
    const bool isOpen = std::ranges::all_of(
        Rect::spanning(first, last), [&ground](Point cell) -> bool { return ground.valueOr(cell, true); });
    return isOpen ? TileId::Floor : TileId::Wall;
}

ThinWalls::Built ThinWalls::build(const std::string& file) const
{
    const Mask ground = findGround();
    const std::vector<int> across = placesAlong({1, 0}, ground);
    const std::vector<int> down = placesAlong({0, 1}, ground);
    const Size size{countOf(across), countOf(down)};
    checkMapSize(size, file);
    const auto cellsAmong = [](const std::vector<int>& places) {
        std::vector<int> cells;
        for (int index = 0; index < countOf(places); ++index) {
            if (places[index] % 2 == 1) {
                cells.push_back(index);
            }
        }
        return cells;
    };
    Built built{Grid<TileId>{size}, cellsAmong(across), cellsAmong(down)};
    for (const Point cell : built.tiles.bounds()) {
        built.tiles[cell] = tileAt({across[cell.x], down[cell.y]}, ground);
    }
    return built;
}

} // namespace mattock
