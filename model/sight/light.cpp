#include "model/sight/light.h"

#include "model/sight/field_of_view.h"

namespace mattock {

namespace {

Shade shadeAt(const Glow& glow, Point offset)
{
    // In half cells, so that the half cell past the radius stays a whole number.
    const std::int64_t rim = (2 * glow.radius) + 1;
    const std::int64_t whole = rim * rim;
    const std::int64_t left = whole - (std::int64_t{4} * squaredLength(offset));
    const auto scaled = [&](int channel) {
        return static_cast<int>(left * left * channel * 256 * glow.intensity / (whole * whole * 100));
    };
    return {scaled(glow.color.red), scaled(glow.color.green), scaled(glow.color.blue)};
}

} // namespace

std::vector<Light> lightsAmong(const std::vector<Entity>& entities)
{
    std::vector<Light> lights;
    for (const Entity& entity : entities) {
        if (entity.kind == EntityKind::Light) {
            lights.push_back({entity.at, entity.glow});
        }
    }
    return lights;
}

Grid<Shade> castLight(const Mask& opaque, std::span<const Light> lights, Rect area)
{
    Grid<Shade> shades{area.size()};
    for (const Light& light : lights) {
        if (!light.reach().intersects(area) || !shines(light.glow) || opaque.valueOr(light.at, true)) {
            continue;
        }
        for (const Point cell : fieldOfView(opaque, light.at, light.glow.radius)) {
            if (area.contains(cell)) {
                Shade& shade = shades[cell - area.corner()];
                shade = shade + shadeAt(light.glow, cell - light.at);
            }
        }
    }
    return shades;
}

bool brightEnough(Shade light, Color ambient, const RuleSettings& rules)
{
    return (light + Shade::of(ambient)).brightness() * 100 > rules.seenThreshold * Shade::full;
}

std::vector<Point> cellsSeen(const Mask& opaque, Point origin, std::span<const Light> lights, Color ambient,
                             const RuleSettings& rules)
{
    std::vector<Point> cells = fieldOfView(opaque, origin, unlimitedRadius);
    Rect area;
    for (const Point cell : cells) {
        area = area.united(Rect::at(cell));
    }
    const Grid<Shade> shades = castLight(opaque, lights, area);
    std::erase_if(cells,
                  [&](Point cell) { return !brightEnough(shades[cell - area.corner()], ambient, rules); });
    return cells;
}

} // namespace mattock
