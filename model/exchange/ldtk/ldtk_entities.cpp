#include "model/exchange/ldtk/ldtk_entities.h"

#include "model/art/autotiler.h"
#include "model/art/entity_art.h"
#include "model/exchange/ldtk/ldtk_boilerplate.h"

#include <fmt/format.h>

namespace mattock {

namespace {

struct EntityDefinition {
    std::string identifier;
    int uid = 0;
    Sprite sprite = noSprite;
    /// Of the field for its picture, if its entities do not all look alike.
    std::optional<int> spriteUid;
    /// One of its pictures, whose tileset has them all.
    Sprite anySprite = noSprite;
    LdtkFields fields;
    /// Null unless it is the designer's.
    const KindDefinition* own = nullptr;
    std::optional<std::string> doc;

    Color color() const { return own != nullptr ? own->color : Color{0xf0, 0xa8, 0x48}; }
};

JsonText tileOf(Sprite sprite, const LdtkWrittenTilesets& tilesets)
{
    if (sprite == noSprite) {
        return JsonText::null();
    }
    const Point corner = tilesets.cornerOf(sprite);
    return JsonObject{}
        .add("tilesetUid", tilesets.uidOf(sprite))
        .add("x", corner.x)
        .add("y", corner.y)
        .add("w", tilesets.side())
        .add("h", tilesets.side())
        .line();
}

/// LDtk works out each entity's `__tile` afresh when it saves, from this field or else from the definition.
JsonText spriteFieldDefinition(int uid, int tilesetUid)
{
    return LdtkFieldDefinition{.identifier = std::string{ldtkSpriteField},
                               .uid = uid,
                               .shownType = "Tile",
                               .editorType = "F_Tile",
                               .displayMode = "EntityTile",
                               .tilesetUid = tilesetUid}
        .line();
}

JsonText spriteField(int uid, Sprite sprite, const LdtkWrittenTilesets& tilesets)
{
    JsonList edited;
    if (sprite != noSprite) {
        const Point corner = tilesets.cornerOf(sprite);
        const std::string rectangle = fmt::format("{0},{1},{2},{2}", corner.x, corner.y, tilesets.side());
        edited.add(JsonObject{}.add("id", "V_String").add("params", JsonList{}.add(rectangle).line()).line());
    }
    return JsonObject{}
        .add("__identifier", ldtkSpriteField)
        .add("__type", "Tile")
        .add("__value", tileOf(sprite, tilesets))
        .add("__tile", tileOf(sprite, tilesets))
        .add("defUid", uid)
        .add("realEditorValues", edited.line())
        .line();
}

/// `most` is 0 for any number.
JsonText definitionOf(const EntityDefinition& kind, int most, const LdtkWrittenTilesets& tilesets)
{
    const bool isOwn = kind.own != nullptr;
    const bool isDrawn = kind.sprite != noSprite && !kind.spriteUid;
    const Size size = isOwn ? kind.own->size : Size{1, 1};
    const bool isResizable = !isOwn || kind.own->isResizable;
    JsonList fields = kind.fields.definitions();
    if (kind.spriteUid) {
        fields.add(spriteFieldDefinition(*kind.spriteUid, tilesets.uidOf(kind.anySprite)));
    }
    // These share one line.
    const std::string settings =
        JsonObject{}
            .addUnknown(R"("tags": [], "exportToToc": false, "allowOutOfBounds": false)")
            .add("doc", JsonText::orNull(kind.doc))
            .add("width", size.width * tilesets.side())
            .add("height", size.height * tilesets.side())
            .add("resizableX", isResizable)
            .add("resizableY", isResizable)
            .addUnknown(ldtk::usualEntityLimits)
            .add("fillOpacity", isOwn && !isDrawn ? 0.5 : 0.08)
            .add("lineOpacity", 1)
            .add("color", kind.color())
            .add("showName", isOwn)
            .addUnknown(R"("tileRenderMode": "FitInside", "uiTileRect": null, "nineSliceBorders": [])")
            .add("maxCount", most)
            .addUnknown(
                R"("limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0)")
            .line()
            .text();
    return JsonObject{}
        .add("identifier", kind.identifier)
        .add("uid", kind.uid)
        .add("renderMode", isDrawn ? "Tile" : "Rectangle")
        .add("hollow", !isDrawn && !kind.spriteUid && !isOwn)
        .add("tilesetId", isDrawn ? JsonText{tilesets.uidOf(kind.sprite)} : JsonText::null())
        .add("tileRect", tileOf(isDrawn ? kind.sprite : noSprite, tilesets))
        .addUnknown(settings.substr(1, settings.size() - 2))
        .add("fieldDefs", fields.block())
        .block();
}

int mostOf(const KindDefinition* own, const MapExport& job)
{
    if (own == nullptr) {
        return 0;
    }
    return job.piece != nullptr && own->mostInPiece ? *own->mostInPiece : own->mostInLevel.value_or(0);
}

/// One of each kind of the designer's that the map declares.
std::vector<Entity> modelsOfKinds(const MapExport& job)
{
    std::vector<Entity> models;
    if (const Definitions* declared = declaredBy(job)) {
        for (const EntityKind& kind : declared->kinds) {
            if (kind->isCustom) {
                models.push_back({.kind = kind});
            }
        }
    }
    return models;
}

MapObject objectOfModel(const Entity& model, const ThemeSet& themes)
{
    const std::span<const Sprite> frames = framesOf(themes.main(), model);
    return {.type = objectTypeOf(*model.kind),
            .sprite = frames.empty() || isProp(model, themes) ? noSprite : frames.front(),
            .entity = &model};
}

/// Makes tiles of the objects' sprites. Those of one type must lie upright in one tileset, or are baked.
void chooseEntityTiles(std::vector<MapObject>& objects, LdtkWrittenTilesets& tilesets)
{
    std::map<std::string, int> sheets;
    std::set<std::string> baked;
    for (const MapObject& object : objects) {
        const Sprite sprite = object.sprite;
        if (sprite != noSprite
            && (sheets.try_emplace(object.type, sprite.sheet()).first->second != sprite.sheet()
                || sprite != sprite.upright() || !tilesets.showsAsItIs({sprite}))) {
            baked.insert(object.type);
        }
    }
    for (MapObject& object : objects) {
        if (object.sprite != noSprite) {
            object.sprite = tilesets.tileFor({object.sprite}, !baked.contains(object.type));
        }
    }
}

/// By the type of their objects.
std::map<std::string, EntityDefinition> definitionsFor(const std::vector<MapObject>& objects,
                                                       const MapExport& job, LdtkProjectParts& parts)
{
    const Definitions* declared = declaredBy(job);
    std::map<std::string, EntityDefinition> kinds;
    std::set<std::string> identifiers;
    const auto define = [&](const MapObject& object) {
        EntityDefinition kind{ldtkIdentifier(object.type, identifiers), parts.ids.nextUid(), object.sprite};
        if (object.isOfOwnKind()) {
            kind.own = &*object.entity->kind;
        } else {
            // `toupper` would follow the locale, and in Turkish leave the i of `item` as it is.
            kind.identifier.front() = QChar::fromLatin1(kind.identifier.front()).toUpper().toLatin1();
        }
        if (declared != nullptr || kind.own != nullptr) {
            kind.doc = ldtkDocOf(object.type, kind.identifier, kind.own != nullptr ? kind.own->help : "");
        }
        if (declared != nullptr) {
            kind.fields.define(propertyFieldsOf(*declared, object), parts);
        }
        return kinds.emplace(object.type, std::move(kind)).first;
    };
    for (const MapObject& object : objects) {
        const auto known = kinds.find(object.type);
        EntityDefinition& kind = (known != kinds.end() ? known : define(object))->second;
        if (object.sprite != kind.sprite && !kind.spriteUid) {
            kind.spriteUid = parts.ids.nextUid();
        }
        kind.anySprite = object.sprite != noSprite ? object.sprite : kind.anySprite;
        kind.fields.declare(object.properties, parts);
    }
    return kinds;
}

} // namespace

LdtkEntities ldtkEntitiesOf(const MapExport& job, LdtkWrittenTilesets& tilesets, LdtkProjectParts& parts)
{
    // The models come first, so that each kind is defined, and with its usual picture.
    const std::vector<Entity> models = modelsOfKinds(job);
    std::vector all =
        transformed(models, [&job](const Entity& model) { return objectOfModel(model, job.themes); });
    std::ranges::move(objectsOf(job), std::back_inserter(all));
    chooseEntityTiles(all, tilesets);
    const std::span objects = std::span{all}.subspan(models.size());
    const std::vector<std::string> iids = transformed(objects, [&parts](const MapObject& object) {
        std::string iid = parts.ids.nextIid();
        if (object.entity != nullptr && !object.entity->id.empty()) {
            parts.entityIids.try_emplace(object.entity->id, iid);
        }
        return iid;
    });
    const std::map<std::string, EntityDefinition> kinds = definitionsFor(all, job, parts);

    LdtkEntities entities;
    for (const auto& [type, kind] : kinds) {
        entities.definitions.add(definitionOf(kind, mostOf(kind.own, job), tilesets));
    }
    std::size_t bytes = 0;
    for (std::size_t next = 0; const MapObject& object : objects) {
        const EntityDefinition& kind = kinds.at(object.type);
        const QRect cells = object.area.toRect();
        const Point corner{cells.x(), cells.y()};
        JsonList fields = kind.fields.instances(object.properties, parts);
        if (kind.spriteUid) {
            fields.add(spriteField(*kind.spriteUid, object.sprite, tilesets));
        }
        const JsonText instance = JsonObject{}
                                      .add("__identifier", kind.identifier)
                                      .add("__grid", corner)
                                      .add("__pivot", Point{})
                                      .add("__tags", JsonList{}.line())
                                      .add("__tile", tileOf(object.sprite, tilesets))
                                      .add("__smartColor", kind.color())
                                      .add("__worldX", corner.x * tilesets.side())
                                      .add("__worldY", corner.y * tilesets.side())
                                      .add("iid", iids[next++])
                                      .add("width", cells.width() * tilesets.side())
                                      .add("height", cells.height() * tilesets.side())
                                      .add("defUid", kind.uid)
                                      .add("px", corner * tilesets.side())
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
