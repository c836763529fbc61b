#include "model/map/checks/kind_check.h"

#include "model/map/footing.h"
#include "model/map/links.h"
#include "model/map/outcome.h"
#include "model/map/solids.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace mattock {

namespace {

/// The most entities that can be there at once. Those of a chance group count together only where their rolls
/// overlap.
class MostAtOnce {
public:
    /// Returns whether that has grown.
    bool add(const Odds& odds)
    {
        const int before = m_most;
        if (odds.group == noGroup) {
            m_most += odds.percent > 0 ? 1 : 0;
        } else {
            std::array<int, rollSides>& byRoll = m_groups[odds.group];
            m_most -= std::ranges::max(byRoll);
            for (int roll = 0; roll < rollSides; ++roll) {
                byRoll.at(roll) += odds.includes(roll) ? 1 : 0;
            }
            m_most += std::ranges::max(byRoll);
        }
        return m_most > before;
    }

    int most() const { return m_most; }

private:
    int m_most = 0;
    std::map<ChanceGroup, std::array<int, rollSides>> m_groups;
};

std::vector<const Entity*> firstOverLimit(const Map& map, std::optional<int> KindDefinition::* limit)
{
    std::vector<const Entity*> found;
    std::unordered_map<std::string_view, MostAtOnce> counts;
    for (const Entity& entity : map.entities) {
        if (const std::optional<int> most = (*entity.kind).*limit) {
            MostAtOnce& count = counts[entity.kind->name];
            if (count.add(entity.odds) && count.most() == *most + 1) {
                found.push_back(&entity);
            }
        }
    }
    return found;
}

/// Whether some outcome gives each of its cells the tile that it stands on.
bool mayHaveFooting(const Entity& entity, const Map& map, const TileSet& tiles)
{
    const auto bears = [&](TileId tile) { return suitsFooting(tile, entity.kind->footing, tiles); };
    return std::ranges::all_of(entity.footprint(), [&](Point cell) {
        const Chance* chance = map.chanceAt(cell);
        return chance != nullptr ? std::ranges::any_of(possibleTiles(*chance), bears)
                                 : bears(map.tiles[cell]);
    });
}

void checkOwnThing(const Entity& entity, const Map& map, const TileSet& tiles, Problems& problems)
{
    const auto report = [&](std::string rule, std::string message) {
        problems.push_back({.rule = std::move(rule), .message = std::move(message), .cell = entity.at});
    };
    const KindDefinition& kind = *entity.kind;
    const auto [width, height] = entity.size;
    if (kind.isCustom && !kind.isResizable && entity.size != kind.size && Size{height, width} != kind.size) {
        report("fixed-size", fmt::format("this {} is {}×{}, but its kind is {}×{} and not resizable",
                                         kind.name, width, height, kind.size.width, kind.size.height));
    }
    if (!map.bounds().contains(entity.footprint())) {
        report("over-the-edge",
               fmt::format("the {} reaches over the edge of the map; move it in", kind.name));
    } else if (kind.footing != Footing::Anywhere && !mayHaveFooting(entity, map, tiles)) {
        report(kind.footing == Footing::Floor ? "entity-in-rock" : "wrong-footing",
               describeFooting(entity.kind));
    }
}

void checkUnderSolids(const Map& map, Problems& problems)
{
    const Mask clear = withoutCertainSolids(Mask{map.size(), true}, map.entities);
    for (const Entity& entity : map.entities) {
        if ((isStartOrExit(entity.kind) || isLinked(entity.kind) || entity.kind == kinds::linkedStairs)
            && !clear[entity.at]) {
            problems.push_back(
                {.severity = Severity::Warning,
                 .rule = "under-solid",
                 .message = fmt::format("the {} lies under a solid thing, where nobody can reach it",
                                        entity.kind->name),
                 .cell = entity.at});
        }
    }
}

} // namespace

std::vector<const Entity*> firstOverLevelLimit(const Map& map)
{
    return firstOverLimit(map, &KindDefinition::mostInLevel);
}

std::string describeLevelLimit(const EntityKind& kind)
{
    return fmt::format("a level may hold at most {} of the kind '{}'", kind->mostInLevel.value_or(0),
                       kind->name);
}

Problems checkKinds(const Piece& piece, const TileSet& tiles)
{
    Problems problems;
    for (const Entity& entity : piece.map.entities) {
        if (isFreeForm(entity.kind)) {
            checkOwnThing(entity, piece.map, tiles, problems);
        }
    }
    const std::vector<const Entity*> inPiece = firstOverLimit(piece.map, &KindDefinition::mostInPiece);
    for (const Entity* entity : inPiece) {
        problems.push_back({.rule = "too-many",
                            .message = fmt::format("a piece may hold at most {} of the kind '{}'",
                                                   entity->kind->mostInPiece.value_or(0), entity->kind->name),
                            .cell = entity->at});
    }
    for (const Entity* entity : firstOverLevelLimit(piece.map)) {
        if (!contains(inPiece, entity)) {
            problems.push_back(
                {.rule = "too-many", .message = describeLevelLimit(entity->kind), .cell = entity->at});
        }
    }
    if (hasSolids(piece.map)) {
        checkUnderSolids(piece.map, problems);
    }
    return problems;
}

} // namespace mattock
