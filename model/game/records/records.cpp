#include "model/game/records/records.h"

#include "model/game/records/record_builder.h"

#include <fmt/core.h>

namespace mattock {

namespace {

Record describeDamage(Damage& damage)
{
    return RecordBuilder{damage.unknown}
        .reference("type", damage.type, ContentList::DamageTypes, "The type of damage")
        .required()
        .amount("amount", damage.amount, "At most this much")
        .required()
        .done();
}

Record describeItem(ItemType& item)
{
    return RecordBuilder{item.unknown}
        .name(item.name)
        .number("stack", item.stack, 1, 9999, "How many share one cell of the bag")
        .flag("gathered", item.gathered, "Picked up by walking over it")
        .amount("gold", item.gold, "Treasure goes straight to the purse, at this much apiece")
        .amount("price", item.price, "What a shop asks for it")
        .group("Use")
        .reference("effect", item.effect, ContentList::Effects, "What using one up does")
        .flag("scroll", item.scroll, "Unknown until read, has a level, and can be written")
        .choice("tool", item.tool, toolNames, "What carrying it allows")
        .number("level", item.level, 1, limits::effectLevel,
                "The level of its effect; for ink, of the scrolls that it writes")
        .group("Equipped")
        .choices("slots", item.slots, slotNames, "Where it can be equipped")
        .rows("damage", recordsOver(item.damage, describeDamage), "What it adds to each blow")
        .choice("reach", item.reach, reachNames, "Which cells it hits as a weapon")
        .number("range", item.range, 1, limits::range, "How far it reaches; for a mop, how far it cleans")
        .reference("ammo", item.ammo, ContentList::Items, "Each attack uses one of these")
        .amount("armour", item.armour, "Up to this much comes off each blow")
        .rows("resists", recordsOver(item.resists, describeDamage), "More armour against some types")
        .number("noise", item.noise, 0, 300, "How loud the wearer's steps are, in percent")
        .number("scent", item.scent, 0, 1000, "How long the wearer's scent lasts, in percent")
        .group("Light")
        .glow("", item.glow, 0)
        .done();
}

Record describeEffect(EffectType& effect)
{
    constexpr int most = 10'000;
    return RecordBuilder{effect.unknown}
        .name(effect.name)
        .choice("kind", effect.kind, effectKindNames, "What it does")
        .required()
        .number("amount", effect.amount, 0, most,
                "Health, damage, cells flung, creatures summoned, loudness, or the percentage of scent")
        .number("amount_per_level", effect.amountPerLevel, 0, most, "Added for each level above 1")
        .percent("health_percent", effect.healthPercent,
                 "To health or damage, this share of the target's full health is added")
        .number("turns", effect.turns, 0, most, "How long it lasts")
        .number("turns_per_level", effect.turnsPerLevel, 0, most, "Added for each level above 1")
        .number("range", effect.range, 0, limits::range,
                "How far off an item aims it; at 0 it falls on the user")
        .number("radius", effect.radius, 0, limits::range, "How far a blast spreads")
        .reference("damage_type", effect.damageType, ContentList::DamageTypes,
                   "For harm, blast, fling and poison")
        .reference("companion", effect.companion, ContentList::Companions, "Whom it summons")
        .color("color", effect.color, "The colour that it gives to the equipped light")
        .done();
}

Record describePortion(Portion& portion)
{
    return RecordBuilder{portion.unknown}
        .reference("item", portion.item, ContentList::Items, "Which item")
        .required()
        .number("count", portion.count, 1, 9999, "How many")
        .done();
}

Record describeRecipe(Recipe& recipe)
{
    return RecordBuilder{recipe.unknown}
        .name(recipe.name)
        .reference("makes", recipe.makes, ContentList::Items,
                   "It takes the slot of an equipped ingredient, if it fits there")
        .required()
        .number("count", recipe.count, 1, 9999, "How many it makes")
        .rows("needs", recordsOver(recipe.needs, describePortion), "What it uses up")
        .done();
}

Record describeTrap(TrapType& trap)
{
    return RecordBuilder{trap.unknown}
        .name(trap.name)
        .reference("effect", trap.effect, ContentList::Effects, "What stepping on it does")
        .required()
        .flag("hidden", trap.hidden, "Has to be spotted or searched for")
        .flag("once", trap.once, "Gone once it has been sprung")
        .done();
}

template <ContentList Source>
Record describeEntry(TableEntry& entry)
{
    RecordBuilder record{entry.unknown};
    record.reference("type", entry.type, Source, "What is drawn")
        .required()
        .number("weight", entry.weight, 0, limits::weight, "Against the other lines that suit")
        .number("min_depth", entry.depths.min, 1, limits::depth, "The first depth for it")
        .limit("max_depth", entry.depths.max, limits::depth, "The last depth for it")
        .texts("terrains", entry.terrains, "Where it is at home; everywhere if none")
        .among(terrainNames())
        .number("min_count", entry.minCount, 1, limits::statistic, "The fewest at a time")
        .number("max_count", entry.maxCount, 1, limits::statistic, "The most at a time");
    if (Source == ContentList::Items) {
        record.number("level", entry.level, 1, limits::effectLevel, "Of a scroll");
    }
    return record.done();
}

template <ContentList Source>
Record describeTable(Table& table)
{
    return RecordBuilder{table.unknown}
        .name(table.name)
        .rows("entries", recordsOver(table.entries, describeEntry<Source>), "One is drawn, by weight")
        .done();
}

Record describeLoadout(Loadout& loadout)
{
    return RecordBuilder{loadout.unknown}
        .name(loadout.name)
        .number("level", loadout.level, 1, limits::experienceLevel, "The experience level")
        .amount("gold", loadout.gold, "In the purse")
        .rows("items", recordsOver(loadout.items, describePortion), "The first for each slot is equipped")
        .references("companions", loadout.companions, ContentList::Companions, "Who comes along")
        .done();
}

Record describeDamageType(DamageType& type)
{
    return RecordBuilder{type.unknown}
        .name(type.name)
        .color("color", type.color, "The colour of its numbers on screen")
        .done();
}

Record describeLight(LightType& light)
{
    return RecordBuilder{light.unknown}
        .name(light.name)
        .glow("", light.glow, 1)
        .number("weight", light.weight, 0, limits::weight, "How often generators place it")
        .done();
}

Record describeDecor(DecorType& decor)
{
    return RecordBuilder{decor.unknown}
        .name(decor.name)
        .number("weight", decor.weight, 0, limits::weight, "How often generators place it")
        .flag("mounted", decor.mounted, "Hangs on a wall's face")
        .texts("texts", decor.texts, "What a generated one may say")
        .done();
}

} // namespace

Records recordsOf(Content& content, ContentList list)
{
    switch (list) {
    case ContentList::Tiles: return recordsOver(content.tiles.definitions(), describeTile);
    case ContentList::Monsters: return recordsOver(content.monsters, describeMonster);
    case ContentList::Companions: return recordsOver(content.companions, describeCompanion);
    case ContentList::Items: return recordsOver(content.items, describeItem);
    case ContentList::Effects: return recordsOver(content.effects, describeEffect);
    case ContentList::Recipes: return recordsOver(content.recipes, describeRecipe);
    case ContentList::Traps: return recordsOver(content.traps, describeTrap);
    case ContentList::Encounters:
        return recordsOver(content.encounters, describeTable<ContentList::Monsters>);
    case ContentList::Loot: return recordsOver(content.loot, describeTable<ContentList::Items>);
    case ContentList::Loadouts: return recordsOver(content.loadouts, describeLoadout);
    case ContentList::DamageTypes: return recordsOver(content.damageTypes, describeDamageType);
    case ContentList::Lights: return recordsOver(content.lights, describeLight);
    case ContentList::Decor: return recordsOver(content.decor, describeDecor);
    case ContentList::Kinds: return recordsOver(content.customKinds, describeKind);
    case ContentList::Scatter: return recordsOver(content.scatterTables, describeScatterTable);
    case ContentList::Fields: return recordsOver(content.fields, describeField);
    case ContentList::Rules: break;
    }
    return {.count = [] { return 1; },
            .at = [&content](int /*index*/) { return describeRules(content.rules); }};
}

std::string describeRecord(ContentList list, std::string_view name)
{
    return list == ContentList::Rules ? "the rule settings"
                                      : fmt::format("the {} '{}'", recordNouns[list], name);
}

} // namespace mattock
