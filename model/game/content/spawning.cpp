#include "model/game/content/spawning.h"

#include "model/limits.h"

#include <fmt/core.h>

namespace mattock {

namespace {

int percentOf(int base, std::int64_t percent)
{
    return static_cast<int>(std::min<std::int64_t>(((base * percent) + 50) / 100, limits::statistic));
}

} // namespace

bool suits(const TableEntry& entry, const Habitat& habitat)
{
    const bool atHome =
        habitat.terrain.empty() || entry.terrains.empty() || contains(entry.terrains, habitat.terrain);
    return atHome && entry.depths.contains(habitat.depth);
}

const TableEntry* drawFrom(const Table& table, const Habitat& habitat, Rng& rng)
{
    if (habitat.terrain.empty()) {
        return rng.pickWeighted(table.entries, [depth = habitat.depth](const TableEntry& entry) {
            return entry.depths.contains(depth) ? entry.weight : 0;
        });
    }
    return rng.pickWeighted(
        table.entries, [&](const TableEntry& entry) { return suits(entry, habitat) ? entry.weight : 0; });
}

int countFor(const TableEntry& entry, Rng& rng)
{
    return rng.between(entry.minCount, std::max(entry.minCount, entry.maxCount));
}

const Table* tableFor(const Entity& entity, const Content& content, const Habitat& habitat)
{
    const bool isMonster = entity.kind == kinds::monster;
    const std::vector<Table>& tables = isMonster ? content.encounters : content.loot;
    const std::string& usual = isMonster ? habitat.encounters : habitat.loot;
    const std::string own = entity[tableFieldOf(entity.kind)];
    const std::string& name = own.empty() ? usual : own;
    return name.empty() && !tables.empty() ? &tables.front() : findNamed(tables, name);
}

int grownAt(int base, int depth, const RuleSettings& rules)
{
    const int grownTo = std::min(depth, rules.lastGrowthDepth.value_or(depth));
    return percentOf(base, 100 + (std::int64_t{rules.growthPerDepth} * (grownTo - 1)));
}

MonsterStats statsAt(const MonsterType& type, int depth, bool giant, const RuleSettings& rules)
{
    const auto grown = [&](int base, int giantPercent) {
        return std::min(grownAt(base, depth, rules) * (giant ? giantPercent : 100) / 100, limits::statistic);
    };
    return {grown(type.health, rules.giantHealthPercent), grown(type.strength, rules.giantStrengthPercent),
            grown(type.points, rules.giantRewardPercent), giant};
}

MonsterStats underThreat(MonsterStats stats, int percent)
{
    for (int* number : {&stats.health, &stats.strength}) {
        *number = std::max(percentOf(*number, percent), std::min(*number, 1));
    }
    return stats;
}

bool settle(Entity& entity, const Content& content, const Habitat& habitat, Rng& rng)
{
    if (entity.kind != kinds::monster && entity.kind != kinds::item) {
        return true;
    }
    if (entity.type.empty()) {
        const Table* table = tableFor(entity, content, habitat);
        const TableEntry* entry = table != nullptr ? drawFrom(*table, habitat, rng) : nullptr;
        if (entry == nullptr) {
            return false;
        }
        entity.type = entry->type;
        entity.values.set(tableFieldOf(entity.kind), std::string{});
        if (entity.kind == kinds::item) {
            entity.values.set(fields::count, countFor(*entry, rng)).set(fields::level, entry->level);
        }
    }
    if (entity.kind == kinds::monster && !hasStats(entity)) {
        const MonsterType* type = findNamed(content.monsters, entity.type);
        if (type == nullptr) {
            return false;
        }
        const MonsterStats usual = statsAt(*type, habitat.depth, entity[fields::giant], content.rules);
        // Beside a health of 0, which no monster can have, each 0 stands for a number left out.
        const int leastGiven = entity[fields::health] == 0 ? 1 : 0;
        const auto givenOr = [&](const OptionalField<int>& field, int otherwise) {
            const int given = entity[field].value_or(-1);
            return given >= leastGiven ? given : otherwise;
        };
        setStats(entity, {givenOr(fields::health, usual.health), givenOr(fields::strength, usual.strength),
                          givenOr(fields::points, usual.points), usual.giant});
    }
    return true;
}

std::string describeUnsettled(const Entity& entity, const Content& content, const Habitat& habitat)
{
    const std::string_view what = entity.kind == kinds::monster ? "monster" : "treasure";
    const Table* table = tableFor(entity, content, habitat);
    if (table == nullptr) {
        return fmt::format("the content has no table to draw this random {} from; add one, or paint a type",
                           what);
    }
    return fmt::format(
        "the table '{}' has nothing for this random {} at depth {}{}; add an entry, or paint a type",
        table->name, what, habitat.depth, habitat.terrain.empty() ? "" : " on " + habitat.terrain);
}

} // namespace mattock
