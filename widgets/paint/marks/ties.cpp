#include "widgets/paint/marks/ties.h"

#include "widgets/render/scene.h"
#include "widgets/render/theme_art.h"

#include <unordered_map>

namespace mattock {

TieOwner tieOwnerOf(const Entity& entity)
{
    // A dark line would not show on the map.
    constexpr int leastLightness = 150;
    const QColor color = entity.kind->isCustom ? toQColor(entity.kind->color) : marks::accent;
    return {
        entity.kind->name, entity.footprint(),
        QColor::fromHsl(color.hslHue(), color.hslSaturation(), std::max(color.lightness(), leastLightness))};
}

TieOwner tieOwnerOf(const NamedRegion& region)
{
    return {owners::region, region.bounds, regionColor};
}

TieFinder::TieFinder(const Definitions& definitions, FindTarget findTarget)
    : m_findTarget{std::move(findTarget)}
{
    for (const CustomField& field : definitions.fields) {
        if (field.type == FieldType::Point && field.isList) {
            m_loosePoints.emplace(field.name, &field);
        }
    }
}

void TieFinder::add(const FieldValues& values, const TieOwner& owner)
{
    for (const auto& [name, value] : values) {
        const auto [first, last] = m_loosePoints.equal_range(name);
        const bool isLoose = std::any_of(
            first, last, [&owner](const auto& each) { return each.second->belongsTo(owner.name); });
        add(value, {.field = name, .owner = owner.area, .color = owner.color}, !isLoose);
    }
}

void TieFinder::add(const FieldValue& value, Tie tie, bool holdsRoutes)
{
    const auto isPoint = [](const FieldItem& item) { return std::holds_alternative<Point>(item.value); };
    const auto* list = std::get_if<FieldList>(&value);
    if (const auto* reference = std::get_if<EntityRef>(&value)) {
        const Entity* target = m_findTarget(reference->id);
        tie.sort = Tie::Sort::Reference;
        tie.targetId = reference->id;
        tie.target = target != nullptr ? target->footprint() : Rect{};
    } else if (list == nullptr || (holdsRoutes && std::ranges::all_of(*list, isPoint))) {
        tie.sort = list != nullptr ? Tie::Sort::Route : Tie::Sort::Point;
        forEachIn<Point>(value, [&tie](Point cell) { tie.cells.push_back(cell); });
        if (tie.cells.empty()) {
            return;
        }
    } else {
        tie.path.push_back(0);
        for (const FieldItem& item : *list) {
            add(item.value, tie, holdsRoutes);
            ++tie.path.back();
        }
        return;
    }
    tie.bounds = Rect::spanning(tie.cells).united(tie.owner).united(tie.target).grown(2);
    m_ties.push_back(std::move(tie));
}

std::vector<Tie> tiesOn(const Map& map, const Definitions& definitions)
{
    std::unordered_map<std::string_view, const Entity*> byId;
    for (const Entity& entity : map.entities) {
        if (!entity.id.empty()) {
            byId.try_emplace(entity.id, &entity);
        }
    }
    TieFinder finder{definitions, [&byId](const std::string& id) {
                         const auto found = byId.find(id);
                         return found != byId.end() ? found->second : nullptr;
                     }};
    finder.add(map.fields, {});
    for (const NamedRegion& region : map.regions) {
        finder.add(region.fields, tieOwnerOf(region));
    }
    for (const Entity& entity : map.entities) {
        if (!entity.fields.empty()) {
            finder.add(entity.fields, tieOwnerOf(entity));
        }
    }
    return finder.take();
}

} // namespace mattock
