#include "model/game/records/record_builder.h"
#include "model/game/records/records.h"

namespace mattock {

namespace {

Record describeYield(Yield& yield)
{
    return RecordBuilder{yield.unknown}
        .reference("item", yield.item, ContentList::Items, "What it leaves")
        .required()
        .percent("chance", yield.chance, "How often, in percent")
        .done();
}

void addFighting(RecordBuilder& record, MonsterType& type)
{
    record.group("Attack")
        .choice("tactic", type.tactic, tacticNames,
                "Closes in, shoots and keeps away, or supports its own side")
        .number("range", type.range, 1, limits::range, "How far it shoots or supports")
        .references("damage_types", type.damageTypes, ContentList::DamageTypes,
                    "Its strength is shared among these")
        .reference("effect", type.effect, ContentList::Effects,
                   "What its blows bring, or what it gives in support")
        .percent("effect_chance", type.effectChance, "How often it does that, in percent")
        .group("Defence")
        .amount("armour", type.armour, "Up to this much comes off each blow")
        .references("weak_to", type.weakTo, ContentList::DamageTypes, "It takes more of these")
        .references("strong_against", type.strongAgainst, ContentList::DamageTypes, "It takes less of these");
}

RecordBuilder creatureRecord(MonsterType& type)
{
    RecordBuilder record{type.unknown};
    record.name(type.name)
        .number("health", type.health, 1, limits::statistic, "At depth 1")
        .required()
        .amount("strength", type.strength, "The most that a blow deals at depth 1")
        .required();
    return record;
}

} // namespace

Record describeMonster(MonsterType& type)
{
    RecordBuilder record = creatureRecord(type);
    addFighting(record, type);
    return record
        .percent("flees_below", type.fleesBelow, "It runs when its health falls below this percentage")
        .choice("weakened_by", type.weakenedBy, hueNames,
                "In light of this colour it deals less and takes more")
        .choice("strengthened_by", type.strengthenedBy, hueNames,
                "In light of this colour it deals more and takes less")
        .group("Senses and habits")
        .number("speed", type.speed, 1, 4, "Moves a turn while it hunts; only the last can be a blow")
        .number("sight", type.sight, 0, limits::range, "How far it sees a player who is lit; 0 is blind")
        .number("dark_sight", type.darkSight, 0, limits::range, "How far it sees a player in the dark")
        .number("hearing", type.hearing, 0, 200, "How far noise carries to it, in percent; 0 is deaf")
        .flag("smells", type.smells, "Follows the player's scent")
        .percent("sleep_chance", type.sleepChance, "How often it starts asleep")
        .percent("wander_chance", type.wanderChance, "How often it takes a step when idle")
        .percent("filth_chance", type.filthChance, "How often a step of it leaves filth")
        .group("Rewards")
        .amount("points", type.points, "For a kill at depth 1")
        .amount("experience", type.experience, "For a kill at depth 1")
        .amount("gold", type.gold, "A kill gives up to this much")
        .reference("drops", type.drops, ContentList::Loot, "The loot table that it may drop from")
        .percent("drop_chance", type.dropChance, "How often it does, in percent")
        .rows("resources", recordsOver(type.resources, describeYield), "What it may leave besides")
        .done();
}

Record describeCompanion(MonsterType& type)
{
    RecordBuilder record = creatureRecord(type);
    record.amount("price", type.price, "What it costs to hire; 0 if it cannot be hired");
    addFighting(record, type);
    return record.done();
}

} // namespace mattock
