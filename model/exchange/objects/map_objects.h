#pragma once

#include "model/exchange/objects/properties.h"

#include <QPolygonF>

namespace mattock {

// The properties that mean something to Mattock on each sort of object. Any others are custom fields.
inline constexpr std::string_view ownEntityProperties =
    "type table health strength points giant variant count level key mounted text radius "
    "color intensity flicker chance chance_from chance_group mattock.wide mattock.facing mattock.id";
inline constexpr std::string_view ownJointProperties = "type way required mattock.id";
/// Nearly every name is left to the fields of a designer's own kind.
inline constexpr std::string_view ownKindProperties =
    "facing mattock.id mattock.type mattock.chance mattock.chance_from mattock.chance_group mattock.variant "
    "mattock.giant mattock.mounted mattock.text mattock.orientation";
/// An unknown kind is spelled out, or its name could be taken for that of a tile, a monster or a room.
inline constexpr std::string_view ownUnknownProperties =
    "mattock.kind type chance chance_from chance_group mattock.id mattock.facing mattock.width "
    "mattock.height";
inline constexpr std::string_view ownRoomProperties =
    "role piece orientation tags mattock.inside mattock.node";
inline constexpr std::string_view ownRegionProperties = "name mattock.no_scatter";
inline constexpr std::string_view ownTileProperties = "walkable opaque collides";
inline constexpr std::string_view ownChanceProperties = "outcomes group";

/// Holds an entity's id.
inline constexpr std::string_view idProperty = "mattock.id";
/// The types of the shapes that only show another object's point or route.
inline constexpr std::string_view pointShapeType = "mattock.point";
inline constexpr std::string_view routeShapeType = "mattock.route";

/// What Tiled calls an object and LDtk an entity.
struct MapObject {
    /// Ours are an entity's kind, `room`, `region` or `chance`.
    std::string type;
    std::string name;
    /// In cells; a point has no size.
    QRectF area;
    Properties properties;
    /// How it looks.
    Sprite sprite = noSprite;
    /// In reading Tiled: the number of the tile that shows it, or 0.
    std::uint32_t tileNumber = 0;
    /// In the file that it was read from.
    int line = 0;
    /// In reading: its true shape, if that is not the whole of `area`.
    QPolygonF outline;
    /// The outline is an open line, with no inside.
    bool isLine = false;
    /// In reading: what other objects know it by, and those that its properties refer to.
    std::string id;
    std::vector<std::string> references;
    /// In reading: the outline's corners were each placed by hand.
    bool isPath = false;
    /// In reading: degrees clockwise.
    double rotation = 0;
    /// In writing: null unless it is an entity.
    const Entity* entity = nullptr;
    /// In writing: its idle animation, where it has a `sprite`. They belong to the job's themes.
    std::span<const Sprite> frames;

    bool isOfOwnKind() const { return entity != nullptr && entity->kind->isCustom; }
};

/// Whether objects of this type, in any letter case, are rooms, regions or chances.
bool isAreaType(std::string_view type);
/// The type of the objects of a kind.
std::string objectTypeOf(const KindDefinition& kind);

/// The custom fields of a kind's objects, and its facing if it has one.
PropertyFields propertyFieldsOf(const Definitions& definitions, const EntityKind& kind);
PropertyFields propertyFieldsOf(const Definitions& definitions, const MapObject& object);

/// The entities in drawing order, and then the rooms, the regions and the chance cells. What is hidden has no
/// sprite, and nor has a prop, whose picture is in the layers.
std::vector<MapObject> objectsOf(const MapExport& job);

} // namespace mattock
