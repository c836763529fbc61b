#include "model/exchange/ldtk/ldtk_entities.h"

#include "model/exchange/ldtk/ldtk_boilerplate.h"

#include <fmt/format.h>

namespace mattock {

namespace {

struct EntityDefinition {
    std::string identifier;
    int uid = 0;
    Sprite sprite = Sprite::None;
    /// Of the field for its picture, if its entities do not all look alike.
    std::optional<int> spriteUid;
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

/// LDtk works out each entity's `__tile` afresh when it saves, from this field or else from the definition.
JsonText spriteFieldDefinition(int uid, LdtkTileset tileset)
{
    return JsonObject{}
        .add("identifier", ldtkSpriteField)
        .add("doc", JsonText::null())
        .add("__type", "Tile")
        .add("uid", uid)
        .add("type", "F_Tile")
        .add("canBeNull", true)
        .add("editorDisplayMode", "EntityTile")
        .add("tilesetUid", tileset.uid)
        .addUnknown(ldtk::usualFieldDefinition)
        .line();
}

JsonText spriteField(int uid, Sprite sprite, LdtkTileset tileset)
{
    JsonList edited;
    if (sprite != Sprite::None) {
        const Point corner = tileset.cornerOf(static_cast<int>(sprite));
        const std::string rectangle = fmt::format("{0},{1},{2},{2}", corner.x, corner.y, spritePixels);
        edited.add(JsonObject{}.add("id", "V_String").add("params", JsonList{}.add(rectangle).line()).line());
    }
    return JsonObject{}
        .add("__identifier", ldtkSpriteField)
        .add("__type", "Tile")
        .add("__value", tileOf(sprite, tileset))
        .add("__tile", tileOf(sprite, tileset))
        .add("defUid", uid)
        .add("realEditorValues", edited.line())
        .line();
}

} // namespace

LdtkEntities ldtkEntitiesOf(const std::vector<MapObject>& objects, LdtkTileset tileset, LdtkIds& ids)
{
    std::map<std::string, EntityDefinition> kinds;
    std::set<std::string> identifiers;
    for (const MapObject& object : objects) {
        const auto [kind, isNew] = kinds.try_emplace(object.type);
        if (isNew) {
            // `toupper` would follow the locale, and in Turkish leave the i of `item` as it is.
            std::string identifier = ldtkIdentifier(object.type, identifiers);
            identifier.front() = QChar::fromLatin1(identifier.front()).toUpper().toLatin1();
            kind->second = {std::move(identifier), ids.nextUid(), object.sprite};
        }
        if (object.sprite != kind->second.sprite && !kind->second.spriteUid) {
            kind->second.spriteUid = ids.nextUid();
        }
        kind->second.fields.declare(object.properties, ids);
    }
    LdtkEntities entities;
    for (const auto& [type, kind] : kinds) {
        const bool isDrawn = kind.sprite != Sprite::None && !kind.spriteUid;
        JsonList fields = kind.fields.definitions();
        if (kind.spriteUid) {
            fields.add(spriteFieldDefinition(*kind.spriteUid, tileset));
        }
        entities.definitions.add(JsonObject{}
                                     .add("identifier", kind.identifier)
                                     .add("uid", kind.uid)
                                     .add("renderMode", isDrawn ? "Tile" : "Rectangle")
                                     .add("hollow", !isDrawn && !kind.spriteUid)
                                     .add("tilesetId", isDrawn ? JsonText{tileset.uid} : JsonText::null())
                                     .add("tileRect", tileOf(isDrawn ? kind.sprite : Sprite::None, tileset))
                                     .addUnknown(ldtk::usualEntityDefinition)
                                     .add("fieldDefs", fields.block())
                                     .block());
    }
    std::size_t bytes = 0;
    for (const MapObject& object : objects) {
        const EntityDefinition& kind = kinds.at(object.type);
        const QRect cells = object.area.toRect();
        const Point corner{cells.x(), cells.y()};
        JsonList fields = kind.fields.instances(object.properties);
        if (kind.spriteUid) {
            fields.add(spriteField(*kind.spriteUid, object.sprite, tileset));
        }
        const JsonText instance = JsonObject{}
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
                                      .add("fieldInstances", fields.line())
                                      .line();
        // Stopping here spares the memory for several copies of a file that would be refused.
        if (bytes += instance.text().size(); bytes > limits::fileBytes) {
            throw Failure{"too-large",
                          fmt::format("as LDtk, the map's {} objects would be past the limit of {} MiB for a "
                                      "file; use Tiled's format, or a smaller level",
                                      objects.size(), limits::fileBytes >> 20U)};
        }
        entities.instances.add(instance);
    }
    return entities;
}

} // namespace mattock
