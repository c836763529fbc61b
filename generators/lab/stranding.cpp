#include "generators/lab/stranding.h"

#include "model/game/rules/flight.h"
#include "model/grid/nearest.h"
#include "model/grid/regions.h"
#include "model/map/checks/floor_graph.h"
#include "model/map/joints/joints.h"
#include "model/map/outcome.h"
#include "model/map/reachable.h"
#include "model/map/wide_doors.h"

#include <fmt/core.h>

#include <set>

namespace mattock {

namespace {

/// How the content can carry the player over pits.
struct Flying {
    bool floats = false;
    /// Of its flings.
    int longest = 0;
    /// The length and the range of each fling that can be aimed at any cell, and not only in 8 directions.
    std::set<std::pair<int, int>> aimed;

    explicit Flying(const Content& content)
    {
        for (const EffectType& effect : content.effects) {
            if (effect.kind == EffectKind::Fling || effect.kind == EffectKind::Featherfall) {
                addUsesOf(effect, content);
            }
        }
        longest = std::min(longest, content.rules.activeRange);
    }

private:
    void addUsesOf(const EffectType& effect, const Content& content)
    {
        const auto add = [&](int level, int range) {
            const int length = effect.kind == EffectKind::Fling ? effect.amountAt(level) : 0;
            floats = floats || (effect.kind == EffectKind::Featherfall && effect.turnsAt(level) > 0);
            longest = std::max(longest, length);
            aimed.emplace(length, range);
        };
        for (const ItemType& item : content.items) {
            if (item.effect == effect.name) {
                add(item.scroll ? limits::effectLevel : item.level, effect.range);
            }
        }
        if (std::ranges::count(content.traps, effect.name, &TrapType::effect) > 0) {
            add(limits::effectLevel, 0);
        }
        // A monster gives its effect to the player with a blow, and a companion by way of support.
        const auto gives = [&effect](const std::vector<MonsterType>& types, bool bySupport) {
            return std::ranges::any_of(types, [&](const MonsterType& type) {
                return type.effect == effect.name && (type.tactic == Tactic::Support) == bySupport;
            });
        };
        if (gives(content.monsters, false) || gives(content.companions, true)) {
            add(1, 0);
        }
    }
};

std::vector<TileId> pitTilesOf(const TileSet& tiles, const RuleSettings& rules)
{
    std::vector<TileId> pits = tiles.ids();
    std::erase_if(pits,
                  [&](TileId id) { return tiles[id].walkable || !contains(rules.pitTiles, tiles[id].name); });
    return pits;
}

bool mayHold(const Map& map, const std::vector<TileId>& wanted)
{
    const auto holdsOne = [&wanted](const auto& tiles) {
        return std::ranges::find_first_of(tiles, wanted) != tiles.end();
    };
    return holdsOne(map.tiles.cells()) || std::ranges::any_of(map.chances, [&](const ChanceCell& cell) {
               return holdsOne(possibleTiles(cell.chance));
           });
}

/// Where the player comes onto a map, and where they can leave it.
struct WaysInAndOut {
    std::vector<Point> in;
    std::vector<Point> out;
};

/// A flight is a one-way way, since whatever gave it may be used up. So the flights to one place at a time
/// are added to the map's route graph, and the search for one-way traps says whether they are traps. That
/// minds locks, gates, one-way passages and stairs as every other check does.
class StrandingSearch {
public:
    StrandingSearch(const Map& map, const TileSet& tiles, const Mask& floor, const std::vector<TileId>& pits)
        : m_map{map},
          m_tiles{tiles},
          m_floor{floor},
          m_free{floor},
          m_pits{withoutSolids(maskWhere(map.tiles, [&pits](TileId tile) { return contains(pits, tile); }),
                               map.entities)},
          m_passages{map.entities}
    {
        for (const Entity& entity : map.entities) {
            if (isBarrier(entity.kind) || entity.kind == kinds::secret) {
                m_free[entity.at] = false;
            }
        }
    }

    Problems run(const Flying& flying, const WaysInAndOut& ways) &&
    {
        if (m_passages.oneWays().empty() && m_free == m_floor && Regions{m_floor}.count() <= 1) {
            return {};
        }
        const std::vector<Chasm> chasms = findChasms(flying.floats);
        std::vector<Point> ends = ways.in;
        ends.insert(ends.end(), ways.out.begin(), ways.out.end());
        for (const Chasm& chasm : chasms) {
            for (const std::set<Point>* cells : {&chasm.takeOffs, &chasm.landings, &chasm.climbs}) {
                ends.insert(ends.end(), cells->begin(), cells->end());
            }
        }
        const FloorGraph places{m_map, BitMask{m_floor}, std::move(ends)};
        layGraph(places, ways);
        if (flying.floats) {
            for (const Chasm& chasm : chasms) {
                tryFloating(chasm, places);
            }
        }
        if (flying.longest > 0) {
            tryFlings(chasms, places, flying);
        }
        return std::move(m_problems);
    }

private:
    /// Connected pits, and the floor round them.
    struct Chasm {
        std::set<Point> takeOffs;
        std::set<Point> landings;
        /// Where those who fall in climb out, which may be beyond a wall.
        std::set<Point> climbs;
    };

    bool isDone() const
    {
        constexpr int mostReported = 20;
        return countOf(m_problems) >= mostReported;
    }

    void addShore(Point pit, Chasm& chasm) const
    {
        for (const Point step : fourSteps) {
            const Point cell = pit + step;
            if (m_floor.valueOr(cell, false) && m_passages.allows(cell, step * -1)) {
                chasm.takeOffs.insert(cell);
            }
            if (m_free.valueOr(cell, false) && m_passages.allows(pit, step)) {
                chasm.landings.insert(cell);
            }
        }
    }

    std::vector<Chasm> findChasms(bool withClimbs) const
    {
        // Looking further from each cell would make a vast pit slow to check.
        constexpr int furthestClimb = 8;
        const auto isFree = [this](Point cell) -> bool { return m_free[cell]; };
        const Regions regions{m_pits};
        std::vector<Chasm> chasms(regions.count());
        regions.forEachStrip([&](Strip strip, int region) {
            for (const Point pit : strip.cells()) {
                addShore(pit, chasms[region]);
                if (const std::optional<Point> climb =
                        withClimbs ? nearestCell(m_free.bounds(), pit, furthestClimb, isFree)
                                   : std::nullopt) {
                    chasms[region].climbs.insert(*climb);
                }
            }
        });
        return chasms;
    }

    void layGraph(const FloorGraph& places, const WaysInAndOut& ways)
    {
        m_graph = places.graph();
        const auto addPlaceBeside = [&](const std::vector<Point>& cells) {
            for (const Point cell : cells) {
                if (const int place = places.placeAt(cell); place != FloorGraph::nowhere) {
                    m_graph.ways.push_back({.from = m_graph.places, .to = place});
                }
            }
            return m_graph.places++;
        };
        m_start = addPlaceBeside(ways.in);
        m_goal = addPlaceBeside(ways.out);
    }

    void tryFloating(const Chasm& chasm, const FloorGraph& places)
    {
        std::set<int> sources;
        for (const Point cell : chasm.takeOffs) {
            sources.insert(places.placeAt(cell));
        }
        std::set<int> tried;
        for (const auto& [cells, how] :
             {std::pair{&chasm.landings, "a player who floats over the pit can land here"},
              std::pair{&chasm.climbs,
                        "a player whose featherfall ends over a pit nearby can climb out here"}}) {
            for (const Point cell : *cells) {
                if (const int place = places.placeAt(cell); tried.insert(place).second) {
                    tryLanding(cell, place, sources, how);
                }
            }
        }
    }

    bool canBeFlung(Point from, Point to, const Flying& flying) const
    {
        const Point way = to - from;
        const bool isStraight = way == unitStep(way) * kingLength(way);
        const auto isOpen = [this](Point cell) {
            return m_pits.contains(cell)
                   && (m_pits[cell] || (m_free[cell] && !m_tiles[m_map.tiles[cell]].opaque));
        };
        const auto reaches = [way](std::pair<int, int> fling) {
            const auto [length, range] = fling;
            return kingLength(way) <= length && squaredLength(way) <= range * range;
        };
        return (isStraight || std::ranges::any_of(flying.aimed, reaches))
               && contains(flightLine(from, to, flying.longest, m_passages, isOpen), to);
    }

    void tryFlings(const std::vector<Chasm>& chasms, const FloorGraph& places, const Flying& flying)
    {
        Grid<int> takeOffs{m_floor.size(), FloorGraph::nowhere};
        std::map<int, std::set<Point>> landings;
        for (const Chasm& chasm : chasms) {
            for (const Point cell : chasm.takeOffs) {
                takeOffs[cell] = places.placeAt(cell);
            }
            for (const Point cell : chasm.landings) {
                landings[places.placeAt(cell)].insert(cell);
            }
        }
        for (const auto& [place, cells] : landings) {
            if (isDone() || m_stranded.contains(place)) {
                continue;
            }
            std::set<int> sources{place};
            for (const Point cell : cells) {
                for (const Point from : Rect::at(cell).grown(flying.longest).intersected(takeOffs.bounds())) {
                    const int source = takeOffs[from];
                    if (source != FloorGraph::nowhere && !sources.contains(source)
                        && canBeFlung(from, cell, flying)) {
                        sources.insert(source);
                        tryLanding(cell, place, {source}, "a player who is flung over the pit can land here");
                    }
                }
            }
        }
    }

    void tryLanding(Point cell, int place, const std::set<int>& sources, std::string_view how)
    {
        if (isDone() || m_stranded.contains(place)) {
            return;
        }
        const int firstFlight = countOf(m_graph.ways);
        for (const int source : sources) {
            if (source != place) {
                m_graph.ways.push_back({.from = source, .to = place, .isOneWay = true});
            }
        }
        const bool strands =
            countOf(m_graph.ways) > firstFlight
            && std::ranges::any_of(findRoutes(m_graph, m_start, m_goal).traps,
                                   [&](const RouteTrap& trap) { return trap.way >= firstFlight; });
        m_graph.ways.resize(firstFlight);
        if (strands) {
            m_stranded.insert(place);
            m_problems.push_back(
                {.severity = Severity::Warning,
                 .rule = "no-way-back",
                 .message = fmt::format("{}, and never walk out again; give this floor a way out, if "
                                        "only by a secret door, or keep the pit away from it",
                                        how),
                 .cell = cell});
        }
    }

    const Map& m_map;
    const TileSet& m_tiles;
    const Mask& m_floor;
    /// The floor that needs no opening.
    Mask m_free;
    Mask m_pits;
    Passages m_passages;
    RouteGraph m_graph;
    int m_start = 0;
    int m_goal = 0;
    std::set<int> m_stranded;
    Problems m_problems;
};

WaysInAndOut endsOfLevel(const Map& map)
{
    const std::optional<Point> start = map.find(kinds::start);
    const std::optional<Point> exit = map.find(kinds::exit);
    return start && exit ? WaysInAndOut{{*start}, {*exit}} : WaysInAndOut{};
}

/// Its joints, and the stairs whose partner is in another piece.
WaysInAndOut endsOfPiece(const Map& map, const Joints& joints)
{
    std::vector<Point> cells;
    for (const Joint& joint : joints.usable) {
        std::ranges::copy(joint.door().united(joint.behind()), std::back_inserter(cells));
    }
    const Passages passages{map.entities};
    for (const Entity& entity : map.entities) {
        if (entity.kind == kinds::linkedStairs && !passages.stairs().contains(entity.at)) {
            cells.push_back(entity.at);
        }
    }
    return {cells, cells};
}

/// Generators fill in the floor that is cut off, unless it is marked as sealed.
Mask floorAsPlaced(const Map& map, const Mask& walkable, const Joints& joints, PieceKind kind)
{
    const Mask interior = interiorWithin(joints, walkable, kind);
    Mask floor = markedAsSealed(map, walkable);
    for (const Point cell : floor.bounds()) {
        floor[cell] = floor[cell] || interior[cell];
    }
    return floor;
}

} // namespace

Problems findStrandings(const Level& level, const Content& content)
{
    const std::vector<TileId> pits = pitTilesOf(level.tileSet, content.rules);
    if (!mayHold(level.map, pits)) {
        return {};
    }
    const Mask floor = level.passable();
    return StrandingSearch{level.map, level.tileSet, floor, pits}.run(Flying{content},
                                                                      endsOfLevel(level.map));
}

Problems findStrandings(const Piece& piece, const Content& content)
{
    const TileSet& tiles = content.tiles;
    const std::vector<TileId> pits = pitTilesOf(tiles, content.rules);
    if (!mayHold(piece.map, pits)) {
        return {};
    }
    const Flying flying{content};
    const bool isLevel = piece.kind == PieceKind::Level;
    const Joints joints = isLevel ? Joints{} : findJoints(piece, tiles);
    Problems problems;
    for (Map& map : worstOutcomes(piece.map, tiles)) {
        coverWideDoors(map, tiles);
        const Mask walkable = tiles.walkable(map.tiles);
        const Mask floor = withoutSolids(
            isLevel ? walkable : floorAsPlaced(map, walkable, joints, piece.kind), map.entities);
        const WaysInAndOut ways = isLevel ? endsOfLevel(map) : endsOfPiece(map, joints);
        for (Problem& problem : StrandingSearch{map, tiles, floor, pits}.run(flying, ways)) {
            if (std::ranges::count(problems, problem.cell, &Problem::cell) == 0) {
                problem.piece = piece.name;
                problems.push_back(std::move(problem));
            }
        }
    }
    return problems;
}

} // namespace mattock
