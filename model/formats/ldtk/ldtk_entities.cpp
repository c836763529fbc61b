#include "model/formats/ldtk/ldtk_entities.h"

#include "model/formats/ldtk/ldtk_boilerplate.h"

namespace mattock {

namespace {

struct EntityDefinition {
    std::string identifier;
    int uid = 0;
    Sprite sprite = Sprite::None;
    LdtkFields fields;
};

JsonText tileOf(Sprite sprite, LdtkTileset tileset)
{
    if (sprite == Sprite::None) {
        return JsonText::null();
    }
    const Point corner = tileset.cornerOf(static_cast<int>(sprite));
    return JsonObject{}
        .add("tilesetUid", tileset.uid)
        .add("x", corner.x)
        .add("y", corner.y)
        .add("w", spritePixels)
        .add("h", spritePixels)
        .line();
}

} // namespace

LdtkEntities ldtkEntitiesOf(const std::vector<MapObject>& objects, LdtkTileset tileset, LdtkIds& ids)
{
    std::map<std::string, EntityDefinition> kinds;
    for (const MapObject& object : objects) {
        const auto [kind, isNew] = kinds.try_emplace(object.type);
        if (isNew) {
            // `toupper` would follow the locale, and in Turkish leave the i of `item` as it is.
            kind->second = {QChar::fromLatin1(object.type.front()).toUpper().toLatin1()
                                + object.type.substr(1),
                            ids.nextUid(), object.sprite};
        }
        kind->second.fields.declare(object.properties, ids);
    }
    LdtkEntities entities;
    for (const auto& [type, kind] : kinds) {
        const bool isDrawn = kind.sprite != Sprite::None;
        entities.definitions.add(JsonObject{}
                                     .add("identifier", kind.identifier)
                                     .add("uid", kind.uid)
                                     .add("renderMode", isDrawn ? "Tile" : "Rectangle")
                                     .add("hollow", !isDrawn)
                                     .add("tilesetId", isDrawn ? JsonText{tileset.uid} : JsonText::null())
                                     .add("tileRect", tileOf(kind.sprite, tileset))
                                     .addUnknown(ldtk::usualEntityDefinition)
                                     .add("fieldDefs", kind.fields.definitions())
                                     .block());
    }
    for (const MapObject& object : objects) {
        const EntityDefinition& kind = kinds.at(object.type);
        const QRect cells = object.area.toRect();
        const Point corner{cells.x(), cells.y()};
        entities.instances.add(JsonObject{}
                                   .add("__identifier", kind.identifier)
                                   .add("__grid", corner)
                                   .add("__pivot", Point{})
                                   .add("__tags", JsonList{}.line())
                                   .add("__tile", tileOf(object.sprite, tileset))
                                   .add("__smartColor", "#f0a848")
                                   .add("__worldX", corner.x * spritePixels)
                                   .add("__worldY", corner.y * spritePixels)
                                   .add("iid", ids.nextIid())
                                   .add("width", cells.width() * spritePixels)
                                   .add("height", cells.height() * spritePixels)
                                   .add("defUid", kind.uid)
                                   .add("px", corner * spritePixels)
                                   .add("fieldInstances", kind.fields.instances(object.properties))
                                   .line());
    }
    return entities;
}

} // namespace mattock
