#include "model/game/run/arrivals.h"

#include "model/game/content/spawning.h"
#include "model/game/run/digest.h"
#include "model/game/run/run_cells.h"

namespace mattock {

namespace {

Creature creatureOf(const Run& run, const Entity& entity, const MonsterType& nature, Team team)
{
    const MonsterStats stats = underThreat(statsOf(entity), team == Team::Foe ? run.threat : 100);
    return {.id = static_cast<CreatureId>(run.creatures.size()),
            .team = team,
            .type = entity.type,
            .nature = &nature,
            .variant = variantOf(entity),
            .at = entity.at,
            .home = entity.at,
            .health = stats.health,
            .stats = stats};
}

Creature& admit(Run& run, Creature creature)
{
    run.arrivalsDigest +=
        Digest{creature.type}
            .cell(creature.at)
            .numbers({creature.stats.health, creature.stats.strength, creature.stats.points})
            .flag(creature.stats.giant)
            .value();
    if (creature.needsTending()) {
        run.tended.insert(creature.id);
    }
    return run.creatures.emplace_back(std::move(creature));
}

void addMonster(Run& run, const Entity& entity, Rng& rng)
{
    if (!isVacant(run, entity.footprint())) {
        return;
    }
    Creature& monster =
        admit(run, creatureOf(run, entity, natureOf(run.content->monsters, entity.type), Team::Foe));
    monster.mind.mood = rng.percent(monster.nature->sleepChance) ? Mood::Sleeping : Mood::Wandering;
    put(run, monster, entity.at);
}

void addObject(Run& run, Entity entity)
{
    const Point cell = entity.at;
    const EntityKind kind = entity.kind;
    if (kind->isEditorMark || kind->isUnknown || (kind == kinds::secret && run.reveal)) {
        return;
    }
    if (kind == kinds::item && !run.itemType(entity.type).scroll) {
        entity.values.set(fields::level, 1);
    }
    const bool isHidden = kind == kinds::secret || (run.content->isHidden(entity) && !run.reveal);
    putObject(run, {std::move(entity), isHidden ? ObjectState::Hidden : ObjectState::Plain});
    if (standsOnDoor(kind)) {
        setTile(run, cell, kind == kinds::secret ? TileId::Wall : run.tiles[cell]);
    }
}

} // namespace

const MonsterType& natureOf(const std::vector<MonsterType>& types, std::string_view name)
{
    static const MonsterType plain;
    const MonsterType* type = findNamed(types, name);
    return type != nullptr ? *type : plain;
}

void addEntity(Run& run, Entity entity, const Rng& dice)
{
    Rng rng = dice.forkAt(entity.at);
    if (!run.tiles.contains(entity.at) || !settle(entity, *run.content, {.depth = run.level->depth}, rng)) {
        return;
    }
    if (entity.kind == kinds::monster) {
        addMonster(run, entity, rng);
    } else if (entity.kind != kinds::companion) {
        addObject(run, std::move(entity));
    } else if (Creature* captive = addCompanion(run, entity.type, entity.at)) {
        captive->team = Team::Captive;
    }
}

Creature* addCompanion(Run& run, const std::string& type, Point near)
{
    const MonsterType* nature = findNamed(run.content->companions, type);
    if (nature == nullptr) {
        return nullptr;
    }
    Entity entity{.kind = kinds::companion, .at = near, .type = type};
    setStats(entity, statsAt(*nature, run.level->depth, false, run.rules()));
    Creature companion = creatureOf(run, entity, *nature, Team::Friend);
    return placeNear(run, companion, near, companionRoom) ? &admit(run, std::move(companion)) : nullptr;
}

std::vector<CreatureId> followersIn(const Run& run)
{
    std::vector<CreatureId> followers = run.allies();
    std::erase_if(followers, [&run](CreatureId id) { return run[id].lifetime.has_value(); });
    return followers;
}

void installHero(Run& run, Hero hero)
{
    auto former = transformed(followersIn(run), [&run](CreatureId id) { return &run[id]; });
    for (const Follower& follower : std::exchange(hero.companions, {})) {
        const auto same = std::ranges::find(former, follower.type, &Creature::type);
        Creature* companion =
            same != former.end() ? *same : addCompanion(run, follower.type, run.player().at);
        std::erase(former, companion);
        if (companion != nullptr) {
            companion->health = std::max(1, companion->stats.health - follower.wounds);
        }
    }
    for (Creature* dismissed : former) {
        dismiss(run, *dismissed);
    }
    run.player().health = run.player().stats.health - std::exchange(hero.wounds, 0);
    run.hero = std::move(hero);
    updatePlayer(run);
}

void updatePlayer(Run& run)
{
    Creature& player = run.player();
    const int wounds = player.stats.health - player.health;
    player.stats = {.health = fullHealthOf(run.hero, run.rules()),
                    .strength = strengthOf(run.hero, run.rules())};
    player.health = run.ending == Ending::Death ? 0 : std::max(1, player.stats.health - wounds);
    run.hero.inventory.resize(run.rules().bagSize);
}

} // namespace mattock
