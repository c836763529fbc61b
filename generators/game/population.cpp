#include "generators/game/population.h"

#include "generators/core/room_dice.h"
#include "generators/game/variants.h"
#include "generators/passes/scatter.h"
#include "model/game/content/game_settings.h"
#include "model/game/content/spawning.h"

namespace mattock {

namespace {

struct PopulationSettings {
    std::string terrain;
    std::string encounters;
    std::string loot;
    int monsterChance = 9;
    int giantChance = 3;
    int variantChance = 0;
    int treasureChance = 8;
    int chestChance = 10;
    /// Only the rules read this one.
    int cleanPercent = 0;
};

constexpr int patchSide = 4;

void requireKnown(std::string_view what, const std::string& name, const std::vector<std::string>& known)
{
    if (!name.empty() && !contains(known, name)) {
        throw Failure{"missing-content", fmt::format("there is no {} '{}'; there are {}", what, name,
                                                     known.empty() ? "none" : listed(known))};
    }
}

class Population {
public:
    Population(Draft& draft, const PopulationSettings& settings)
        : m_draft{draft},
          m_content{*draft.prepared.project().content},
          m_settings{settings},
          m_habitat{draft.level.depth, m_settings.terrain, m_settings.encounters, m_settings.loot},
          m_free{draft.freeFloor}
    {
        requireKnown("terrain", m_settings.terrain, terrainNames());
        requireKnown("encounter table", m_settings.encounters, namesOf(m_content.encounters));
        requireKnown("loot table", m_settings.loot, namesOf(m_content.loot));
    }

    void settlePainted()
    {
        std::vector<Entity>& entities = m_draft.level.map.entities;
        const auto isDrawn = [](const Entity& entity) {
            return entity.kind == kinds::monster || entity.kind == kinds::item;
        };
        for (Entity& entity : entities) {
            if (!isDrawn(entity) || !m_draft.isInScope(entity.at)) {
                continue;
            }
            const RoomIndex room = m_draft.level.owners[entity.at];
            Rng rng = m_draft.diceIn(Stage::Population, room)
                          .fork("painted")
                          .forkAt(entity.at - diceOriginOf(m_draft, room));
            if (entity.kind == kinds::monster && !hasStats(entity) && !entity[fields::giant]) {
                growPaintedByChance(entity, rng);
            }
            if (!settle(entity, m_content, m_habitat, rng)) {
                throw Failure{m_draft.problemIn(room, entity.at, "empty-table",
                                                describeUnsettled(entity, m_content, m_habitat))};
            }
        }
    }

    void scatterMonsters(Point start)
    {
        const Table* encounters = tableFor({.kind = kinds::monster}, m_content, m_habitat);
        const int first = countOf(m_draft.level.map.entities);
        forEachPatch(m_draft, Stage::Population, "monsters", patchSide, [&](ScatterPatch& patch) {
            if (encounters == nullptr || !patch.rng.percent(m_settings.monsterChance)) {
                return;
            }
            const TableEntry* entry = drawFrom(*encounters, m_habitat, patch.rng);
            const int packSize = entry != nullptr ? countFor(*entry, patch.rng) : 0;
            const bool isVariant = patch.rng.fork("variant").percent(m_settings.variantChance);
            for (int member = 0; member < std::min(packSize, patchSide * patchSide); ++member) {
                Rng own = patch.rng.fork(member);
                if (const auto cell = patch.tryCell(m_free); cell && !threatens(*cell, start)) {
                    Entity monster{.kind = kinds::monster, .at = *cell, .type = entry->type};
                    growByChance(monster, own);
                    if (add(std::move(monster), own) && isVariant) {
                        makeVariant(m_draft.level.map.entities.back(), m_content.rules,
                                    m_draft.dice(Stage::Population).fork("breeds"));
                    }
                }
            }
        });
        m_draft.keptOut.takeBack(Scattered::Monsters, m_draft.level.map.entities, first);
        m_draft.step(m_draft.bounds(), "Draw monsters from the encounter table");
    }

    void scatterTreasure()
    {
        const int first = countOf(m_draft.level.map.entities);
        forEachPatch(m_draft, Stage::Population, "treasure", patchSide, [&](ScatterPatch& patch) {
            if (const auto cell =
                    patch.rng.percent(m_settings.treasureChance) ? patch.tryCell(m_free) : std::nullopt) {
                const bool isChest = patch.rng.fork("chest").percent(m_settings.chestChance);
                add({.kind = isChest ? kinds::chest : kinds::item,
                     .at = *cell,
                     .values = {fields::loot, isChest ? m_settings.loot : ""}},
                    patch.rng);
            }
        });
        m_draft.keptOut.takeBack(Scattered::Treasure, m_draft.level.map.entities, first);
        m_draft.step(m_draft.bounds(), "Draw treasure from the loot table");
    }

private:
    /// Other pieces take no notice of the start, or moving it would move their monsters.
    bool threatens(Point cell, Point start) const
    {
        const Grid<RoomIndex>& owners = m_draft.level.owners;
        return kingLength(cell - start) <= monsterFreeRadius
               && (!m_draft.isAssembled() || owners[cell] == owners[start] || owners[cell] == noRoom);
    }

    /// A giant takes whichever 2×2 block round its cell is free and within its room.
    void growByChance(Entity& monster, Rng& rng)
    {
        if (!rng.percent(m_settings.giantChance)) {
            return;
        }
        const auto canTake = [&](Point cell) {
            return cell == monster.at
                   || (m_free.valueOr(cell, false)
                       && m_draft.level.owners[cell] == m_draft.level.owners[monster.at]);
        };
        for (const Point back : Rect{0, 0, 2, 2}) {
            const Point corner = monster.at - back;
            if (std::ranges::all_of(Rect::at(corner, {2, 2}), canTake)) {
                monster.at = corner;
                monster.values.set(fields::giant, true);
                m_free.fill(monster.footprint(), false);
                return;
            }
        }
    }

    /// A painted monster cannot be taken back, so it stays small rather than spread over a scattered thing.
    void growPaintedByChance(Entity& monster, Rng& rng)
    {
        const Point painted = monster.at;
        growByChance(monster, rng);
        if (m_draft.keptOut.isCovered(monster.footprint())) {
            monster.at = painted;
            monster.values.set(fields::giant, false);
        }
    }

    bool add(Entity entity, Rng& rng)
    {
        if (!settle(entity, m_content, m_habitat, rng)) {
            return false;
        }
        m_free.fill(entity.footprint(), false);
        m_draft.level.map.entities.push_back(std::move(entity));
        return true;
    }

    Draft& m_draft;
    const Content& m_content;
    const PopulationSettings& m_settings;
    Habitat m_habitat;
    /// A copy, so that decor sees the same floor however the population is rerolled.
    Mask m_free;
};

void populate(Draft& draft, const PopulationSettings& settings)
{
    Population population{draft, settings};
    population.settlePainted();
    population.scatterMonsters(draft.start);
    population.scatterTreasure();
}

} // namespace

Pass populationPass()
{
    const auto table =
        ParameterTable<PopulationSettings>{ParameterGroup::Population}
            .text(terrainSetting.name, &PopulationSettings::terrain, terrainSetting.help, "terrains")
            .text(encountersSetting.name, &PopulationSettings::encounters, encountersSetting.help,
                  "encounters")
            .text(lootSetting.name, &PopulationSettings::loot, lootSetting.help, "loot")
            .percent("monster_chance", &PopulationSettings::monsterChance,
                     "The chance of an encounter in each 4×4 cells of floor")
            .percent("giant_chance", &PopulationSettings::giantChance,
                     "The chance that a monster is a 2×2 giant, where one fits")
            .percent("variant_chance", &PopulationSettings::variantChance,
                     "The chance that an encounter is of a breed with a made-up name, tint and numbers")
            .percent("treasure_chance", &PopulationSettings::treasureChance,
                     "The chance of treasure in each 4×4 cells of floor")
            .percent("chest_chance", &PopulationSettings::chestChance,
                     "The chance that treasure is a chest of several things")
            .percent(cleanPercentSetting.name, &PopulationSettings::cleanPercent, cleanPercentSetting.help);
    return makePass({.id = "population",
                     .summary = "Draws monsters and treasure from the tables",
                     .role = PassRole::Furnish},
                    table, populate);
}

bool isOfBuiltInGame(const Parameter& parameter)
{
    static const Parameters ours = populationPass().parameters;
    return findNamed(ours, parameter.name) != nullptr;
}

} // namespace mattock
