#include "generators/flow/flow_numbers.h"
#include "generators/flow/flow_passes.h"
#include "generators/flow/plan/flow_graph.h"
#include "generators/flow/plan/node_pieces.h"
#include "generators/passes/kind_spots.h"
#include "generators/passes/passes.h"
#include "model/grid/flood.h"
#include "model/map/footing.h"
#include "model/map/map_values.h"
#include "model/map/placed_values.h"
#include "model/map/solids.h"
#include "model/map/tile_effects.h"
#include "model/project/edits/painting.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// The floor of one room, and what has been put on it.
class NodeFloor {
public:
    NodeFloor(Draft& draft, RoomIndex room)
        : m_draft{draft}, m_room{room}, m_area{draft.level.rooms[room].bounds}
    {
        // What a player can walk to from the room's ways in, without anything that its piece has painted in
        // between.
        Mask open{m_area.size()};
        for (const Point cell : m_area) {
            open[cell - m_area.corner()] = draft.level.owners[cell] == room && draft.isOpen(cell);
        }
        m_free = open;
        for (const Entity& entity : draft.level.map.entities) {
            if (!entity.footprint().intersects(m_area)) {
                continue;
            }
            clearBlockedCells(open, entity, m_area.corner());
            if (standsOnDoor(entity.kind)) {
                open[entity.at - m_area.corner()] = false;
            }
            if (!mayCoverOthers(entity)) {
                m_free.fill(entity.footprint().moved(m_area.corner() * -1), false);
            }
        }
        m_steps = stepsFrom(open, waysIn());
        if (std::ranges::max(m_steps.cells()) == unreachable) {
            m_steps = stepsFrom(open, inside() - m_area.corner());
        }
        // A piece is furnished alike whichever of its painted joints are open.
        std::vector<Point> doorways = cellsIn(open.bounds());
        std::erase_if(doorways,
                      [&](Point own) { return !open[own] || !draft.doorways[own + m_area.corner()]; });
        m_depths = doorways.empty() ? m_steps : stepsFrom(open, doorways);
    }

    /// Far from the doors, in the open, and not on top of the last thing.
    void putDeep(Entity entity, const Rng& dice)
    {
        std::optional<Point> best;
        int bestMerit = std::numeric_limits<int>::min();
        for (const Point cell : m_area) {
            if (!isFree(cell)
                || (entity.kind == kinds::linkedStairs && (cell == inside() || !canBeWalkedRound(cell)))) {
                continue;
            }
            const auto freeRound =
                std::ranges::count_if(eightSteps, [&](Point step) { return isFree(cell + step); });
            const Point own = cell - m_area.corner();
            const int merit = m_depths[own] + (2 * static_cast<int>(freeRound)) + dice.forkAt(own).below(4)
                              - (m_draft.doorways[cell] ? 100 : 0);
            if (merit > bestMerit) {
                best = cell;
                bestMerit = merit;
            }
        }
        entity.at = best.value_or(Point{});
        put(std::move(entity), best.has_value());
    }

    /// Anywhere that suits it, away from the doors if it can be.
    void putAnywhere(Entity entity, KindSpots& spots, Rng dice)
    {
        std::vector<Point> cells = cellsIn(m_area);
        dice.shuffle(cells);
        for (const Point cell : cells) {
            if (const std::optional<KindSpot> spot = spotFor(entity, spots, cell)) {
                if (entity.kind->isCustom && entity.kind->footing != Footing::Floor) {
                    const Entity laid = entityOn(*spot, entity.kind);
                    entity.facing = laid.facing;
                    entity.size = laid.size;
                    entity.turn = laid.turn;
                }
                entity.at = spot->cells.corner();
                spots.take(entity, *spot);
                put(std::move(entity), true);
                return;
            }
        }
        put(std::move(entity), false);
    }

private:
    Point inside() const { return m_draft.level.rooms[m_room].inside.value_or(m_area.centre()); }

    /// The cells beside the ways of its links.
    std::vector<Point> waysIn() const
    {
        std::vector<Point> cells;
        for (const Link& link : m_draft.level.links) {
            for (const Point cell : link.from == m_room || link.to == m_room ? std::span{link.cells}
                                                                             : std::span<const Point>{}) {
                std::ranges::copy(Rect::at(cell).grown(1).intersected(m_area).moved(m_area.corner() * -1),
                                  std::back_inserter(cells));
            }
        }
        return cells;
    }

    bool isFree(Point cell) const
    {
        const Point own = cell - m_area.corner();
        return m_free.valueOr(own, false) && m_steps[own] != unreachable && m_draft.tile(cell) != TileId::Door
               && !hurts(m_draft.level.tileSet[m_draft.tile(cell)]);
    }

    /// Whether the floor round a cell holds together without it, so that nobody is made to step on stairs
    /// there.
    bool canBeWalkedRound(Point cell) const
    {
        const auto isFloor = [&](std::size_t turn) {
            const Point near = cell + eightSteps.at(turn % eightSteps.size());
            return m_steps.valueOr(near - m_area.corner(), unreachable) != unreachable
                   && !contains(m_stairs, near);
        };
        int gaps = 0;
        for (std::size_t turn = 0; turn < eightSteps.size(); ++turn) {
            gaps += isFloor(turn) && !isFloor(turn + 1) ? 1 : 0;
        }
        return gaps <= 1 && !m_draft.doorways[cell];
    }

    std::optional<KindSpot> spotFor(Entity entity, const KindSpots& spots, Point cell) const
    {
        entity.at = cell;
        std::optional<KindSpot> spot;
        if (entity.kind->isCustom && entity.kind->footing != Footing::Floor) {
            for (const Side side : {Side::Down, Side::Left, Side::Right, Side::Up}) {
                spot = spot ? spot : spots.find(*entity.kind, ScatterPlace::Anywhere, cell, side);
            }
        } else {
            spot = spots.spotOf(entity, TileId::Water);
        }
        const auto isOwn = [&](Point each) {
            return isFree(each) || (entity.kind->footing == Footing::Door && m_area.contains(each));
        };
        return spot && std::ranges::all_of(spot->floor, isOwn) ? spot : std::nullopt;
    }

    void put(Entity entity, bool hasPlace)
    {
        if (!hasPlace) {
            Problem problem = problemAt(
                m_draft.plan, m_draft.plan.nodes[m_room], "no-space",
                fmt::format("its room has no free place for the {}; give it a larger room, or less to hold",
                            entity.kind->name));
            throw Misplaced{std::move(problem)};
        }
        if (entity.kind == kinds::linkedStairs) {
            m_stairs.push_back(entity.at);
        }
        m_free.fill(entity.footprint().moved(m_area.corner() * -1), false);
        m_draft.level.map.entities.push_back(std::move(entity));
    }

    Draft& m_draft;
    RoomIndex m_room;
    Rect m_area;
    Mask m_free;
    /// From its ways in, and from any of its doorways.
    Grid<int> m_steps;
    Grid<int> m_depths;
    std::vector<Point> m_stairs;
};

void setStairs(Draft& draft, const FlowNumbers& numbers, std::map<RoomIndex, NodeFloor>& floors)
{
    for (int index = 0; index < countOf(draft.plan.links); ++index) {
        Link& link = draft.level.links[index];
        if (!draft.plan.links[index].isStairs) {
            continue;
        }
        const std::optional<int> wellAt = wellNodeOf(draft.plan.links[index], {link.from, link.to});
        for (const RoomIndex room : {link.from, link.to}) {
            if (room != wellAt) {
                floors.try_emplace(room, draft, room)
                    .first->second.putDeep(numbers.stairs(index),
                                           draft.diceIn(Stage::Layout, room).fork("stairs"));
                link.cells.push_back(draft.level.map.entities.back().at);
            }
        }
        draft.step(draft.bounds(), "Set stairs from {} to {}", draft.plan.links[index].from,
                   draft.plan.links[index].to);
    }
}

void fillRooms(Draft& draft, std::map<RoomIndex, NodeFloor>& floors)
{
    std::optional<KindSpots> spots;
    for (RoomIndex room = 0; room < countOf(draft.plan.nodes); ++room) {
        const FlowNode& node = draft.plan.nodes[room];
        std::vector<Entity> entities = node.entities;
        bindKinds(entities, draft.prepared.definitions());
        for (int index = 0; Entity & entity : entities) {
            if (!spots) {
                findFreeFloor(draft);
                spots.emplace(draft);
            }
            // As with what is painted: a thing that finds no place makes another layout, which rerolling the
            // population must not.
            const Rng dice = draft.diceIn(Stage::Layout, room).fork("held");
            const Rng own = dice.fork(index++);
            Rng roll =
                entity.odds.group != noGroup ? dice.fork("group").fork(entity.odds.group) : own.fork("odds");
            if (std::exchange(entity.odds, {}).includes(roll.below(rollSides))) {
                scopeToRoom(entity, room);
                // Its number is one of those that pieces share, so it opens what is painted and no link of
                // the flow.
                if (isLinked(entity.kind)) {
                    const auto [number, isNew] =
                        draft.sharedKeys.try_emplace(entity[fields::key], draft.nextKey);
                    draft.nextKey += isNew ? 1 : 0;
                    entity.values.set(fields::key, number->second);
                }
                floors.try_emplace(room, draft, room)
                    .first->second.putAnywhere(std::move(entity), *spots, own);
            }
        }
        if (!entities.empty()) {
            draft.step(draft.level.rooms[room].bounds, "Fill {}", node.name);
        }
    }
}

} // namespace

void furnishNodes(Draft& draft)
{
    const FlowNumbers numbers{draft.plan};
    std::map<RoomIndex, NodeFloor> floors;
    setStairs(draft, numbers, floors);
    for (RoomIndex room = 0; room < countOf(draft.plan.nodes); ++room) {
        const FlowNode& node = draft.plan.nodes[room];
        const auto hide = [&](const EntityKind& kind, const std::vector<std::string>& names) {
            for (const std::string& name : names) {
                const Rng dice = draft.diceIn(Stage::Layout, room).fork(kind->name).fork(name);
                floors.try_emplace(room, draft, room).first->second.putDeep(numbers.entity(kind, name), dice);
                draft.step(draft.level.rooms[room].bounds, "Put the {} '{}' in {}", kind->name, name,
                           node.name);
            }
        };
        hide(kinds::key, node.keys);
        hide(kinds::lever, node.levers);
    }
    fillRooms(draft, floors);
}

} // namespace mattock
