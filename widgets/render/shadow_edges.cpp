#include "widgets/render/shadow_edges.h"

#include "model/collections.h"
#include "widgets/render/scene.h"

#include <QVector2D>

#include <cmath>
#include <numbers>
#include <utility>

namespace mattock {

namespace {

constexpr std::array<Point, 4> diagonalSteps{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

bool isCornerFree(const Mask& opaque, Point wall, Point out)
{
    return !opaque.valueOr(wall + Point{out.x, 0}, true) && !opaque.valueOr(wall + Point{0, out.y}, true);
}

bool isBevelled(const Mask& opaque, Point wall, Point out)
{
    return isCornerFree(opaque, wall, out) && std::ranges::any_of(diagonalSteps, [&](Point step) {
               return opaque.valueOr(wall + step, false) && isCornerFree(opaque, wall, step);
           });
}

/// Adds the outline on one side of the reached cells, joined into runs.
void traceEdges(const Mask& opaque, const Mask& reached, Rect area, Point out, Point home,
                std::vector<ShadowEdge>& edges)
{
    const bool horizontal = out.x == 0;
    const int outward = out.x + out.y;
    const int first = horizontal ? area.x : area.y;
    const Point onward = horizontal ? Point{1, 0} : Point{0, 1};
    const auto cutAt = [&](Point cell, Point end) {
        return isBevelled(opaque, cell + out, end - out) ? 0.5F : 0.F;
    };
    const int homeLane = horizontal ? home.y : home.x;
    // Only the lanes from the light's own outward hold walls that face it on this side.
    for (int lane = homeLane; std::abs(lane - homeLane) <= area.width / 2; lane += outward) {
        bool inRun = false;
        for (int along = first; along < first + area.width; ++along) {
            const Point cell = horizontal ? Point{along, lane} : Point{lane, along};
            const bool isEdge = reached[cell - area.corner()] && opaque.valueOr(cell + out, true);
            if (isEdge && !inRun) {
                edges.push_back({horizontal, static_cast<float>(lane + std::max(0, outward)),
                                 static_cast<float>(along) + cutAt(cell, onward * -1)});
            }
            if (isEdge) {
                edges.back().to = static_cast<float>(along + 1) - cutAt(cell, onward);
            }
            inRun = isEdge;
        }
    }
}

std::vector<Bevel> bevelsBeside(const Mask& opaque, std::span<const Point> cells)
{
    std::vector<Bevel> bevels;
    for (const Point cell : cells) {
        for (const Point step : fourSteps) {
            for (const Point side : {turned(step), turned(step) * -1}) {
                if (const Bevel bevel{cell + step, side - step}; opaque.valueOr(bevel.wall, false)
                                                                 && isBevelled(opaque, bevel.wall, bevel.out)
                                                                 && !contains(bevels, bevel)) {
                    bevels.push_back(bevel);
                }
            }
        }
    }
    return bevels;
}

enum class Cover { None, Part, Whole };

/// Projects the cell's corners towards the light onto the edge's line, to skip most pairs of cell and edge.
Cover coverOf(const ShadowEdge& edge, Point cell, QPointF light)
{
    const QPointF lamp = edge.horizontal ? light : light.transposed();
    const QPointF corner = edge.horizontal ? cornerOf(cell) : cornerOf(cell).transposed();
    if ((corner.y() + 0.5 > edge.line) == (lamp.y() > edge.line)) {
        return Cover::None;
    }
    double least = std::numeric_limits<double>::max();
    double most = -least;
    for (const Point offset : Rect{0, 0, 2, 2}) {
        const QPointF point = corner + cornerOf(offset);
        const QPointF ray = lamp - point;
        const double share = std::abs(ray.y()) < 1e-6 ? 0 : (edge.line - point.y()) / ray.y();
        const double crossing = point.x() + (ray.x() * share);
        const double spread =
            share * lampRadius * ray.manhattanLength() / std::max(0.05, std::abs(ray.y()) - lampRadius);
        least = std::min(least, crossing - spread);
        most = std::max(most, crossing + spread);
    }
    if (most <= edge.from || least >= edge.to) {
        return Cover::None;
    }
    return least >= edge.from && most <= edge.to ? Cover::Whole : Cover::Part;
}

/// Where a vertex appears on the light's disc as seen from a pixel, from 0 at one rim to 1 at the other.
/// Both arguments start at the pixel.
inline float placeOnDisc(float lightX, float lightY, float distance, float vertexX, float vertexY)
{
    const float sideways = (lightX * vertexY) - (lightY * vertexX);
    const float ahead = std::max(1e-5F, (lightX * vertexX) + (lightY * vertexY));
    const float linear =
        std::min(1.F, std::max(0.F, 0.5F + (sideways * distance / (ahead * 2 * lampRadius))));
    return linear * linear * (3 - (2 * linear));
}

/// An edge hides the part of the disc between its ends. Edges that meet share an end, so their parts add up
/// exactly and leave no seam.
void subtractShadow(const ShadowEdge& edge, Point cell, QPointF light, int detail, std::span<float> visible)
{
    const QPointF origin = cornerOf(cell);
    const QPointF first =
        (edge.horizontal ? QPointF{edge.from, edge.line} : QPointF{edge.line, edge.from}) - origin;
    const QPointF last =
        (edge.horizontal ? QPointF{edge.to, edge.line} : QPointF{edge.line, edge.to}) - origin;
    const auto asFloats = [](QPointF point) {
        return std::array{static_cast<float>(point.x()), static_cast<float>(point.y())};
    };
    const auto a = asFloats(first);
    const auto b = asFloats(last);
    const auto lamp = asFloats(light - origin);
    const float step = 1.F / static_cast<float>(detail);
    for (int row = 0; row < detail; ++row) {
        const float y = (static_cast<float>(row) + 0.5F) * step;
        float* pixels = &visible[static_cast<std::size_t>(row) * detail];
        for (int column = 0; column < detail; ++column) {
            const float x = (static_cast<float>(column) + 0.5F) * step;
            const float dx = lamp[0] - x;
            const float dy = lamp[1] - y;
            const float distance = std::sqrt((dx * dx) + (dy * dy));
            pixels[column] -= std::abs(placeOnDisc(dx, dy, distance, b[0] - x, b[1] - y)
                                       - placeOnDisc(dx, dy, distance, a[0] - x, a[1] - y));
        }
    }
}

/// A bevel's line crosses cells, so unlike an edge it may shade some of a cell's pixels and face the others.
void subtractShadow(const Bevel& bevel, Point cell, QPointF light, int detail, std::span<float> visible)
{
    const QPointF out = cornerOf(bevel.out);
    const QPointF middle = centreOf(bevel.wall) + (out / 4);
    const auto heightOf = [&](QPointF point) {
        return QPointF::dotProduct(point - middle, out) / std::numbers::sqrt2;
    };
    const QPointF ray = centreOf(cell) - light;
    const double along =
        QPointF::dotProduct(middle - light, ray) / std::max(1e-6, QPointF::dotProduct(ray, ray));
    const QPointF miss = middle - light - (ray * std::min(along, 1.));
    // Half of a cell's diagonal and half of the bevel, with a little to spare.
    constexpr double nearEnough = 1.2;
    if (along <= 0 || heightOf(light) < -lampRadius
        || QPointF::dotProduct(miss, miss) > nearEnough * nearEnough) {
        return;
    }
    const QPointF half = cornerOf(turned(bevel.out)) / 4;
    for (const Point pixel : Rect{0, 0, detail, detail}) {
        const QPointF at = cornerOf(cell) + (centreOf(pixel) / detail);
        const auto placeOf = [lamp = QVector2D{light - at}](QVector2D end) {
            return placeOnDisc(lamp.x(), lamp.y(), lamp.length(), end.x(), end.y());
        };
        if (heightOf(at) < std::min(0., heightOf(light))) {
            visible[(pixel.y * detail) + pixel.x] -=
                std::abs(placeOf(QVector2D{middle + half - at}) - placeOf(QVector2D{middle - half - at}));
        }
    }
}

} // namespace

LampSurroundings surroundingsOf(const Mask& opaque, QPointF light, double reach)
{
    const Point home = cellAt(light);
    const Rect area = Rect::at(home).grown(static_cast<int>(reach) + 2);
    Mask reached{area.size()};
    LampSurroundings found;
    const auto enter = [&](Point cell) {
        const QPointF offset = centreOf(cell) - light;
        const double nearest =
            std::hypot(std::max(0., std::abs(offset.x()) - 0.5), std::max(0., std::abs(offset.y()) - 0.5));
        if (!opaque.valueOr(cell, true) && nearest < reach
            && !std::exchange(reached[cell - area.corner()], true)) {
            found.cells.push_back(cell);
        }
    };
    enter(home);
    for (std::size_t next = 0; next < found.cells.size();) {
        const Point cell = found.cells[next++];
        for (const Point step : fourSteps) {
            if (manhattanLength(cell + step - home) > manhattanLength(cell - home)) {
                enter(cell + step);
            }
        }
        for (const Point step : diagonalSteps) {
            const bool isOutward = manhattanLength(cell + step - home) == manhattanLength(cell - home) + 2;
            if (isOutward && opaque.valueOr(cell + Point{step.x, 0}, false)
                && opaque.valueOr(cell + Point{0, step.y}, false)) {
                enter(cell + step);
            }
        }
    }
    for (const Point out : fourSteps) {
        traceEdges(opaque, reached, area, out, home, found.edges);
    }
    found.bevels = bevelsBeside(opaque, found.cells);
    return found;
}

bool visibilityIn(Point cell, QPointF light, const LampSurroundings& around, int detail,
                  std::span<float> visible)
{
    std::ranges::fill(visible, 1.F);
    for (const ShadowEdge& edge : around.edges) {
        const Cover cover = coverOf(edge, cell, light);
        if (cover == Cover::Whole) {
            return false;
        }
        if (cover == Cover::Part) {
            subtractShadow(edge, cell, light, detail, visible);
        }
    }
    for (const Bevel& bevel : around.bevels) {
        subtractShadow(bevel, cell, light, detail, visible);
    }
    int litPixels = 0;
    for (float& value : visible) {
        value = std::max(0.F, value);
        litPixels += value > 0.004F ? 1 : 0;
    }
    return litPixels > 0;
}

} // namespace mattock
