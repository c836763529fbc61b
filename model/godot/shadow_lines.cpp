#include "model/godot/shadow_lines.h"

#include "model/collections.h"

namespace mattock {

namespace {

/// One side of one cell.
struct WallSide {
    Point from;
    Point step;
    int owner = noShadowOwner;
};

std::vector<WallSide> wallSidesOf(const std::vector<Point>& outline, const std::map<Point, int>& owners)
{
    std::vector<WallSide> sides;
    for (std::size_t corner = 1; corner < outline.size(); ++corner) {
        const Point step = unitStep(outline[corner] - outline[corner - 1]);
        const Point diagonal = step - turned(step);
        for (Point from = outline[corner - 1]; from != outline[corner]; from = from + step) {
            const auto owned = owners.find(from + Point{std::min(diagonal.x, 0), std::min(diagonal.y, 0)});
            sides.push_back({from, step, owned != owners.end() ? owned->second : noShadowOwner});
        }
    }
    return sides;
}

/// From a side to the line inside it. A side that runs east is the foot of a front face.
QPointF wayIntoWall(Point step)
{
    constexpr double face = 15.0 / 16;
    constexpr double rim = 7.0 / 16;
    const Point inward = turned(step) * -1;
    return QPointF(inward.x, inward.y) * (step.x > 0 ? face : rim);
}

void addJoinOf(const WallSide& before, const WallSide& after, ShadowLine& line)
{
    const QPointF corner(after.from.x, after.from.y);
    line.edge.push_back(corner);
    line.inner.push_back(corner + wayIntoWall(after.step)
                         + (before.step != after.step ? wayIntoWall(before.step) : QPointF{}));
}

} // namespace

std::map<int, std::vector<ShadowLine>> shadowLinesOf(const std::vector<std::vector<Point>>& outlines,
                                                     const std::map<Point, int>& owners)
{
    std::map<int, std::vector<ShadowLine>> lines;
    for (const std::vector<Point>& outline : outlines) {
        std::vector<WallSide> sides = wallSidesOf(outline, owners);
        const auto cut = std::ranges::adjacent_find(sides, std::not_equal_to{}, &WallSide::owner);
        if (cut != sides.end()) {
            std::ranges::rotate(sides, cut + 1);
        }
        ShadowLine line;
        const int count = countOf(sides);
        for (int index = 0; index < count; ++index) {
            const WallSide& before = sides[(index + count - 1) % count];
            const WallSide& side = sides[index];
            const WallSide& after = sides[(index + 1) % count];
            if (line.edge.empty() || before.step != side.step) {
                addJoinOf(before, side, line);
            }
            if (after.owner != side.owner || index == count - 1) {
                addJoinOf(side, after, line);
                lines[side.owner].push_back(std::exchange(line, {}));
            }
        }
    }
    return lines;
}

} // namespace mattock
