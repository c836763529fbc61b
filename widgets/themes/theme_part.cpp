#include "widgets/themes/theme_part.h"

#include "model/collections.h"
#include "model/project/edits/kind_sprites.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>

#include <set>

namespace mattock {

QString ThemePart::label() const
{
    if (kind == Kind::Face) {
        return QCoreApplication::translate("ThemePart", "Wall face");
    }
    if (sample && sample->facing) {
        const QStringList ways{QObject::tr("north"), QObject::tr("east"), QObject::tr("south"),
                               QObject::tr("west")};
        return labelFor(sample->kind->name) + ": " + ways.at(static_cast<int>(*sample->facing));
    }
    return labelFor(name).replace('/', ": ");
}

std::vector<PickForm> ThemePart::forms() const
{
    using enum PickForm;
    if (kind != Kind::Tile) {
        return {kind == Kind::Face ? Variants : Frames};
    }
    if (name == "wall") {
        return {Quarters, Corners, Blob, Variants};
    }
    if (name == "door") {
        return {Door};
    }
    if (name == "floor") {
        return {Variants, Frames};
    }
    return {Variants, Frames, Quarters, Corners, Blob};
}

TilePick ThemePart::pickIn(const ThemeRecipe& recipe) const
{
    TilePick pick{forms().front()};
    if (kind == Kind::Face) {
        pick.cells = recipe.face.cells;
    } else if (const auto entity = recipe.entities.find(name);
               kind == Kind::Entity && entity != recipe.entities.end()) {
        pick.cells = entity->second.cells;
    } else if (const auto tile = recipe.tiles.find(name); kind == Kind::Tile && tile != recipe.tiles.end()) {
        pick = tile->second;
    }
    pick.cells.resize(slotCount(pick.form).value_or(countOf(pick.cells)));
    return pick;
}

void ThemePart::setPick(ThemeRecipe& recipe, TilePick pick) const
{
    pick.sheet = recipe.base.sheets.back().name;
    if (kind == Kind::Face) {
        recipe.face = std::move(pick);
    } else if (kind == Kind::Tile) {
        recipe.tiles[name] = std::move(pick);
    } else {
        recipe.entities[name] = std::move(pick);
    }
}

std::vector<ThemePart> partsOf(const Theme& theme, const Content& content)
{
    using Kind = ThemePart::Kind;
    std::vector<ThemePart> parts{{Kind::Tile, "wall"}, {Kind::Face, "wall"}};
    for (const Tile& tile : content.tiles.all()) {
        if (tile.name != "wall" && tile.name != "void") {
            parts.push_back({Kind::Tile, tile.name});
        }
    }
    parts.push_back({Kind::Entity, "player"});

    for (const CustomKind& kind : content.customKinds) {
        Entity sample{.kind = EntityKind::copyOf(kind)};
        parts.push_back({Kind::Entity, kind.name, sample});
        for (const Side facing : std::span{allSides}.first(kind.hasFacing ? allSides.size() : 0)) {
            sample.facing = facing;
            parts.push_back({Kind::Entity, facingSpriteKey(kind.name, facing), sample});
        }
    }
    std::set<std::string> entities;
    for (const auto& [entity, frames] : theme.entities) {
        entities.insert(entity);
    }
    const auto addTypes = [&entities](const std::string& kind, const auto& types) {
        for (const auto& type : types) {
            entities.insert(kind + '/' + type.name);
        }
    };
    addTypes("monster", content.monsters);
    addTypes("item", content.items);
    addTypes("light", content.lights);
    addTypes("decor", content.decor);
    for (const ThemePart& part : parts) {
        if (part.kind == Kind::Entity) {
            entities.erase(part.name);
        }
    }
    for (const std::string& entity : entities) {
        parts.push_back({Kind::Entity, entity});
    }
    return parts;
}

} // namespace mattock
