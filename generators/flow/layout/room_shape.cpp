#include "generators/flow/layout/room_shape.h"

#include "model/grid/beside.h"

namespace mattock {

namespace {

/// Numbers the sides of cells that face the outside, clockwise from one of them, by walking round with a hand
/// on the wall. Sides that the walk does not pass get 0.
Grid<std::array<int, allSides.size()>> numberedOutline(const Grid<Claim>& cells, Point first, Side firstSide)
{
    Grid<std::array<int, allSides.size()>> numbers{cells.size()};
    const auto isSolid = [&cells](Point cell) { return cells.valueOr(cell, 0) != 0; };
    Point cell = first;
    Point out = stepTo(firstSide);
    for (int number = 1; numbers[cell].at(indexOf(sideOf(out))) == 0; ++number) {
        numbers[cell].at(indexOf(sideOf(out))) = number;
        const Point ahead = turned(out);
        if (isSolid(cell + ahead + out)) {
            cell = cell + ahead + out;
            out = ahead * -1;
        } else if (isSolid(cell + ahead)) {
            cell = cell + ahead;
        } else {
            out = ahead;
        }
    }
    return numbers;
}

std::vector<Port> portsOf(const std::vector<Joint>& joints, const Grid<Claim>& cells)
{
    if (joints.empty()) {
        return {};
    }
    const auto numbers = numberedOutline(cells, joints.front().mouth().corner(), joints.front().side);
    std::vector<std::pair<int, Port>> numbered;
    const auto add = [&](int index, const Joint& part) {
        const Rect mouth = part.mouth();
        const Rect within =
            apronOf(mouth, part.side, std::max(cells.width(), cells.height())).intersected(cells.bounds());
        const bool isRecessed =
            std::ranges::any_of(within, [&cells](Point cell) { return cells[cell] != 0; });
        numbered.emplace_back((numbers[mouth.corner()].at(indexOf(part.side)) * countOf(joints)) + index,
                              Port{index, part.side, mouth, part.framed(), isRecessed});
    };
    for (int index = 0; index < countOf(joints); ++index) {
        const Joint& joint = joints[index];
        const int width = joint.isDoorPlace ? 1 : joint.width();
        for (int offset = joint.offset(); offset < joint.offset() + joint.width(); offset += width) {
            add(index, joint.part(offset, width));
        }
    }
    std::ranges::sort(numbered, {},
                      [](const auto& each) { return std::pair{each.first, each.second.mouth.corner()}; });
    return transformed(numbered, [](const auto& each) { return each.second; });
}

Footprint footprintOf(const Grid<TileId>& tiles, Orientation orientation, const std::vector<Joint>& joints)
{
    const Size size = orientation.apply(tiles.size());
    Footprint footprint{Grid<Claim>{size}, Grid<Claim>{size}};
    for (const Point cell : tiles.bounds()) {
        // A cracked wall that two rooms shared would be a way between them.
        if (const TileId tile = tiles[cell]; tile != TileId::Void) {
            const Point place = orientation.apply(cell, tiles.size());
            footprint.claims[place] = tile == TileId::Wall ? claims::wall : claims::own;
            footprint.bars[place] = tile == TileId::Wall ? claims::allButWalls : claims::all;
        }
    }
    footprint.ports = portsOf(joints, footprint.claims);
    return footprint;
}

} // namespace

RoomShape::RoomShape(Grid<TileId> tiles, std::vector<Joint> joints, Orientation orientation)
    : m_pose{nullptr, orientation},
      m_size{tiles.size()},
      m_dugTiles{std::move(tiles)},
      m_dugJoints{std::move(joints)}
{
}

const Footprint& RoomShape::footprint() const
{
    if (!m_footprint) {
        m_footprint = std::make_unique<Footprint>(
            isDug() ? footprintOf(m_dugTiles, {}, joints())
                    : footprintOf(m_pose.prepared->body.tiles, m_pose.orientation, joints()));
    }
    return *m_footprint;
}

Rect apronOf(Rect mouth, Side side, int depth)
{
    const Rect first = rowBeside(mouth, side);
    const Point aside = turned(stepTo(side)) * 2;
    return first.moved(aside).united(first.moved((stepTo(side) * (depth - 1)) - aside));
}

} // namespace mattock
