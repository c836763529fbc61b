#include "model/game/journey/open_sites.h"

#include "model/game/content/spawning.h"
#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

std::vector<int> openDungeonsOf(const LandListing& land, const Journey& journey)
{
    std::vector<int> open;
    for (int dungeon = land.firstDungeon; dungeon <= land.lastDungeon(); ++dungeon) {
        if (situationOfDungeon(dungeon, land, journey) == Situation::OpenSite) {
            open.push_back(dungeon);
        }
    }
    return open;
}

std::vector<std::string> resourcesIn(const DungeonListing& dungeon, const Content& content)
{
    const Habitat habitat{dungeon.depth, dungeon.terrain};
    const Table* table = tableFor({.kind = kinds::monster}, content, habitat);
    if (table == nullptr) {
        return {};
    }
    std::map<std::string, std::int64_t> plenty;
    for (const TableEntry& entry : table->entries) {
        const MonsterType* monster = findNamed(content.monsters, entry.type);
        if (monster == nullptr || !suits(entry, habitat)) {
            continue;
        }
        for (const Yield& yield : monster->resources) {
            plenty[yield.item] +=
                std::int64_t{entry.weight} * (entry.minCount + entry.maxCount) * yield.chance;
        }
    }
    std::set<std::pair<std::int64_t, std::string>> ranked;
    for (const auto& [item, amount] : plenty) {
        if (amount > 0) {
            ranked.emplace(-amount, spokenName(item));
        }
    }
    return transformed(ranked, [](const auto& each) { return each.second; });
}

std::string describeOpenSites(const LandListing& land, const Journey& journey)
{
    const std::vector<int> open = openDungeonsOf(land, journey);
    if (open.size() < 2) {
        return open.empty() ? std::string{"No level is open here."}
                            : fmt::format("Level {} is open.", open.front());
    }
    std::vector<std::string> ranges;
    for (std::size_t first = 0; first < open.size();) {
        std::size_t last = first;
        while (last + 1 < open.size() && open[last + 1] == open[last] + 1) {
            ++last;
        }
        // Two in a row read better as two.
        last = last == first + 1 ? first : last;
        ranges.push_back(last == first ? std::to_string(open[first])
                                       : fmt::format("{} to {}", open[first], open[last]));
        first = last + 1;
    }
    return fmt::format("Levels {} are open.", listed(ranges));
}

std::string describeSite(int dungeon, const Itinerary& itinerary)
{
    const DungeonListing& listing = itinerary.dungeon(dungeon);
    std::string text = fmt::format("A dungeon lies under the {} here.", spokenName(listing.terrain));
    if (const std::vector<std::string> resources = resourcesIn(listing, *itinerary.content);
        !resources.empty()) {
        text += fmt::format(" Its monsters may leave {}.", listed(resources));
    }
    return text;
}

std::string nameOfWayTo(int dungeon, const Itinerary& itinerary)
{
    const std::optional<Place> land = itinerary.landOver(dungeon);
    return land ? itinerary.land(land->number).name : itinerary.nameOf({PlaceKind::Dungeon, dungeon});
}

} // namespace mattock
