#include "generators/core/kind_caps.h"
#include "generators/passes/passes.h"
#include "generators/passes/stepping_aside.h"
#include "model/map/footing.h"
#include "model/map/passage_walks.h"
#include "model/map/solids.h"

#include <algorithm>

namespace mattock {

namespace {

/// Blames the solid thing that lies between two regions, or else the one nearest to `cell`.
[[noreturn]] void failForSolid(const Draft& draft, const StairRegions& regions, int other, Point cell)
{
    const auto touches = [&regions](const Entity& entity, int region) {
        return std::ranges::any_of(entity.footprint().grown(1),
                                   [&](Point beside) { return regions.at(beside) == region; });
    };
    const Entity& solid = *std::ranges::min_element(draft.level.map.entities, {}, [&](const Entity& entity) {
        const bool divides =
            entity.kind->isSolid && touches(entity, other) && touches(entity, regions.at(cell));
        return std::tuple{!entity.kind->isSolid, !divides, squaredLength(entity.at - cell)};
    });
    throw Misplaced{draft.problemWith(
        solid, "way-blocked",
        fmt::format(
            "this {} is solid, and blocks the way in every layout that was tried; move it from the joint",
            solid.kind->name))};
}

/// A piece's joints reach each other past its solid things. But two pieces may meet at just the lane of a
/// wide joint that one covers, so only the whole level can tell.
void requireWaysPastSolids(const Draft& draft)
{
    const Level& level = draft.level;
    const StairRegions regions{level.passable(), level.map.entities};
    std::optional<int> main;
    const auto require = [&](std::optional<Point> cell) {
        if (!cell) {
            return;
        }
        const int region = regions.at(*cell);
        if (region == Regions::none || region != main.value_or(region)) {
            failForSolid(draft, regions, main.value_or(region), *cell);
        }
        main = region;
    };
    for (const Room& room : level.rooms) {
        require(room.role != RoomRole::Filler ? room.inside : std::nullopt);
    }
    require(level.start());
    require(level.exit());
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : region != main ? strip.cells() : Rect{}) {
            if (!draft.isPainted(cell)) {
                require(cell);
            }
        }
    });
}

} // namespace

void settleOwnThings(Draft& draft)
{
    Map& map = draft.level.map;
    if (draft.prepared.definitions().customKinds.empty()) {
        return;
    }
    const auto hasLost = [&](const Entity& entity, Footing footing) {
        return entity.kind->isCustom && entity.kind->footing == footing
               && !hasItsFooting(entity, map.tiles, draft.level.tileSet);
    };
    std::erase_if(map.entities, [&](const Entity& entity) { return hasLost(entity, Footing::Door); });
    for (Entity& entity : map.entities) {
        if (hasLost(entity, Footing::Floor)) {
            stepAside(draft, entity);
        } else if (hasLost(entity, Footing::Wall)) {
            throw Misplaced{draft.problemWith(
                entity, "wrong-footing",
                fmt::format("in every layout that was tried, a way opens where this {} hangs",
                            entity.kind->name))};
        }
    }
    requireWithinCaps(draft);
    // A flow's stairs come later, and `sealPockets` asks again then.
    if (hasSolids(map) && std::ranges::none_of(draft.plan.links, &FlowLink::isStairs)) {
        requireWaysPastSolids(draft);
    }
}

void sealPockets(Draft& draft)
{
    if (hasSolids(draft.level.map)) {
        requireWaysPastSolids(draft);
        sealBehindSolids(draft.level);
    }
}

} // namespace mattock
