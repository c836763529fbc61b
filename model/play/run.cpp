#include "model/play/run.h"

#include "model/level/outcome.h"
#include "model/play/filth.h"
#include "model/play/ground.h"
#include "model/play/peopling.h"
#include "model/play/senses.h"
#include "model/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class Digest {
public:
    explicit Digest(std::uint64_t start) : m_value{start} {}

    void add(std::initializer_list<int> numbers)
    {
        for (const int number : numbers) {
            m_value = scramble(m_value + static_cast<std::uint32_t>(number));
        }
    }

    void add(std::string_view text, std::initializer_list<int> numbers = {})
    {
        m_value = scramble(m_value ^ hashText(text));
        add(numbers);
    }

    void add(const Hero& hero)
    {
        add({hero.level, hero.experience, hero.points, hero.inventory.gold, countOf(hero.identified),
             countOf(hero.inventory.keys)});
        for (const std::optional<Stack>& cell : hero.inventory.bag) {
            const Stack stack = cell.value_or(Stack{});
            add(stack.item, {stack.count, stack.level});
        }
        for (const std::string& item : hero.inventory.equipped) {
            add(item);
        }
        for (const auto& [monster, facts] : hero.bestiary) {
            add(monster, {countOf(facts)});
        }
    }

    void add(const Creature& creature)
    {
        const Point at = creature.at;
        add({(at.y * limits::mapSide) + at.x, creature.health,
             (creature.mind.patience * 8) + static_cast<int>(creature.mind.mood)});
        for (const Condition& condition : creature.conditions) {
            add(condition.effect.name, {condition.amount, condition.turnsLeft});
        }
    }

    std::string text() const { return fmt::format("{:016x}", m_value); }

private:
    std::uint64_t m_value;
};

} // namespace

const Creature* Run::creatureAt(Point cell) const
{
    const std::optional<CreatureId> id = occupants.valueOr(cell, std::nullopt);
    return id ? &(*this)[*id] : nullptr;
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

int Run::actionsPerTurn() const
{
    return actionsOf(hero, rules()) + (player().under(EffectKind::Speed) != nullptr ? 1 : 0);
}

bool Run::sees(const Creature& creature) const
{
    bool inSight = false;
    for (const Point cell : creature.footprint()) {
        inSight = inSight || knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Seen;
    }
    return inSight && !creature.away;
}

bool Run::shows(const Thing& thing) const
{
    return knowledge[thing.at] != Knowledge::Unknown && thing.state != ThingState::Hidden
           && (!standsOnDoor(thing.kind) || things.find(thing.at, EntityKind::Secret) == nullptr);
}

std::vector<const Creature*> Run::foesInSight() const
{
    std::vector<const Creature*> foes;
    for (const Point cell : seen) {
        if (const Creature* creature = creatureAt(cell);
            creature != nullptr && creature->team == Team::Foe && !contains(foes, creature)) {
            foes.push_back(creature);
        }
    }
    std::ranges::sort(foes, {}, [this](const Creature* foe) {
        return std::pair{squaredLength(foe->at - player().at), foe->id};
    });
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
            .chance = dice.fork("combat")};
    layGround(run);
    run.creatures.push_back({.team = Team::Friend, .type = "player", .nature = &natureOf({}, {})});
    for (const Entity& entity : run.level->map.entities) {
        addEntity(run, entity, dice.fork("population"));
    }

    const Point wanted = setup.from.value_or(run.level->start().value_or(run.tiles.bounds().centre()));
    if (!placeNear(run, run.player(), wanted, limits::mapSide)) {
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
    for (const Creature& creature : run.creatures) {
        if (isFollower(creature)) {
            hero.companions.push_back({creature.type, creature.stats.health - creature.health});
        }
    }
    return hero;
}

std::string hashOf(const Run& run)
{
    Digest digest{run.chance.state() ^ run.things.digest() ^ run.groundDigest};
    digest.add(outcomeNames[run.outcome], {run.turn, run.actionsUsed, countOf(run.seen), run.scentsLaid,
                                           countOf(run.scent), countOf(run.filth), run.cellsCleaned});
    digest.add(run.hero);
    for (const Creature& creature : run.creatures) {
        digest.add(creature);
    }
    if (run.arena) {
        for (const PlannedAction& planned : run.arena->plan) {
            digest.add(textOf(planned.action));
        }
    }
    return digest.text();
}

} // namespace mattock
