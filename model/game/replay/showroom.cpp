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

/// The designer's kinds that a record is about. One kind by itself is shown in each of its facings.
std::vector<Entity> ownExhibitsOf(const Content& content, RecordPlace place)
{
    constexpr int most = 6;
    std::vector<Entity> exhibits;
    const auto isShown = [&](const CustomKind& kind) {
        if (place.list == ContentList::Fields) {
            return content.fields.at(place.index).belongsTo(kind.name);
        }
        return place.list == ContentList::Kinds && &kind == &content.customKinds.at(place.index);
    };
    for (const CustomKind& kind : content.customKinds) {
        if (countOf(exhibits) < most && isShown(kind)) {
            exhibits.push_back(entityOfType(EntityKind::copyOf(kind), {}, content));
        }
    }
    if (place.list != ContentList::Kinds || !exhibits.front().facing) {
        return exhibits;
    }
    return transformed(allSides, [&exhibits](Side facing) {
        Entity turned = exhibits.front();
        turned.facing = facing;
        turned.size = stepTo(facing).x != 0 ? Size{turned.size.height, turned.size.width} : turned.size;
        return turned;
    });
}

/// With the gap to the next, or the jambs of its door.
int stallWidthOf(const Entity& exhibit)
{
    return exhibit.size.width + (exhibit.kind->footing == Footing::Door ? 2 : 1);
}

/// Large enough to walk round them all.
Size roomFor(const std::vector<Entity>& exhibits)
{
    Size needed{9, 0};
    for (const Entity& exhibit : exhibits) {
        needed = {needed.width + stallWidthOf(exhibit), std::max(needed.height, exhibit.size.height + 4)};
    }
    return {std::max(needed.width, roomSize.width), std::max(needed.height, roomSize.height)};
}

/// Stands them in a row, each on the ground that its kind asks for.
void lineUp(Map& map, std::vector<Entity> exhibits)
{
    int spare = map.size().width + 1;
    for (const Entity& exhibit : exhibits) {
        spare -= stallWidthOf(exhibit);
    }
    for (int x = spare / 2; Entity & exhibit : exhibits) {
        exhibit.at = {x, exhibit.hangsOnWall() ? 0 : (map.size().height - exhibit.size.height) / 2};
        const Rect cells = exhibit.footprint();
        if (exhibit.hangsOnWall()) {
            map.tiles.fill(cells, TileId::Wall);
        } else if (exhibit.kind->footing == Footing::Door) {
            map.tiles.fill(cells.moved({-1, 0}).united(cells.moved({1, 0})), TileId::Wall);
            map.tiles.fill(cells, TileId::Door);
        }
        x += stallWidthOf(exhibit);
        map.entities.push_back(std::move(exhibit));
    }
}

} // namespace

Level showroomOf(const Project& project, RecordPlace place, int depth)
{
    Content content = *project.content;
    const Records records = recordsOf(content, place.list);
    const bool hasRecord = place.index < records.count();
    std::vector<Entity> own = hasRecord ? ownExhibitsOf(content, place) : std::vector<Entity>{};
    const Size size = roomFor(own);
    Level level{.depth = depth,
                .theme = project.theme({})->name,
                .ambient = {0x50, 0x4c, 0x58},
                .tileSet = content.tiles,
                .map = {size, TileId::Wall}};
    Map& map = level.map;
    map.tiles.fill(map.bounds().grown(-1), TileId::Floor);
    map.entities = {{.kind = kinds::start, .at = {2, size.height / 2}},
                    {.kind = kinds::exit, .at = {size.width - 2, size.height / 2}}};
    if (!hasRecord) {
        return level;
    }
    lineUp(map, std::move(own));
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
