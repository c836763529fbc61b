#include "model/game/replay/showroom.h"

#include "model/game/content/spawning.h"
#include "model/project/edits/content_uses.h"

namespace mattock {

namespace {

constexpr Size roomSize{19, 7};
constexpr Point middle{9, 3};

std::vector<Entity> itemsOf(const std::vector<Portion>& portions)
{
    return transformed(portions, [](const Portion& portion) {
        return Entity{.kind = kinds::item, .type = portion.item, .values = {fields::count, portion.count}};
    });
}

std::vector<Entity> exhibitsOf(const Content& content, RecordPlace place, const std::string& name)
{
    constexpr int draws = 7;
    if (const std::optional<EntityKind> kind = entityKindOf(place.list)) {
        return {entityOfType(*kind, name, content)};
    }
    switch (place.list) {
    case ContentList::Encounters:
        return {draws, Entity{.kind = kinds::monster, .values = {fields::encounters, name}}};
    case ContentList::Loot: return {draws, Entity{.kind = kinds::item, .values = {fields::loot, name}}};
    case ContentList::Recipes: return itemsOf(content.recipes.at(place.index).needs);
    case ContentList::Loadouts: return itemsOf(content.loadouts.at(place.index).items);
    default: break;
    }
    std::vector<Entity> users;
    for (const ItemType& item : content.items) {
        if (place.list == ContentList::Effects && item.effect == name) {
            users.push_back({.kind = kinds::item, .type = item.name});
        }
    }
    return users;
}

} // namespace

Level showroomOf(const Project& project, RecordPlace place, int depth)
{
    Content content = *project.content;
    const Records records = recordsOf(content, place.list);
    Level level{.depth = depth,
                .theme = project.theme({})->name,
                .ambient = {0x50, 0x4c, 0x58},
                .tileSet = content.tiles,
                .map = {roomSize, TileId::Wall}};
    Map& map = level.map;
    map.tiles.fill(map.bounds().grown(-1), TileId::Floor);
    map.entities = {{.kind = kinds::start, .at = {2, middle.y}},
                    {.kind = kinds::exit, .at = {roomSize.width - 2, middle.y}}};
    if (place.index >= records.count()) {
        return level;
    }
    if (place.list == ContentList::Tiles) {
        map.tiles.fill(Rect::at(middle).grown(1), static_cast<TileId>(place.index));
    }

    constexpr int perRow = 9;
    std::vector<Entity> exhibits = exhibitsOf(content, place, records.at(place.index).name());
    exhibits.resize(std::min(countOf(exhibits), 2 * perRow));
    const int across = std::min(countOf(exhibits), perRow);
    Rng rng{0};
    for (int index = 0; Entity & exhibit : exhibits) {
        exhibit.at = {middle.x - (across / 2) + (index % perRow),
                      exhibit[fields::mounted] ? 0 : middle.y + (index / perRow)};
        ++index;
        if (settle(exhibit, content, {.depth = depth}, rng)) {
            map.entities.push_back(std::move(exhibit));
        }
    }
    map.sortEntities();
    return level;
}

} // namespace mattock
