#include "model/content/content_check.h"

#include <fmt/core.h>

namespace mattock {

Problems checkContent(const Content& content)
{
    Problems problems;
    const auto require = [&](const auto& known, const std::string& name, std::string_view what,
                             std::string_view user) {
        if (findNamed(known, name) == nullptr) {
            problems.push_back(
                {.rule = "missing-content",
                 .message = fmt::format("{} names the {} '{}', which is not defined", user, what, name),
                 .file = "content"});
        }
    };
    for (const Table& table : content.encounters) {
        for (const TableEntry& entry : table.entries) {
            require(content.monsters, entry.type, "monster",
                    fmt::format("the encounter table '{}'", table.name));
        }
    }
    for (const Table& table : content.loot) {
        for (const TableEntry& entry : table.entries) {
            require(content.items, entry.type, "item", fmt::format("the loot table '{}'", table.name));
        }
    }
    for (const MonsterType& monster : content.monsters) {
        if (!monster.drops.empty()) {
            require(content.loot, monster.drops, "loot table", fmt::format("the monster '{}'", monster.name));
        }
    }
    for (const std::string& item : content.rules.loadout) {
        require(content.items, item, "item", "the loadout");
    }
    return problems;
}

} // namespace mattock
