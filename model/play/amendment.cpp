#include "model/play/amendment.h"

#include "model/level/links.h"
#include "model/level/spawning.h"
#include "model/play/ground.h"
#include "model/play/peopling.h"
#include "model/play/senses.h"
#include "model/project/project.h"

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
    for (const Tile& tile : content->tiles.all()) {
        if (contains(old->tiles.all(), tile)) {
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

void removeEntity(Run& run, const Entity& entity)
{
    for (Creature& creature : run.creatures) {
        const bool isOfKind =
            entity.kind == (creature.team == Team::Foe ? EntityKind::Monster : EntityKind::Companion);
        if (isOfKind && !creature.isPlayer() && creature.alive()
            && Rect::at(creature.home, creature.footprint().size()).contains(entity.at)) {
            lift(run, creature);
            creature.health = 0;
            return;
        }
    }
    if (const Thing* thing = run.things.find(entity.at, entity.kind)) {
        run.things.remove(*thing);
        if (standsOnDoor(entity.kind)) {
            setTile(run, entity.at, entity.kind == EntityKind::Secret ? TileId::Door : run.tiles[entity.at]);
        }
        std::erase_if(run.lights, [&entity](const Light& light) {
            return entity.kind == EntityKind::Light && light.at == entity.at;
        });
    }
}

void changeMap(Run& run, const Amendment& amendment)
{
    for (const Entity& entity : amendment.removed) {
        removeEntity(run, entity);
    }
    for (const TileChange& change : amendment.tiles) {
        if (const auto tile = run.tileSet.find(change.tile); tile && run.tiles.contains(change.at)) {
            setTile(run, change.at, *tile);
        }
    }
    for (const Entity& entity : amendment.added) {
        addEntity(run, entity, run.chance.fork(run.turn));
    }
}

void freeFromRock(Run& run)
{
    for (Creature& creature : run.creatures) {
        if (!creature.present()) {
            continue;
        }
        const Point at = creature.at;
        bool isStuck = false;
        for (const Point cell : creature.footprint()) {
            isStuck = isStuck || (!run.passable[cell] && !isPit(run, cell));
        }
        lift(run, creature);
        if (!isStuck || !placeNear(run, creature, at, limits::mapSide)) {
            put(run, creature, at);
        }
    }
}

/// Puts the difference between two versions of a piece where one room has it.
class Translator {
public:
    Translator(const Level& level, const Room& room, Amendment& amendment)
        : m_level{level}, m_room{room}, m_amendment{amendment}
    {
    }

    void translate(const Map& before, const TileSet& oldTiles, const Map& after, const TileSet& newTiles)
    {
        for (const Point cell : after.bounds()) {
            if (const std::string& tile = newTiles[after.tiles[cell]].name;
                tile != oldTiles[before.tiles[cell]].name) {
                m_amendment.tiles.push_back(
                    {m_room.bounds.corner() + m_room.orientation.apply(cell, after.size()), tile});
            }
        }
        for (const Entity& entity : before.entities) {
            if (!holds(after, entity)) {
                m_amendment.removed.push_back(placed(entity, before));
            }
        }
        for (const Entity& entity : after.entities) {
            if (!holds(before, entity)) {
                Entity added = placed(entity, after);
                added.key = isLinked(entity.kind) ? keyInLevel(entity.key, before) : 0;
                m_amendment.added.push_back(std::move(added));
            }
        }
    }

private:
    static bool holds(const Map& map, const Entity& entity)
    {
        return contains(std::ranges::equal_range(map.entities, entity.at, {}, &Entity::at), entity);
    }

    Entity placed(Entity entity, const Map& piece) const
    {
        entity.at = m_room.bounds.corner() + orientedPosition(entity, m_room.orientation, piece.size());
        return entity;
    }

    /// Generators renumber links, so a new one takes its number from those that the level has already.
    int keyInLevel(int key, const Map& piece) const
    {
        for (const Entity& linked : piece.entities) {
            for (const Entity& made :
                 std::ranges::equal_range(m_level.map.entities, placed(linked, piece).at, {}, &Entity::at)) {
                if (isLinked(linked.kind) && linked.key == key && made.kind == linked.kind) {
                    return made.key;
                }
            }
        }
        constexpr int firstSpare = limits::statistic / 2;
        return firstSpare
               + Rng{static_cast<std::uint64_t>(key)}.forkAt(m_room.bounds.corner()).below(firstSpare);
    }

    const Level& m_level;
    const Room& m_room;
    Amendment& m_amendment;
};

} // namespace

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
        std::erase_if(forDungeon.added,
                      [](const Entity& entity) { return entity.kind >= EntityKind::Companion; });
        amend(dungeon, forDungeon);
        run.arena->dungeon = std::make_shared<const Run>(std::move(dungeon));
    } else {
        changeMap(run, amendment);
    }
    if (amendment.hero) {
        installHero(run, *amendment.hero);
    }
    freeFromRock(run);
    Events unheard;
    lookAround(run, unheard);
}

Amendment amendmentFor(const Run& run, const Project& before, const Project& after,
                       const std::string& lonePiece)
{
    Amendment amendment{.content = *before.content == *after.content ? nullptr : after.content};
    const Level& level = *run.dungeon().level;
    const std::vector<Room> lone{{.bounds = level.map.bounds(), .piece = lonePiece}};
    for (const Room& room : lonePiece.empty() ? level.rooms : lone) {
        const PiecePtr old = before.findPiece(room.piece);
        const PiecePtr now = after.findPiece(room.piece);
        if (old && now && old != now && old->map.size() == now->map.size()
            && room.orientation.apply(now->map.size()) == room.bounds.size()) {
            Translator{level, room, amendment}.translate(old->map, before.content->tiles, now->map,
                                                         after.content->tiles);
        }
    }
    return amendment;
}

} // namespace mattock
