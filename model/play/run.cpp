#include "model/play/run.h"

#include "model/level/spawning.h"
#include "model/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

void addMonster(Run& run, const Entity& entity)
{
    for (const Point cell : entity.footprint()) {
        if (!run.passable.valueOr(cell, false) || run.occupants[cell]) {
            return;
        }
    }
    const MonsterType* type = findNamed(run.content->monsters, entity.type);
    const auto id = static_cast<CreatureId>(run.creatures.size());
    run.creatures.push_back({.id = id,
                             .type = entity.type,
                             .at = entity.at,
                             .health = entity.stats.health,
                             .stats = entity.stats,
                             .sight = type != nullptr ? type->sight : MonsterType{}.sight});
    run.occupants.fill(entity.footprint(), id);
}

void populate(Run& run, Rng rng)
{
    const Habitat habitat{.depth = run.level->depth};
    for (Entity entity : run.level->map.entities) {
        if (!settle(entity, *run.content, habitat, rng)) {
            continue;
        }
        if (entity.kind == EntityKind::Monster) {
            addMonster(run, entity);
            continue;
        }
        if (entity.kind == EntityKind::Lock) {
            run.passable[entity.at] = false;
        }
        run.things.push_back(std::move(entity));
    }
}

Point freeCellNear(const Run& run, Point wanted)
{
    std::optional<Point> best;
    for (const Point cell : run.passable.bounds()) {
        if (run.passable[cell] && !run.occupants[cell]
            && (!best || squaredLength(cell - wanted) < squaredLength(*best - wanted))) {
            best = cell;
        }
    }
    if (!best) {
        throw Failure{"nowhere-to-stand", "the map has no free walkable cell to start on"};
    }
    return *best;
}

void giveLoadout(Run& run)
{
    for (const std::string name : {"torch", "dagger"}) {
        const ItemType* type = findNamed(run.content->items, name);
        if (type != nullptr && !type->slots.empty() && run.inventory.in(type->slots.front()).empty()) {
            run.inventory.in(type->slots.front()) = name;
        } else {
            run.inventory.add(name, 1);
        }
    }
}

} // namespace

const Entity* Run::thingAt(Point cell, EntityKind kind) const
{
    const auto found = std::ranges::find_if(
        things, [&](const Entity& thing) { return thing.at == cell && thing.kind == kind; });
    return found == things.end() ? nullptr : &*found;
}

const ItemType* Run::equipped(Slot slot) const
{
    return findNamed(content->items, inventory.in(slot));
}

Light Run::playerLight() const
{
    const ItemType* item = equipped(Slot::Light);
    return {player().at, item != nullptr && shines(item->glow) ? item->glow : content->rules.bareGlow};
}

bool Run::sees(const Creature& creature) const
{
    bool inSight = false;
    for (const Point cell : creature.footprint()) {
        inSight = inSight || knowledge[cell] == Knowledge::Seen;
    }
    return inSight;
}

Run startRun(std::shared_ptr<const Level> level, std::shared_ptr<const Content> content, const Seed& seed,
             std::optional<Point> from)
{
    const Rng rng{seed.value()};
    Run run{.level = std::move(level), .content = std::move(content), .chance = rng.fork("combat")};
    const Map& map = run.level->map;
    run.passable = run.level->walkable();
    run.opaque = run.level->opaque();
    run.occupants = Grid<std::optional<CreatureId>>{map.size()};
    run.knowledge = Grid<Knowledge>{map.size()};

    const RuleSettings& rules = run.content->rules;
    run.creatures.push_back({.type = "player",
                             .health = rules.playerHealth,
                             .stats = {.health = rules.playerHealth, .strength = rules.playerStrength}});
    populate(run, rng.fork("population"));
    const Point start = freeCellNear(run, from.value_or(run.level->start().value_or(map.bounds().centre())));
    run.player().at = start;
    run.occupants[start] = CreatureId::Player;
    run.opaque[start] = false;
    giveLoadout(run);
    lookAround(run);
    return run;
}

void lookAround(Run& run)
{
    for (const Point cell : run.seen) {
        run.knowledge[cell] = Knowledge::Remembered;
    }
    std::vector<Light> lights = lightsAmong(run.things);
    lights.push_back(run.playerLight());
    run.seen = cellsSeen(run.opaque, run.player().at, lights, run.level->ambient, run.content->rules);
    for (const Point cell : run.seen) {
        run.knowledge[cell] = Knowledge::Seen;
    }
}

std::string hashOf(const Run& run)
{
    std::uint64_t hash = run.chance.state();
    const auto add = [&hash](std::string_view text, std::initializer_list<int> numbers) {
        hash = scramble(hash ^ hashText(text));
        for (const int number : numbers) {
            hash = scramble(hash + static_cast<std::uint32_t>(number));
        }
    };
    add(outcomeNames[run.outcome], {run.turn, run.points, run.inventory.gold, countOf(run.seen)});
    for (const Creature& creature : run.creatures) {
        add(creature.type, {creature.at.x, creature.at.y, creature.health, creature.alertTurns});
    }
    for (const Entity& thing : run.things) {
        add(thing.type, {thing.at.x, thing.at.y, thing.count, thing.key});
    }
    for (const Stack& stack : run.inventory.bag) {
        add(stack.item, {stack.count});
    }
    for (const std::string& item : run.inventory.equipped) {
        add(item, {});
    }
    for (const int key : run.inventory.keys) {
        add("key", {key});
    }
    return fmt::format("{:016x}", hash);
}

} // namespace mattock
