#include "model/project/edits/footprints.h"

#include <map>
#include <unordered_set>

namespace mattock {

std::optional<int> mostPaintedOf(const EntityKind& kind)
{
    return isStartOrExit(kind) ? std::optional{1} : kind->mostInPiece;
}

bool coversAny(const Entity& entity, const CellSet& cells)
{
    return std::ranges::any_of(entity.footprint().intersected(cells.bounds()),
                               [&cells](Point cell) { return cells.contains(cell); });
}

std::span<const Entity> entitiesAt(const Map& map, Point cell)
{
    return std::ranges::equal_range(map.entities, cell, {}, &Entity::at);
}

std::vector<const Entity*> entitiesOver(const Map& map, Rect area)
{
    // A giant is slow to tell, so each is first taken to be one.
    constexpr int giantSide = 2;
    std::vector<const Entity*> found;
    for (const Entity& entity : map.entities) {
        if (entity.at.y >= area.bottom()) {
            break;
        }
        if (entity.at.y + std::max(entity.size.height, giantSide) > area.y
            && entity.footprint().intersects(area)) {
            found.push_back(&entity);
        }
    }
    return found;
}

std::vector<const Entity*> entitiesOn(const Map& map, Point cell)
{
    std::vector<const Entity*> found = entitiesOver(map, Rect::at(cell));
    const auto heightOf = [](const Entity* entity) {
        return std::tuple{isZone(*entity) ? -entity->size.area() : 0, entity->kind, entity};
    };
    std::ranges::sort(found, std::greater{}, heightOf);
    return found;
}

const Entity* topEntityAt(const Map& map, Point cell)
{
    const std::vector<const Entity*> found = entitiesOn(map, cell);
    return found.empty() ? nullptr : found.front();
}

Rect slidInto(Rect area, Rect bounds)
{
    return Rect::at({std::max(bounds.x, std::min(area.x, bounds.right() - area.width)),
                     std::max(bounds.y, std::min(area.y, bounds.bottom() - area.height))},
                    area.size());
}

Entity movedTo(Entity entity, Point corner)
{
    Placement::moving(corner - entity.at).applyTo(entity);
    return entity;
}

NamedRegion movedTo(NamedRegion region, Point corner)
{
    Placement::moving(corner - region.bounds.corner()).applyTo(region);
    return region;
}

bool canTurn(const Entity& entity)
{
    return entity.kind->hasFacing
           || (isFreeForm(entity.kind) && (entity.facing || entity.size.width != entity.size.height));
}

Entity turnedInPlace(Entity entity, Orientation orientation)
{
    entity.size = orientation.apply(entity.size);
    if (!entity.kind->solidRows.empty()) {
        entity.turn = entity.turn.then(orientation);
    }
    if (entity.facing || entity.kind->hasFacing) {
        entity.facing = orientation.apply(entity.facing.value_or(Side::Down));
    }
    return entity;
}

PaintEdit exchangeEntities(const Piece& piece, const std::vector<const Entity*>& gone,
                           std::vector<Entity> added)
{
    // Each cell is taken up whole and put down again, so that undoing restores its order too.
    const std::unordered_set<const Entity*> unwanted{gone.begin(), gone.end()};
    std::map<Point, std::vector<Entity>> cells;
    const auto takeUp = [&](Point cell) -> std::vector<Entity>& {
        const auto [place, isNew] = cells.try_emplace(cell);
        if (isNew) {
            std::ranges::copy_if(entitiesAt(piece.map, cell), std::back_inserter(place->second),
                                 [&unwanted](const Entity& entity) { return !unwanted.contains(&entity); });
        }
        return place->second;
    };
    for (const Entity* entity : gone) {
        takeUp(entity->at);
    }
    for (Entity& entity : added) {
        std::vector<Entity>& there = takeUp(entity.at);
        const auto place = std::ranges::upper_bound(there, entity, storedBefore);
        there.insert(place, std::move(entity));
    }
    PaintEdit edit{piece.name};
    for (auto& [cell, after] : cells) {
        if (const std::span before = entitiesAt(piece.map, cell); !std::ranges::equal(before, after)) {
            std::ranges::copy(before, std::back_inserter(edit.removed));
            std::ranges::move(after, std::back_inserter(edit.added));
        }
    }
    return edit;
}

} // namespace mattock
