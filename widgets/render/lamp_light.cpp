#include "widgets/render/lamp_light.h"

#include "widgets/render/scene.h"
#include "widgets/render/shadow_edges.h"

namespace mattock {

namespace {

/// A lamp's disc must not dip into a wall, or it would shine out of the far side.
QPointF clearOfWalls(const Mask& opaque, QPointF centre)
{
    const Point cell = cellAt(centre);
    const auto gap = [&](int dx, int dy) {
        return opaque.valueOr(cell + Point{dx, dy}, true) ? lampRadius + 0.02 : 0.001;
    };
    return {std::clamp(centre.x(), cell.x + gap(-1, 0), cell.x + 1 - gap(1, 0)),
            std::clamp(centre.y(), cell.y + gap(0, -1), cell.y + 1 - gap(0, 1))};
}

/// How much light is left `depth` cells into a wall that is lit from the neighbour at `step` on one axis.
/// The south side is the front face and is lit to its top; on the others light only catches the rim.
float lightInWall(int step, float position, bool vertical)
{
    if (step == 0 || (vertical && step > 0)) {
        return 1;
    }
    const float depth = step > 0 ? 1 - position : position;
    const float end = vertical ? 0.45F : 0.72F;
    return std::clamp((end - depth) / (end - 0.28F), 0.F, 1.F);
}

class LampLightCaster {
public:
    LampLightCaster(const Mask& opaque, QPointF centre, int radius, int detail)
        : m_opaque{opaque},
          m_centre{clearOfWalls(opaque, centre)},
          m_reach{radius + 0.5},
          m_detail{detail},
          m_pixels{static_cast<std::size_t>(detail) * detail},
          m_area{Rect::at(cellAt(centre)).grown(radius + 3)},
          m_squares{m_area.size(), none}
    {
    }

    LampLight cast() &&
    {
        const LampSurroundings around = surroundingsOf(m_opaque, m_centre, m_reach);
        m_visible.resize(around.cells.size() * m_pixels);
        for (int used = 0; const Point cell : around.cells) {
            const std::span square = std::span{m_visible}.subspan(used * m_pixels, m_pixels);
            if (visibilityIn(cell, m_centre, around, m_detail, square)) {
                m_squares[cell - m_area.corner()] = used++;
                addCell(cell, square);
            }
        }
        std::vector<float> square(m_pixels);
        for (const Point cell : m_area.grown(-1).intersected(m_opaque.bounds())) {
            if (m_opaque[cell] && lightWall(cell, square)) {
                addCell(cell, square);
            }
        }
        return std::move(m_lampLight);
    }

private:
    static constexpr int none = -1;

    float positionOf(int pixel) const
    {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(m_detail);
    }

    /// A wall takes the light that falls on the floor beside it, on the sides that face the lamp.
    bool lightWall(Point wall, std::span<float> square) const
    {
        const Point toLamp = unitStep(cellAt(m_centre) - wall);
        bool lit = false;
        for (const Point step : eightSteps) {
            const int source = m_squares[wall + step - m_area.corner()];
            const bool faces = (step.x == 0 || step.x == toLamp.x) && (step.y == 0 || step.y == toLamp.y);
            if (source == none || !faces) {
                continue;
            }
            if (!std::exchange(lit, true)) {
                std::ranges::fill(square, 0.F);
            }
            carryInto(square, std::span{m_visible}.subspan(source * m_pixels, m_pixels), step);
        }
        return lit;
    }

    void carryInto(std::span<float> wall, std::span<const float> floor, Point step) const
    {
        const auto nearest = [this](int pixel, int way) {
            return std::clamp(pixel - (way * m_detail), 0, m_detail - 1);
        };
        std::array<float, usualSpriteSize> across{};
        for (int x = 0; x < m_detail; ++x) {
            across[x] = lightInWall(step.x, positionOf(x), false);
        }
        for (int y = 0; y < m_detail; ++y) {
            const float down = lightInWall(step.y, positionOf(y), true);
            for (int x = 0; x < m_detail && down > 0; ++x) {
                float& pixel = wall[(y * m_detail) + x];
                pixel = std::max(pixel, down * across[x]
                                            * floor[(nearest(y, step.y) * m_detail) + nearest(x, step.x)]);
            }
        }
    }

    /// Applies the same falloff as the rules' `castLight`.
    void addCell(Point cell, std::span<const float> visible)
    {
        const auto left = static_cast<float>(cell.x - m_centre.x());
        const auto top = static_cast<float>(cell.y - m_centre.y());
        const auto scale = static_cast<float>(1 / (m_reach * m_reach));
        std::array<std::uint8_t, std::size_t{usualSpriteSize} * usualSpriteSize> strengths{};
        const int detail = m_detail;
        for (int y = 0; y < detail; ++y) {
            const float dy = top + positionOf(y);
            for (int x = 0; x < detail; ++x) {
                const float dx = left + positionOf(x);
                const float remaining = std::max(0.F, 1 - (((dx * dx) + (dy * dy)) * scale));
                strengths[(y * detail) + x] =
                    static_cast<std::uint8_t>(255 * remaining * remaining * visible[(y * detail) + x]);
            }
        }
        m_lampLight.cells.push_back(cell);
        m_lampLight.strengths.insert(m_lampLight.strengths.end(), strengths.begin(),
                                     strengths.begin() + static_cast<std::ptrdiff_t>(m_pixels));
    }

    const Mask& m_opaque;
    QPointF m_centre;
    double m_reach;
    int m_detail;
    std::size_t m_pixels;
    Rect m_area;
    /// For each clear cell that gets light, which square of `m_visible` is its own.
    Grid<int> m_squares;
    std::vector<float> m_visible;
    LampLight m_lampLight;
};

} // namespace

LampLight castLampLight(const Mask& opaque, QPointF centre, int radius, int detail)
{
    return opaque.valueOr(cellAt(centre), true) ? LampLight{}
                                                : LampLightCaster{opaque, centre, radius, detail}.cast();
}

} // namespace mattock
