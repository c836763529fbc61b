#include "model/game/run/run_cells.h"

#include "model/game/run/digest.h"
#include "model/game/run/ground.h"
#include "model/grid/flood.h"
#include "model/grid/nearest.h"

namespace mattock {

namespace {

std::uint64_t digestOfCell(const Run& run, Point cell)
{
    return Digest{run.tileSet[run.tiles[cell]].name}
        .cell(cell)
        .flag(run.passable[cell])
        .flag(run.opaque[cell])
        .value();
}

void setPassable(Run& run, Point cell, bool isPassable)
{
    run.cellsDigest -= digestOfCell(run, cell);
    run.passable[cell] = isPassable;
    run.cellsDigest += digestOfCell(run, cell);
}

bool isBarred(const Run& run, Point cell)
{
    return run.objects.find(cell, kinds::lock) != nullptr || run.objects.find(cell, kinds::gate) != nullptr
           || run.objects.solidAt(cell) != nullptr;
}

std::vector<Point> solidCellsOf(const Run& run, const Entity& entity)
{
    std::vector<Point> cells;
    std::ranges::copy_if(entity.footprint().intersected(run.tiles.bounds()), std::back_inserter(cells),
                         [&entity](Point cell) { return entity.blocks(cell); });
    return cells;
}

} // namespace

void layCells(Run& run)
{
    run.tileSet = run.level->tileSet;
    run.tiles = run.level->map.tiles;
    run.passable = run.level->passable();
    run.opaque = run.level->opaque();
    run.occupants = Grid<std::optional<CreatureId>>{run.tiles.size()};
    run.knowledge =
        Grid<Knowledge>{run.tiles.size(), run.reveal ? Knowledge::Remembered : Knowledge::Unknown};
}

void setTile(Run& run, Point cell, TileId tile)
{

    run.cellsDigest -= digestOfCell(run, cell);
    run.tiles[cell] = tile;
    run.passable[cell] = run.tileSet[tile].walkable && !isBarred(run, cell);
    run.opaque[cell] = run.tileSet[tile].opaque;
    run.cellsDigest += digestOfCell(run, cell);
}

void putObject(Run& run, RunObject object)
{
    for (const Point cell : solidCellsOf(run, object)) {
        setPassable(run, cell, false);
    }
    run.objects.add(std::move(object));
}

RunObject liftObject(Run& run, const RunObject& object)
{
    RunObject lifted = run.objects.remove(object);
    for (const Point cell : solidCellsOf(run, lifted)) {
        setPassable(run, cell, run.tileSet[run.tiles[cell]].walkable && !isBarred(run, cell));
    }
    return lifted;
}

void notePassages(Run& run)
{
    std::vector<Entity> entities;
    for (const EntityKind& kind : {kinds::oneWay, kinds::linkedStairs}) {
        std::ranges::transform(run.objects.ofKind(kind), std::back_inserter(entities),
                               [](const Entity* entity) { return *entity; });
    }
    run.passages = Passages{entities};
}

Point landingOf(const Run& run, Point cell)
{
    const auto stairs = run.passages.stairs().find(cell);
    const bool leadsOn =
        stairs != run.passages.stairs().end() && run.passable[cell] && run.passable[stairs->second];
    return leadsOn ? stairs->second : cell;
}

void openDoor(Run& run, Point cell)
{
    if (run.opaque[cell] && run.passable[cell]) {
        run.cellsDigest -= digestOfCell(run, cell);
        run.opaque[cell] = false;
        run.cellsDigest += digestOfCell(run, cell);
    }
}

bool isPit(const Run& run, Point cell)
{
    return run.tiles.contains(cell) && !run.passable[cell]
           && contains(run.rules().pitTiles, run.tileSet[run.tiles[cell]].name)
           && run.objects.solidAt(cell) == nullptr;
}

bool isVacant(const Run& run, Rect cells)
{
    return std::ranges::all_of(
        cells, [&run](Point cell) { return run.passable.valueOr(cell, false) && !run.occupants[cell]; });
}

bool hasFooting(const Run& run, const Creature& creature, Point step)
{
    const bool floats = creature.under(EffectKind::Featherfall) != nullptr;
    const auto holds = [&](Point cell) {
        return run.passable.valueOr(cell, false) || (floats && isPit(run, cell));
    };
    return std::ranges::all_of(creature.footprint(), [&](Point cell) {
        return holds(cell + step) && run.passages.allows(cell, step)
               && (manhattanLength(step) == 1
                   || (holds({cell.x + step.x, cell.y}) && holds({cell.x, cell.y + step.y})));
    });
}

bool canMove(const Run& run, const Creature& creature, Point step)
{
    const auto isFree = [&](Point cell) {
        return run.occupants.valueOr(cell, std::nullopt).value_or(creature.id) == creature.id;
    };
    return std::ranges::all_of(creature.footprint().moved(step), isFree) && hasFooting(run, creature, step);
}

void lift(Run& run, const Creature& creature)
{
    for (const Point cell : creature.footprint().intersected(run.occupants.bounds())) {
        if (run.occupants[cell] == creature.id) {
            run.occupants[cell].reset();
        }
    }
}

void put(Run& run, Creature& creature, Point at)
{
    creature.at = at;
    for (const Point cell : creature.footprint()) {
        run.occupants[cell] = creature.id;
        openDoor(run, cell);
    }
}

bool placeNear(Run& run, Creature& creature, Point wanted, int range)
{
    const auto isFree = [&](Point corner) {
        return isVacant(run, Rect::at(corner, creature.footprint().size()));
    };
    // The nearest cell as the crow flies may lie beyond a wall.
    constexpr int walkingRange = 8;
    std::set<Point> met;
    const auto canBeEntered = [&](Point cell) {
        return cell == wanted || std::ranges::any_of(fourSteps, [&](Point step) {
                   return run.passages.allows(cell - step, step) && met.contains(cell - step);
               });
    };
    const std::vector<Point> walked = flood(
        Rect::at(wanted).grown(walkingRange).intersected(run.passable.bounds()), wanted,
        [&](Point cell) { return run.passable[cell] && canBeEntered(cell) && met.insert(cell).second; });
    auto found = std::ranges::find_if(
        walked, [&](Point corner) { return isFree(corner) && !wouldBeHurt(run, creature, corner); });
    found = found != walked.end() ? found : std::ranges::find_if(walked, isFree);
    const auto place =
        found != walked.end() ? *found : nearestCell(run.passable.bounds(), wanted, range, isFree);
    if (place) {
        put(run, creature, *place);
    }
    return place.has_value();
}

bool moveNear(Run& run, Creature& creature, Point wanted, int range)
{
    lift(run, creature);
    const bool hasMoved = placeNear(run, creature, wanted, range);
    if (!hasMoved) {
        put(run, creature, creature.at);
    }
    return hasMoved;
}

bool clearCell(Run& run, Point cell, Events& events)
{
    const std::optional<CreatureId> id = run.occupants[cell];
    if (!id) {
        return true;
    }
    Creature& creature = run[*id];
    const Point from = creature.at;
    lift(run, creature);
    // The cell counts as taken while another is sought.
    run.occupants[cell] = CreatureId::Player;
    if (!placeNear(run, creature, cell, limits::mapSide)) {
        put(run, creature, from);
        return false;
    }
    run.occupants[cell].reset();
    events.emplace_back(event::Move{creature.id, from, creature.at});
    return true;
}

void dismiss(Run& run, Creature& creature)
{
    lift(run, creature);
    creature.health = 0;
}

void moveCreature(Run& run, Creature& creature, Point to, Events& events)
{
    const Rect footprint = Rect::at(to, creature.footprint().size());
    for (const Point cell : footprint) {
        if (run.opaque[cell] && run.passable[cell]) {
            events.emplace_back(event::Open{creature.id, cell});
        }
    }
    events.emplace_back(event::Move{creature.id, creature.at, to});
    lift(run, creature);
    put(run, creature, to);
    for (const Point cell : footprint) {
        if (const RunObject* plate = run.objects.findUnspent(cell, kinds::plate)) {
            throwSwitch(run, creature.id, *plate, events);
        }
    }
}

void throwSwitch(Run& run, CreatureId who, const RunObject& opener, Events& events)
{
    run.objects.setState(opener, ObjectState::Spent);
    events.emplace_back(event::Open{who, opener.at, opener.kind});
    for (const RunObject* gate : run.objects.ofKind(kinds::gate)) {
        if ((*gate)[fields::key] == opener[fields::key]) {
            const Point cell = run.objects.remove(*gate).at;
            setTile(run, cell, run.tiles[cell]);
            openDoor(run, cell);
            events.emplace_back(event::Open{who, cell, kinds::gate});
        }
    }
}

void dropAt(Run& run, std::optional<CreatureId> who, const Stack& stack, Point cell, Events& events)
{
    const Point at = nearestCell(run.passable.bounds(), cell, limits::mapSide, [&](Point tried) -> bool {
                         return run.passable[tried];
                     }).value_or(cell);
    run.objects.add({{.kind = kinds::item,
                      .at = at,
                      .type = stack.item,
                      .values = TypedValues{fields::count, stack.count}.set(fields::level, stack.level)}});
    events.emplace_back(event::Drop{who, stack, at});
}

} // namespace mattock
