#include "model/art/wall_relief.h"

#include "model/art/theme.h"

namespace mattock {

namespace {

/// The cells round one cell, a bit for each.
class Window {
public:
    bool operator[](Point step) const { return ((m_rows[step.y + radius] >> (step.x + radius)) & 1U) != 0; }
    /// Bit 0 of `cells` stands for the one at `first`, and the others for those to its right.
    void setRow(Point first, unsigned cells) { m_rows[first.y + radius] = cells << (first.x + radius); }

    /// Takes away each cell of a southern edge that has wall to carry the top above it, and above the walls
    /// on either side of it. No row may rise above `topRow`. The window's outermost cells are then no longer
    /// true.
    void lift(int topRow)
    {
        const auto before = m_rows;
        for (int y = std::max(0, topRow + radius) + 1; y < 2 * radius; ++y) {
            const unsigned uncovered = before[y] & ~before[y - 1];
            m_rows[y] &= before[y + 1] | uncovered | (uncovered << 1U) | (uncovered >> 1U);
        }
    }

    unsigned neighbours() const
    {
        const auto bit = [this](unsigned way) {
            return static_cast<unsigned>((*this)[eightSteps[way]]) << way;
        };
        return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7);
    }

private:
    static constexpr int radius = DerivedLayer::highestLift + 1;

    std::array<unsigned, (2 * radius) + 1> m_rows{};
};

/// A bit for each of `count` cells from `first` rightward, set for a wall or the outside. It has no branch
/// that depends on a tile, since in a cave those cannot be predicted.
inline unsigned wallsInRow(const Grid<TileId>& tiles, const TileMask& walls, Point first, int count)
{
    const bool isInside = tiles.contains(first) && first.x + count <= tiles.width();
    unsigned bits = 0;
    for (int x = 0; x < count; ++x) {
        const Point cell{first.x + x, first.y};
        const bool isWall =
            (!isInside && !tiles.contains(cell)) || walls[static_cast<std::size_t>(tiles[cell])];
        bits |= static_cast<unsigned>(isWall) << x;
    }
    return bits;
}

int heightAboveFoot(const Window& wall, int lift)
{
    for (const int column : {0, -1, 1}) {
        for (int height = 0; height <= lift && wall[{0, height}]; ++height) {
            if (!wall[{column, height + 1}]) {
                return height;
            }
        }
    }
    return 0;
}

} // namespace

WallRelief reliefAt(const Grid<TileId>& tiles, Point cell, const TileMask& walls, int lift)
{
    constexpr unsigned threeWalls = 0b111;
    unsigned below = threeWalls;
    for (int y = 0; y < lift + 2; ++y) {
        below &= wallsInRow(tiles, walls, cell + Point{-1, y}, 3);
    }
    if (below == threeWalls) {
        return {};
    }

    Window wall;
    const int reach = lift + 1;
    for (int y = -reach; y <= reach; ++y) {
        wall.setRow({-reach, y}, wallsInRow(tiles, walls, cell + Point{-reach, y}, (2 * reach) + 1));
    }
    Window top = wall;
    for (int risen = 0; risen < lift; ++risen) {
        top.lift(-cell.y);
    }
    const bool isFace = !top[{}];
    if (!isFace && top.neighbours() == wall.neighbours()) {
        return {};
    }
    return {true, isFace, top.neighbours(), heightAboveFoot(wall, lift)};
}

} // namespace mattock
