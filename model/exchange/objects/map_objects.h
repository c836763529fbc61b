#pragma once

#include "model/exchange/objects/properties.h"

#include <QPolygonF>

namespace mattock {

// The properties that mean something to Mattock on each sort of object. Any others are custom fields.
inline constexpr std::string_view ownEntityProperties =
    "type table health strength points giant variant count level key mounted text radius "
    "color intensity flicker chance chance_from chance_group mattock.wide mattock.facing";
inline constexpr std::string_view ownJointProperties = "type way required";
/// An unknown kind is spelled out, or its name could be taken for that of a tile, a monster or a room.
inline constexpr std::string_view ownUnknownProperties = "mattock.kind type chance chance_from chance_group";
inline constexpr std::string_view ownRoomProperties = "role piece orientation tags mattock.inside";
inline constexpr std::string_view ownRegionProperties = "name";
inline constexpr std::string_view ownChanceProperties = "outcomes group";

/// What Tiled calls an object and LDtk an entity.
struct MapObject {
    /// Ours are an entity's kind, `room`, `region` or `chance`.
    std::string type;
    std::string name;
    /// In cells; a point has no size.
    QRectF area;
    Properties properties;
    /// In writing: how it looks.
    Sprite sprite = Sprite::None;
    /// In Tiled: the number of the tile that shows it, or 0.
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
};

/// The entities in drawing order, and then the rooms, the regions and the chance cells. What is hidden has no
/// sprite.
std::vector<MapObject> objectsOf(const MapExport& job);

} // namespace mattock
