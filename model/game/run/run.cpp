#include "model/game/run/run.h"

#include "model/game/run/arrivals.h"
#include "model/game/run/filth.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"
#include "model/map/outcome.h"
#include "model/problems/problem.h"
#include "model/sight/light_sources.h"

namespace mattock {

const Creature* Run::creatureAt(Point cell) const
{
    const std::optional<CreatureId> id = occupants.valueOr(cell, std::nullopt);
    return id ? &(*this)[*id] : nullptr;
}

const Creature* Run::foeAt(Point cell) const
{
    const Creature* creature = creatureAt(cell);
    return creature != nullptr && creature->team == Team::Foe ? creature : nullptr;
}

std::vector<CreatureId> Run::creaturesWithin(Rect area) const
{
    const Rect cells = area.intersected(occupants.bounds());
    std::vector<CreatureId> found;
    // Through the list or through the cells, whichever is less work.
    constexpr int cellsPerCreature = 4;
    if (countOf(creatures) < cells.size().area() / cellsPerCreature) {
        for (const Creature& creature : creatures) {
            if (creature.present() && creature.footprint().intersects(cells)) {
                found.push_back(creature.id);
            }
        }
        return found;
    }
    for (const Point cell : cells) {
        if (const Creature* creature = creatureAt(cell); creature != nullptr && creature->present()) {
            found.push_back(creature->id);
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<CreatureId> Run::allies() const
{
    std::vector<CreatureId> found;
    std::ranges::copy_if(tended, std::back_inserter(found), [this](CreatureId id) {
        const Creature& creature = (*this)[id];
        return creature.team == Team::Friend && creature.alive() && !creature.isPlayer();
    });
    return found;
}

Rect Run::activeArea() const
{
    return arena ? tiles.bounds() : Rect::at(player().at).grown(rules().activeRange - 1);
}

const ItemType* Run::carried(Tool tool) const
{
    for (const Slot slot : allSlots) {
        if (equipped(slot).tool == tool) {
            return &equipped(slot);
        }
    }
    const auto cell =
        hero.inventory.find([&](const Stack& stack) { return itemType(stack.item).tool == tool; });
    return cell ? &itemType(hero.inventory.at(*cell)->item) : nullptr;
}

std::optional<Light> Run::carriedLight() const
{
    Light light{player().at, equipped(Slot::Light).glow};
    if (const Condition* powder = player().under(EffectKind::Light)) {
        light.glow.color = powder->effect.color;
    }
    return shines(light.glow) ? std::optional{light} : std::nullopt;
}

std::vector<Light> Run::lightsOn(Rect area) const
{
    std::vector<Light> lights;
    for (const RunObject* object : objects.shiningNear(area)) {
        if (const Light light = lightOf(*object, tiles, tileSet); light.reach().intersects(area)) {
            lights.push_back(light);
        }
    }
    addGroundLights(lights, tiles, tileSet, area);
    return lights;
}

int Run::actionsPerTurn() const
{
    return actionsOf(hero, rules()) + (player().under(EffectKind::Speed) != nullptr ? 1 : 0);
}

bool Run::sees(const Creature& creature) const
{
    const auto isSeen = [this](Point cell) {
        return knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Seen;
    };
    return !creature.away && std::ranges::any_of(creature.footprint(), isSeen);
}

bool Run::shows(const RunObject& object) const
{
    const auto isKnown = [this](Point cell) {
        return knowledge.valueOr(cell, Knowledge::Unknown) != Knowledge::Unknown;
    };
    return std::ranges::any_of(object.footprint(), isKnown) && object.state != ObjectState::Hidden
           && (object.kind->footing != Footing::Door || objects.find(object.at, kinds::secret) == nullptr);
}

bool Run::showsTrapAt(Point cell) const
{
    const RunObject* trap = objects.find(cell, kinds::trap);
    return trap != nullptr && shows(*trap);
}

std::vector<const Creature*> Run::foesInSight() const
{
    std::vector<const Creature*> foes;
    for (const Point cell : seen) {
        if (const Creature* foe = foeAt(cell)) {
            foes.push_back(foe);
        }
    }
    std::ranges::sort(foes, {}, [this](const Creature* foe) {
        return std::pair{squaredLength(foe->at - player().at), foe->id};
    });
    // A giant is seen on several cells.
    foes.erase(std::ranges::unique(foes).begin(), foes.end());
    return foes;
}

Run startRun(const RunSetup& setup)
{
    const Rng dice{setup.seed.value()};
    Run run{.level = hasChance(setup.level->map)
                         ? std::make_shared<const Level>(resolved(*setup.level, setup.seed))
                         : setup.level,
            .content = setup.content,
            .god = setup.god,
            .reveal = setup.reveal,
            .threat = setup.threat,
            .chance = dice.fork("combat"),
            .tended = {CreatureId::Player}};
    layCells(run);
    run.creatures.push_back({.team = Team::Friend, .type = "player", .nature = &natureOf({}, {})});
    for (const Entity& entity : run.level->map.entities) {
        addEntity(run, entity, dice.fork("population"));
    }
    notePassages(run);

    // A chosen cell counts even if it hurts.
    const std::optional<Point> chosen = setup.from ? setup.from : run.level->start();
    if (chosen && isVacant(run, Rect::at(*chosen))) {
        put(run, run.player(), *chosen);
    } else if (!placeNear(run, run.player(), chosen.value_or(run.tiles.bounds().centre()), limits::mapSide)) {
        throw Failure{"nowhere-to-stand", "the map has no free walkable cell to start on"};
    }
    installHero(run, setup.hero ? *setup.hero : newHero(*run.content));
    supplyMop(run);
    Events unheard;
    lookAround(run, unheard);
    return run;
}

Hero heroOf(const Run& run)
{
    Hero hero = run.hero;
    hero.wounds = run.player().stats.health - run.player().health;
    // Keys fit the locks of one level only.
    if (run.over()) {
        hero.inventory.keys.clear();
    }
    for (const CreatureId id : followersIn(run)) {
        hero.companions.push_back({run[id].type, run[id].stats.health - run[id].health});
    }
    return hero;
}

} // namespace mattock
