#include "model/exchange/import/additions.h"

#include "model/exchange/import/field_adoption.h"
#include "model/limits.h"
#include "model/map/map_values.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

/// Each map numbers its new tiles from the end of the project's `known` ones.
void adoptTiles(Level& level, std::size_t known, TileSet& tiles, const MapSource& source)
{
    const std::vector<TileId> own = level.tileSet.ids();
    std::vector<TileId> ids = own;
    for (std::size_t index = known; index < ids.size(); ++index) {
        const Tile& tile = level.tileSet.all()[index];
        const std::optional<TileId> twin = tiles.find(tile.name);
        const std::optional<TileId> id = twin ? twin : addWithFreeGlyph(tiles, tile);
        if (!id) {
            source.fail(fmt::format("the project has no glyph left for the new tile '{}'; remove some tiles",
                                    tile.name));
        }
        ids[index] = id.value_or(TileId::Void);
    }
    if (ids == own) {
        return;
    }
    const auto renumber = [&ids](TileId& id) { id = ids[static_cast<std::size_t>(id)]; };
    std::ranges::for_each(level.map.tiles.cells(), renumber);
    for (ChanceCell& cell : level.map.chances) {
        renumber(cell.chance.otherwise);
        std::ranges::for_each(cell.chance.outcomes, renumber, &Chance::Outcome::tile);
    }
    level.tileSet = tiles;
}

/// A kind whose entities differ in size is resizable.
void measure(CustomKind& kind, const std::vector<const Entity*>& entities)
{
    if (kind.size.area() == 0) {
        const Size first = entities.empty() ? Size{1, 1} : entities.front()->size;
        kind.size = {std::min(first.width, limits::kindSide), std::min(first.height, limits::kindSide)};
    }
    for (const Entity* entity : entities) {
        kind.hasFacing = kind.hasFacing || entity->facing.has_value();
        const bool isTurned = entity->size == Size{kind.size.height, kind.size.width} && kind.hasFacing;
        kind.isResizable = kind.isResizable || (entity->size != kind.size && !isTurned);
    }
}

void adoptKinds(const std::vector<FoundMap*>& maps, Content& content)
{
    const std::size_t known = content.customKinds.size();
    std::set<std::string> unmeasured;
    std::map<std::string, std::vector<const Entity*>> entities;
    for (const FoundMap* found : maps) {
        if (!found->declared) {
            continue;
        }
        const auto& declared = *found->declared;
        for (const CustomKind& kind : declared.kinds) {
            if (findNamed(content.customKinds, kind.name) == nullptr) {
                content.customKinds.push_back(kind);
                unmeasured.insert(declared.areOurs && kind.size.area() > 0 ? "" : kind.name);
            }
        }
        for (const Entity& entity : found->level.map.entities) {
            if (entity.kind->isUnknown) {
                entities[entity.kind->name].push_back(&entity);
            }
        }
    }
    for (CustomKind& kind : std::span{content.customKinds}.subspan(known)) {
        if (unmeasured.contains(kind.name)) {
            measure(kind, entities[kind.name]);
        }
    }
    if (content.customKinds.size() > known) {
        content.refreshKinds();
    }
}

template <class T>
std::vector<T> recordsAfter(const std::vector<T>& known, const std::vector<T>& all)
{
    return {all.begin() + std::ssize(known), all.end()};
}

} // namespace

Content Additions::addedTo(Content content) const
{
    for (const Tile& tile : tiles) {
        if (!content.tiles.find(tile.name)) {
            addWithFreeGlyph(content.tiles, tile);
        }
    }
    std::ranges::copy_if(kinds, std::back_inserter(content.customKinds),
                         [&content](const CustomKind& kind) { return !content.findKind(kind.name); });
    for (const CustomField& field : fields) {
        if (!clashesAmong(field, content.fields)) {
            content.fields.push_back(field);
        }
    }
    content.refreshKinds();
    return content;
}

std::vector<std::string> Additions::lines() const
{
    std::vector<std::string> said;
    said.reserve(tiles.size() + kinds.size() + fields.size());
    for (const Tile& tile : tiles) {
        said.push_back(
            fmt::format("{}: new tile, {}", tile.name, tile.walkable ? "walkable" : "not walkable"));
    }
    for (const CustomKind& kind : kinds) {
        said.push_back(fmt::format("{}: new kind, {}×{}{}", kind.name, kind.size.width, kind.size.height,
                                   kind.isResizable ? ", resizable" : ""));
    }
    for (const CustomField& field : fields) {
        said.push_back(fmt::format("{}: new field of {}, {}{}", field.name, listed(field.owners),
                                   field.isList ? "list of " : "", fieldTypeNames[field.type]));
    }
    return said;
}

Additions adoptDefinitions(std::span<FoundMap> maps, const MapSource& source)
{
    std::vector<FoundMap*> declaring;
    for (FoundMap& found : maps) {
        if (found.declared) {
            declaring.push_back(&found);
        }
    }
    if (declaring.empty()) {
        return {};
    }
    const Content& before = source.content;
    Content content = before;
    for (FoundMap* found : declaring) {
        adoptTiles(found->level, before.tiles.all().size(), content.tiles, source);
    }
    adoptKinds(declaring, content);
    if (content.customKinds.size() > before.customKinds.size()) {
        for (FoundMap& found : maps) {
            bindKinds(found.level.map.entities, content);
            found.level.map.sortEntities();
        }
    }
    adoptFields(declaring, source, content);
    return {recordsAfter(before.tiles.all(), content.tiles.all()),
            recordsAfter(before.customKinds, content.customKinds),
            recordsAfter(before.fields, content.fields)};
}

} // namespace mattock
