#include "tests/support/generator_audit.h"

#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/map/checks/generated_check.h"
#include "model/map/passage_walks.h"
#include "model/map/wide_doors.h"
#include "tests/support/link_audit.h"

namespace mattock::test {

namespace {

/// 0 for a parameter that the generator lacks.
int numberIn(const LevelOrder& order, std::string_view name)
{
    const Generator generator = findGenerator(order.preset);
    const Parameter* parameter = findNamed(generator.parameters, name);
    const auto given = order.preset.parameters.find(name);
    if (parameter == nullptr) {
        return 0;
    }
    return std::get<int>(given == order.preset.parameters.end() ? parameter->defaultValue : given->second);
}

std::string checkEnds(const Level& level, const LevelOrder& order, const Grid<int>& steps)
{
    const Point start = placeOf(level, kinds::start);
    const Point exit = placeOf(level, kinds::exit);
    if (level.map.count(kinds::start) != 1 || level.map.count(kinds::exit) != 1) {
        return "there is more than one start or exit";
    }
    const Room* home = level.roomAt(start);
    if (home != nullptr && home == level.roomAt(exit)) {
        return "the exit is in the start's room";
    }
    // A list says for itself where they go.
    if (order.preset.generator == customGenerator) {
        return {};
    }
    if (order.preset.generator == flowGenerator) {
        const auto isOnPath = [&level](Point cell) {
            return level.roomAt(cell) != nullptr && level.roomAt(cell)->role == RoomRole::Path;
        };
        return isOnPath(start) && isOnPath(exit) ? "" : "the stairs are not on the main path";
    }
    if (findGenerator(order.preset.generator).builtFrom) {
        const int path = countOf(roomsOf(level, RoomRole::Path));
        const int last = (path > 0 ? path : countOf(level.rooms)) - 1;
        return level.owners[start] == 0 && level.owners[exit] == last ? ""
                                                                      : "the stairs are not in the end rooms";
    }
    // Walls built for locks lengthen other walks, after the exit has been chosen.
    if (order.preset.generator == "world" || numberIn(order, "locks") > 0) {
        return {};
    }
    for (const Point cell : steps.bounds()) {
        const Room* room = steps[cell] > 2 * steps[exit] ? level.roomAt(cell) : nullptr;
        if (room != nullptr && room != home && room->piece.empty()) {
            return fmt::format("the exit is {} steps away, but another room is {}", steps[exit], steps[cell]);
        }
    }
    return {};
}

/// Those that the parameter `locks` asks for.
std::string checkLocks(const Level& level, int wanted)
{
    if (level.origin.value_or(Origin{}).generator == flowGenerator) {
        return {};
    }
    const auto generated = [&level](const EntityKind& kind) {
        std::vector<Entity> entities = entitiesOf(level, kind);
        std::erase_if(entities, [&level](const Entity& entity) {
            return entity[fields::key] >= firstPaintedKey
                   || (entity.wide
                       && doorAt(level.map.tiles, entity.at, level.tileSet).corner() != entity.at);
        });
        return entities;
    };
    const std::vector<Entity> keys = generated(kinds::key);
    if (countOf(generated(kinds::lock)) != wanted || countOf(keys) != wanted) {
        return "the number of locks or keys is wrong";
    }
    for (const Entity& lock : generated(kinds::lock)) {
        Mask open = level.walkable();
        for (const Entity& part : entitiesOf(level, kinds::lock)) {
            open[part.at] = open[part.at] && part[fields::key] != lock[fields::key];
        }
        const Regions regions{open};
        const int before = regions.at(placeOf(level, kinds::start));
        const auto key = std::ranges::find(keys, lock[fields::key],
                                           [](const Entity& entity) { return entity[fields::key]; });
        if (regions.at(placeOf(level, kinds::exit)) == before) {
            return fmt::format("there is a way round lock {}", lock[fields::key]);
        }
        if (key == keys.end() || regions.at(key->at) != before) {
            return fmt::format("key {} does not lie before its lock", lock[fields::key]);
        }
    }
    return {};
}

/// Decor and lights are no obstacle, to a giant or anyone else.
std::string checkGiants(const Level& level)
{
    Grid<int> standing{level.map.size()};
    for (const Entity& entity : level.map.entities) {
        const bool counts = entity.kind != kinds::decor && entity.kind != kinds::light;
        for (const Point cell : counts ? entity.footprint() : Rect{}) {
            ++standing[cell];
        }
    }
    for (const Entity& entity : level.map.entities) {
        for (const Point cell : entity[fields::giant] ? Rect::at(entity.at, {2, 2}) : Rect{}) {
            if (standing[cell] != 1 || !level.tileSet[level.map.tiles[cell]].walkable) {
                return fmt::format("the giant at {},{} does not fit", entity.at.x, entity.at.y);
            }
        }
    }
    return {};
}

std::string checkRooms(const Level& level, const Grid<int>& steps)
{
    std::vector<Flag> entered(level.rooms.size());
    for (const Point cell : steps.bounds()) {
        if (steps[cell] != unreachable && level.owners[cell] != noRoom) {
            entered[level.owners[cell]] = true;
        }
    }
    // A hallway of two doors may own neither.
    for (const Link& link : level.links) {
        entered[link.to] = entered[link.to] || steps[link.cells.front()] != unreachable;
    }
    for (std::size_t index = 0; index < entered.size(); ++index) {
        const Room& room = level.rooms[index];
        if (entered[index] == (room.role == RoomRole::Filler)) {
            return fmt::format("the room at {},{} {} be entered", room.bounds.x, room.bounds.y,
                               entered[index] ? "can" : "cannot");
        }
    }
    return {};
}

bool lacksSpace(const LevelOrder& order)
{
    const auto number = [&](std::string_view name) { return numberIn(order, name); };
    const int width = number("width");
    const int height = number("height");
    const auto plots = [&](int side) {
        return std::max(1, (width - 1) / (side + 1)) * std::max(1, (height - 1) / (side + 1));
    };
    // Vaults land at random, so the bound for them is a generous one.
    const int reach = 24 + std::max(number("min_room"), number("min_leaf"));
    if (number("vaults") > 0 && (width / reach) * (height / reach) <= number("vaults")) {
        return true;
    }
    const std::string& id = order.preset.generator;
    return number("columns") * number("rows") == 1
           || (id == "bsp" && std::max(width, height) < 2 * number("min_leaf"))
           || (id == "corridors" && plots(number("min_room")) < number("min_rooms"))
           || (id == "pockets" && plots(number("min_pocket")) < 2)
           || (id == "accretion"
               && (std::max(width, height) < (3 * number("min_room")) + 4
                   || std::min(width, height) < number("min_room") + 2));
}

int linksToExit(const Level& level)
{
    const int rooms = countOf(level.rooms);
    std::vector<int> distances(rooms, rooms);
    distances[level.owners[placeOf(level, kinds::start)]] = 0;
    for (int round = 0; round < rooms; ++round) {
        for (const Link& link : level.links) {
            distances[link.to] = std::min(distances[link.to], distances[link.from] + 1);
            distances[link.from] = std::min(distances[link.from], distances[link.to] + 1);
        }
    }
    return distances[level.owners[placeOf(level, kinds::exit)]];
}

bool isImpossible(const PreparedProject& prepared, const LevelOrder& order, const Problem& problem)
{
    if (problem.message.starts_with("the way to the exit")) {
        // A lock needs a few steps of its own and, among painted pieces, a way from one into the next.
        const Level level = generate(prepared, with(order, {{"locks", 0}}));
        return walkOf(level) < 4 * (numberIn(order, "locks") + 1)
               || (findGenerator(order.preset).builtFrom && linksToExit(level) < numberIn(order, "locks"));
    }
    if (problem.rule == "too-few-pieces" && order.preset.generator == "caverns") {
        return std::ranges::count_if(prepared.project().pieces,
                                     [&](const PiecePtr& piece) {
                                         return piece->kind == PieceKind::Cavern
                                                && piece->depths.contains(order.depth);
                                     })
               < std::ptrdiff_t{numberIn(order, "columns")} * numberIn(order, "rows");
    }
    if (problem.rule == "no-layout" && order.preset.generator == flowGenerator) {
        // Less than the way round a room.
        return numberIn(order, "hallway") < 40;
    }
    return problem.rule == "no-space" && lacksSpace(order);
}

} // namespace

std::string brokenPromise(const Level& level, const LevelOrder& order)
{
    if (const Problems problems = checkMadeLevel(level); !problems.empty()) {
        return mattock::describe(problems.front());
    }
    const Grid<int> steps =
        stepsFrom(level.walkable(), placeOf(level, kinds::start), Passages{level.map.entities});
    for (const std::string& fault :
         {checkEnds(level, order, steps), checkLocks(level, numberIn(order, "locks")), checkGiants(level),
          checkRooms(level, steps), brokenLink(level)}) {
        if (!fault.empty()) {
            return fault;
        }
    }
    return {};
}

std::string audit(const PreparedProject& prepared, const LevelOrder& order)
{
    std::string fault;
    try {
        fault = brokenPromise(generate(prepared, order), order);
    } catch (const Failure& failure) {
        fault = isImpossible(prepared, order, failure.problem()) ? "" : failure.what();
    }
    return fault.empty() ? fault : fmt::format("{}: {}", fault, describe(order));
}

} // namespace mattock::test
