#include "model/sight/light.h"

#include "model/sight/field_of_view.h"
#include "model/sight/near_sight.h"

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

} // namespace

std::vector<Light> lightsAmong(const std::vector<Entity>& entities)
{
    std::vector<Light> lights;
    for (const Entity& entity : entities) {
        if (entity.kind == kinds::light) {
            lights.push_back({entity.at, glowOf(entity)});
        }
    }
    return lights;
}

Grid<Shade> castLight(const Mask& opaque, std::span<const Light> lights, Rect area)
{
    Grid<Shade> shades{area.size()};
    const Rect onMap = area.intersected(opaque.bounds());
    Falloffs falloffs;
    for (const Light& light : lights) {
        if (!light.reach().intersects(area) || !shines(light.glow) || opaque.valueOr(light.at, true)) {
            continue;
        }
        const std::span falloff = falloffs.of(light.glow);
        const auto shine = [falloff, cells = shades.cells(), width = area.width,
                            from = light.at - area.corner()](Point offset) {
            Shade& shade = cells[((from.y + offset.y) * width) + from.x + offset.x];
            shade = shade + falloff[squaredLength(offset)];
        };
        if (light.glow.radius <= nearSightRadius && onMap.contains(light.reach())) {
            NearView{opaque, light.at, light.glow.radius}.forEachOffset(shine);
            continue;
        }
        for (const Point cell : fieldOfView(opaque, light.at, light.glow.radius)) {
            if (area.contains(cell)) {
                shine(cell - light.at);
            }
        }
    }
    return shades;
}

} // namespace mattock
