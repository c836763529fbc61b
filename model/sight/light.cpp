#include "model/sight/light.h"

#include "model/sight/field_of_view.h"
#include "model/sight/near_sight.h"

#include <limits>

namespace mattock {

namespace {

Shade shadeAt(const Glow& glow, int squaredDistance)
{
    // In half cells, so that the half cell past the radius stays a whole number.
    const std::int64_t rim = (2 * glow.radius) + 1;
    const std::int64_t whole = rim * rim;
    const std::int64_t left = whole - (std::int64_t{4} * squaredDistance);
    const auto scaled = [&](int channel) {
        return static_cast<int>(left * left * channel * 256 * glow.intensity / (whole * whole * 100));
    };
    return {scaled(glow.color.red), scaled(glow.color.green), scaled(glow.color.blue)};
}

/// What each glow casts at each squared distance. A level has many lights but few glows, and dividing is
/// slow.
class Falloffs {
public:
    std::span<const Shade> of(const Glow& glow)
    {
        if (const auto known = std::ranges::find(m_known, glow, &Falloff::first); known != m_known.end()) {
            return known->second;
        }
        constexpr std::size_t mostKnown = 32;
        if (m_known.size() == mostKnown) {
            m_known.pop_back();
        }
        std::vector<Shade>& shades = m_known.emplace_back(glow, (glow.radius * glow.radius) + 1).second;
        for (int squaredDistance = 0; Shade & shade : shades) {
            shade = shadeAt(glow, squaredDistance++);
        }
        return shades;
    }

private:
    using Falloff = std::pair<Glow, std::vector<Shade>>;

    std::vector<Falloff> m_known;
};

/// Calls `visit` with the offset of each cell of `area` that the light shines on.
template <class Visit>
void forEachLitOffset(const Mask& opaque, const Light& light, Rect area, Visit visit)
{
    if (!light.reach().intersects(area) || opaque.valueOr(light.at, true)) {
        return;
    }
    if (light.glow.radius <= nearSightRadius && area.intersected(opaque.bounds()).contains(light.reach())) {
        NearView{opaque, light.at, light.glow.radius}.forEachOffset(visit);
        return;
    }
    for (const Point cell : fieldOfView(opaque, light.at, light.glow.radius)) {
        if (area.contains(cell)) {
            visit(cell - light.at);
        }
    }
}

/// For each cell of `area`, its squared distance from the nearest bed or bank of `glow` that lights it; or
/// else more than the glow reaches.
Grid<int> nearnessToGlow(const Mask& opaque, std::span<const Light> lights, const Glow& glow, Rect area)
{
    Grid<int> nearest{area.size(), std::numeric_limits<int>::max()};
    for (const Light& light : lights) {
        if (light.form == LightForm::Bed && light.glow == glow) {
            nearest.fill(light.reach().moved(area.corner() * -1), 0);
        } else if (light.form == LightForm::Bank && light.glow == glow) {
            forEachLitOffset(opaque, light, area, [&nearest, from = light.at - area.corner()](Point offset) {
                int& known = nearest[from + offset];
                known = std::min(known, squaredLength(offset));
            });
        }
    }
    return nearest;
}

} // namespace

Grid<Shade> castLight(const Mask& opaque, std::span<const Light> lights, Rect area)
{
    Grid<Shade> shades{area.size()};
    const std::span cells = shades.cells();
    Falloffs falloffs;
    for (const Light& light : lights) {
        if (light.form != LightForm::Lamp || !light.reach().intersects(area) || !shines(light.glow)) {
            continue;
        }
        forEachLitOffset(opaque, light, area,
                         [falloff = falloffs.of(light.glow), cells, width = area.width,
                          from = light.at - area.corner()](Point offset) {
                             Shade& shade = cells[((from.y + offset.y) * width) + from.x + offset.x];
                             shade = shade + falloff[squaredLength(offset)];
                         });
    }
    for (const Glow& glow : groundGlowsAmong(lights)) {
        const std::span falloff = falloffs.of(glow);
        const Grid<int> nearest = nearnessToGlow(opaque, lights, glow, area);
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (const int squaredDistance = nearest.cells()[cell]; squaredDistance < countOf(falloff)) {
                cells[cell] = cells[cell] + falloff[squaredDistance];
            }
        }
    }
    return shades;
}

} // namespace mattock
