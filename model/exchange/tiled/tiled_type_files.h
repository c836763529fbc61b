#pragma once

#include "model/exchange/objects/properties.h"
#include "model/exchange/tiled/tiled_part.h"

namespace mattock {

struct TiledMember {
    std::string name;
    TiledPropertyType type;
    /// Its default as the file spells it, under its name; for a class, those of its members, under
    /// `name.member`.
    Properties defaults;
};

struct TiledClass {
    std::string name;
    std::optional<Color> color;
    bool isForObjects = false;
    std::vector<TiledMember> members;
};

struct TiledEnum {
    std::string name;
    std::vector<std::string> values;
    /// Any number of them may be chosen.
    bool areFlags = false;
};

struct TiledTypes {
    std::vector<TiledClass> classes;
    std::vector<TiledEnum> enums;
};

/// Those of the nearest `.tiled-project`, `objecttypes.xml`, `objecttypes.json` or `propertytypes.json`
/// beside or above a map. A damaged one is a warning.
TiledTypes tiledTypesFor(const MapSource& source);

/// Where a project's maps lie. Throws a `Failure` if it cannot be read.
QStringList foldersOfTiledProject(const QString& path);

} // namespace mattock
