#include "model/game/wording/naming.h"

#include "model/map/tile_effects.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

namespace mattock {

namespace {

constexpr EnumNames<Side, 4> spokenFacings{{"north", "east", "south", "west"}};

std::string titleOf(const std::string& scroll)
{
    constexpr std::string_view consonants = "BDFGKLMNPRSTVXZ";
    constexpr std::string_view vowels = "AEIOU";
    Rng rng{hashText(scroll)};
    std::string title;
    for (const std::string_view letters : {consonants, vowels, consonants, vowels, consonants}) {
        title += rng.pick(letters);
    }
    return title;
}

} // namespace

std::string spokenName(std::string name)
{
    std::ranges::replace(name, '-', ' ');
    return name;
}

std::string itemName(const std::string& item, const Run& run)
{
    return run.hero.knows(run.itemType(item)) ? spokenName(item) : "scroll of " + titleOf(item);
}

std::string stackName(const Stack& stack, const Run& run)
{
    const std::string name =
        itemName(stack.item, run) + (stack.level > 1 ? fmt::format(" {}", romanNumeral(stack.level)) : "");
    return stack.count == 1 ? "the " + name : fmt::format("{} × {}", stack.count, name);
}

std::string creatureName(const Creature& creature)
{
    if (creature.isPlayer()) {
        return "you";
    }
    return fmt::format("{} {}{}", creature.team == Team::Friend ? "your" : "the",
                       creature.stats.giant ? "giant " : "", spokenName(creature.name()));
}

std::string describe(const Fact& fact)
{
    switch (fact.kind) {
    case FactKind::Met: break;
    case FactKind::Weak: return "weak to " + fact.detail;
    case FactKind::Strong: return "strong against " + fact.detail;
    case FactKind::Sense: return "hunts by " + fact.detail;
    case FactKind::WeakenedBy: return fmt::format("weakened by {} light", fact.detail);
    case FactKind::StrengthenedBy: return fmt::format("strengthened by {} light", fact.detail);
    }
    return "met";
}

std::string describe(const Mind& mind)
{
    constexpr std::array<std::string_view, 5> causes{"", ": saw you", ": heard a noise", ": on your scent",
                                                     ": felt you"};
    return fmt::format("{}{}", moodNames[mind.mood], causes.at(static_cast<std::size_t>(mind.sense)));
}

std::string describeOwn(const Entity& entity)
{
    const std::string name = spokenName(entity.kind->name);
    return entity.facing ? fmt::format("{}, facing {}", name, spokenFacings[*entity.facing]) : name;
}

std::string describePassage(const Entity& entity, const Run& run)
{
    if (entity.kind == kinds::oneWay) {
        return fmt::format("one-way passage, leading {}", spokenFacings[entity.facing.value_or(Side::Down)]);
    }
    if (entity.kind != kinds::linkedStairs) {
        return {};
    }
    return fmt::format("linked stairs, leading {}", run.passages.stairs().contains(entity.at)
                                                        ? "to another part of this level"
                                                        : "nowhere");
}

std::string describeGround(const Tile& tile)
{
    std::vector<std::string> effects;
    if (hurts(tile)) {
        effects.push_back(fmt::format("{} damage a turn", tile.stepDamage));
    }
    if (tile.stepTurns > 1) {
        effects.push_back(fmt::format("{} turns a step", tile.stepTurns));
    }
    return effects.empty() ? "" : fmt::format("{}: {}", spokenName(tile.name), fmt::join(effects, ", "));
}

std::string_view romanNumeral(int level)
{
    constexpr std::array<std::string_view, limits::effectLevel> numerals{"I", "II", "III", "IV", "V"};
    return numerals.at(std::clamp(level, 1, limits::effectLevel) - 1);
}

} // namespace mattock
