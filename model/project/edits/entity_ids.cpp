#include "model/project/edits/entity_ids.h"

#include "model/map/map_values.h"
#include "model/project/edits/painting.h"

namespace mattock {

IdSupply::IdSupply(const Map& map)
{
    for (const Entity& entity : map.entities) {
        if (!entity.id.empty()) {
            m_held.insert(entity.id);
        }
    }
    forEachOwnerIn(map, [this](const FieldValues& values, std::string_view /*owner*/,
                               std::optional<Point> /*cell*/) {
        forEachAmong<EntityRef>(values,
                                [this](const EntityRef& reference) { m_referredTo.insert(reference.id); });
    });
}

std::string IdSupply::takeNew(const std::string& wanted)
{
    std::string id = m_numbering.freeName(
        wanted, [this](const std::string& tried) { return isHeld(tried) || isReferredTo(tried); });
    hold(id);
    return id;
}

std::string idStemOf(const Entity& entity)
{
    std::string stem = entity.type.empty() ? entity.kind->name : entity.type;
    std::ranges::replace(stem, ' ', '-');
    return stem;
}

bool redirectReferences(FieldValues& values, const std::string& from, const std::string& to)
{
    bool isChanged = false;
    forEachAmong<EntityRef>(values, [&](EntityRef& reference) {
        if (reference.id == from) {
            reference.id = to;
            isChanged = true;
        }
    });
    return isChanged;
}

PaintEdit redirectReferences(const Piece& piece, const std::string& from, const std::string& to)
{
    std::vector<const Entity*> gone;
    std::vector<Entity> added;
    for (const Entity& entity : piece.map.entities) {
        if (FieldValues values = entity.fields; redirectReferences(values, from, to)) {
            gone.push_back(&entity);
            added.emplace_back(entity).fields = std::move(values);
        }
    }
    std::vector<NamedRegion> regions = piece.map.regions;
    for (NamedRegion& region : regions) {
        redirectReferences(region.fields, from, to);
    }
    PaintEdit edit = exchangeEntities(piece, gone, std::move(added));
    setRegions(edit, piece.map, std::move(regions));
    return edit;
}

} // namespace mattock
