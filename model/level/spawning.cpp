#include "model/level/spawning.h"

#include "model/limits.h"

#include <fmt/core.h>

#include <utility>

namespace mattock {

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
    const bool isMonster = entity.kind == EntityKind::Monster;
    const std::vector<Table>& tables = isMonster ? content.encounters : content.loot;
    const std::string& usual = isMonster ? habitat.encounters : habitat.loot;
    const std::string& name = entity.table.empty() ? usual : entity.table;
    return name.empty() && !tables.empty() ? &tables.front() : findNamed(tables, name);
}

int grownAt(int base, int depth, const RuleSettings& rules)
{
    const std::int64_t percent = 100 + (std::int64_t{rules.growthPerDepth} * (depth - 1));
    return static_cast<int>(std::min<std::int64_t>(((base * percent) + 50) / 100, limits::statistic));
}

MonsterStats statsAt(const MonsterType& type, int depth, bool giant, const RuleSettings& rules)
{
    const auto grown = [&](int base, int giantPercent) {
        return std::min(grownAt(base, depth, rules) * (giant ? giantPercent : 100) / 100, limits::statistic);
    };
    return {grown(type.health, rules.giantHealthPercent), grown(type.strength, rules.giantStrengthPercent),
            grown(type.points, rules.giantRewardPercent), giant};
}

bool settle(Entity& entity, const Content& content, const Habitat& habitat, Rng& rng)
{
    if (entity.kind != EntityKind::Monster && entity.kind != EntityKind::Item) {
        return true;
    }
    if (entity.type.empty()) {
        const Table* table = tableFor(entity, content, habitat);
        const TableEntry* entry = table != nullptr ? drawFrom(*table, habitat, rng) : nullptr;
        if (entry == nullptr) {
            return false;
        }
        entity.type = entry->type;
        entity.table.clear();
        if (entity.kind == EntityKind::Item) {
            entity.count = countFor(*entry, rng);
            entity.level = entry->level;
        }
    }
    if (entity.kind == EntityKind::Monster && entity.stats.health == 0) {
        const MonsterType* type = findNamed(content.monsters, entity.type);
        if (type == nullptr) {
            return false;
        }
        const MonsterStats usual = statsAt(*type, habitat.depth, entity.stats.giant, content.rules);
        const GivenStats given = std::exchange(entity.given, {});
        entity.stats = {given.health.value_or(usual.health), given.strength.value_or(usual.strength),
                        given.points.value_or(usual.points), usual.giant};
    }
    return true;
}

std::string describeUnsettled(const Entity& entity, const Content& content, const Habitat& habitat)
{
    const std::string_view what = entity.kind == EntityKind::Monster ? "monster" : "treasure";
    const Table* table = tableFor(entity, content, habitat);
    if (table == nullptr) {
        return fmt::format("the content has no table to draw this random {} from; add one, or paint a type",
                           what);
    }
    return fmt::format(
        "the table '{}' has nothing for this random {} at depth {}{}; add an entry, or paint a type",
        table->name, what, habitat.depth, habitat.terrain.empty() ? "" : " on " + habitat.terrain);
}

std::string missingContent(const Entity& entity, const Content& content)
{
    const auto unless = [](const auto& known, std::string_view what, const std::string& name) {
        return name.empty() || findNamed(known, name) != nullptr ? "" : fmt::format("{} '{}'", what, name);
    };
    switch (entity.kind) {
    case EntityKind::Monster:
        return entity.type.empty() ? unless(content.encounters, "encounter table", entity.table)
                                   : unless(content.monsters, "monster", entity.type);
    case EntityKind::Item:
        return entity.type.empty() ? unless(content.loot, "loot table", entity.table)
                                   : unless(content.items, "item", entity.type);
    case EntityKind::Chest: return unless(content.loot, "loot table", entity.table);
    case EntityKind::Trap: return unless(content.traps, "trap", entity.type);
    case EntityKind::Companion: return unless(content.companions, "companion", entity.type);
    case EntityKind::Light: return unless(content.lights, "light", entity.type);
    case EntityKind::Decor: return unless(content.decor, "decor", entity.type);
    default: return {};
    }
}

Entity entityOfType(EntityKind kind, std::string type, const Content& content)
{
    Entity entity{.kind = kind, .type = std::move(type)};
    if (const auto* light = kind == EntityKind::Light ? findNamed(content.lights, entity.type) : nullptr) {
        entity.glow = light->glow;
    }
    if (const auto* decor = kind == EntityKind::Decor ? findNamed(content.decor, entity.type) : nullptr) {
        entity.mounted = decor->mounted;
    }
    return entity;
}

} // namespace mattock
