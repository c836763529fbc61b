#include "model/level/wall_relief.h"

#include "model/content/theme.h"

namespace mattock {

namespace {

/// The cells round one cell, a bit for each.
class Window {
public:
    bool operator[](Point step) const { return ((m_rows[step.y + radius] >> (step.x + radius)) & 1U) != 0; }
    void set(Point step) { m_rows[step.y + radius] |= 1U << (step.x + radius); }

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
        unsigned mask = 0;
        for (std::size_t way = 0; way < eightSteps.size(); ++way) {
            mask |= (*this)[eightSteps[way]] ? 1U << way : 0U;
        }
        return mask;
    }

private:
    static constexpr int radius = ArtLayer::highestLift + 1;

    std::array<unsigned, (2 * radius) + 1> m_rows{};
};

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
    const auto isWall = [&](Point step) {
        return !tiles.contains(cell + step) || walls[static_cast<std::size_t>(tiles[cell + step])];
    };
    bool nearOpenGround = false;
    for (const Point step : Rect{-1, 0, 3, lift + 2}) {
        nearOpenGround = nearOpenGround || !isWall(step);
    }
    if (!nearOpenGround) {
        return {};
    }

    Window wall;
    for (const Point step : Rect::at({}).grown(lift + 1)) {
        if (isWall(step)) {
            wall.set(step);
        }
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
