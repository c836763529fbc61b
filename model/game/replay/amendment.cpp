#include "model/game/replay/amendment.h"

#include "model/game/content/spawning.h"
#include "model/game/run/arrivals.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"

#include <tuple>

namespace mattock {

namespace {

void adoptNature(Creature& creature, const Content& content, int depth, const RuleSettings& oldRules)
{
    const bool isMonster =
        findNamed(content.monsters, creature.type) != nullptr && creature.team == Team::Foe;
    const MonsterType& nature = natureOf(isMonster ? content.monsters : content.companions, creature.type);
    const MonsterStats old = statsAt(*creature.nature, depth, creature.stats.giant, oldRules);
    const MonsterStats now = statsAt(nature, depth, creature.stats.giant, content.rules);
    creature.nature = &nature;
    if (old != now && !nature.name.empty()) {
        const int wounds = creature.stats.health - creature.health;
        creature.health = creature.alive() ? std::max(1, now.health - wounds) : 0;
        creature.stats = now;
    }
}

/// Unless they have been edited, the level's own word on a tile's effects stands.
void adoptEffects(Run& run, const Tile& before, const Tile& after)
{
    const auto effectsOf = [](auto& tile) { return std::tie(tile.stepDamage, tile.stepTurns, tile.glow); };
    if (const auto id = run.tileSet.find(after.name); id && effectsOf(before) != effectsOf(after)) {
        effectsOf(run.tileSet.definitions()[static_cast<std::size_t>(*id)]) = effectsOf(after);
    }
}

void adoptKinds(Run& run)
{
    for (const RunObject* object : run.objects.ofOwnKinds()) {
        const std::optional<EntityKind> kind = run.content->findKind(object->kind->name);
        if (kind && **kind == *object->kind) {
            continue;
        }
        RunObject lifted = liftObject(run, *object);
        if (kind) {
            lifted.kind = *kind;
            putObject(run, std::move(lifted));
        }
    }
}

void adoptContent(Run& run, const std::shared_ptr<const Content>& content)
{
    // Creatures point into the old content until they have all been moved over.
    const std::shared_ptr<const Content> old = std::exchange(run.content, content);
    for (Creature& creature : run.creatures) {
        if (!creature.isPlayer()) {
            adoptNature(creature, *content, run.level->depth, old->rules);
        }
    }
    updatePlayer(run);
    adoptKinds(run);
    for (const Tile& tile : content->tiles.all()) {
        // A new colour or glyph must not shut the doors that stand open.
        const Tile* known = findNamed(old->tiles.all(), tile.name);
        if (known != nullptr && known->walkable == tile.walkable && known->opaque == tile.opaque) {
            adoptEffects(run, *known, tile);
            continue;
        }
        const TileId id = run.tileSet.define(tile);
        for (const Point cell : run.tiles.bounds()) {
            if (run.tiles[cell] == id) {
                setTile(run, cell, id);
            }
        }
    }
}

void removeCreatures(Run& run, const std::vector<Entity>& removed)
{
    std::multiset<std::pair<Point, EntityKind>> wanted;
    for (const Entity& entity : removed) {
        wanted.emplace(entity.at, entity.kind);
    }
    for (Creature& creature : run.creatures) {
        const EntityKind kind = creature.team == Team::Foe ? kinds::monster : kinds::companion;
        for (const Point cell : Rect::at(creature.home, creature.footprint().size())) {
            if (creature.alive() && !creature.isPlayer() && !wanted.extract(std::pair{cell, kind}).empty()) {
                dismiss(run, creature);
            }
        }
    }
}

void removeObject(Run& run, const Entity& entity)
{
    if (const RunObject* object = run.objects.find(entity.at, entity.kind)) {
        liftObject(run, *object);
        if (standsOnDoor(entity.kind)) {
            setTile(run, entity.at, entity.kind == kinds::secret ? TileId::Door : run.tiles[entity.at]);
        }
    }
}

void changeMap(Run& run, const Amendment& amendment)
{
    removeCreatures(run, amendment.removed);
    for (const Entity& entity : amendment.removed) {
        removeObject(run, entity);
    }
    for (const TileChange& change : amendment.tiles) {
        if (const auto tile = run.tileSet.find(change.tile); tile && run.tiles.contains(change.at)) {
            setTile(run, change.at, *tile);
        }
    }
    for (const Entity& entity : amendment.added) {
        addEntity(run, entity, run.chance.fork(run.turn));
    }
    notePassages(run);
}

void freeFromRock(Run& run)
{
    const auto isRock = [&run](Point cell) { return !run.passable[cell] && !isPit(run, cell); };
    for (Creature& creature : run.creatures) {
        if (!creature.present()) {
            continue;
        }
        if (std::ranges::any_of(creature.footprint(), isRock)) {
            moveNear(run, creature, creature.at, limits::mapSide);
        } else {
            // This opens a door that has been painted under it.
            put(run, creature, creature.at);
        }
    }
}

} // namespace

bool isCreature(const Entity& entity)
{
    return entity.kind == kinds::monster || entity.kind == kinds::companion;
}

void amend(Run& run, const Amendment& amendment)
{
    if (amendment.content) {
        adoptContent(run, amendment.content);
    }
    if (run.arena) {
        Amendment forDungeon = amendment;
        forDungeon.hero.reset();
        Run dungeon = *run.arena->dungeon;
        // Both maps number their creatures alike, so the dungeon gets no new ones until the fight is over.
        std::erase_if(forDungeon.added, isCreature);
        amend(dungeon, forDungeon);
        run.arena->dungeon = std::make_shared<const Run>(std::move(dungeon));
    } else {
        changeMap(run, amendment);
    }
    if (amendment.hero) {
        installHero(run, *amendment.hero);
    }
    freeFromRock(run);
    run.outlook.reset();
    Events unheard;
    lookAround(run, unheard);
}

} // namespace mattock
