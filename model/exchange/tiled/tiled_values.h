#pragma once

#include "model/exchange/objects/map_objects.h"
#include "model/exchange/tiled/tiled_part.h"

namespace mattock {

/// Puts values into properties that Tiled 1.8 keeps without knowing the project. A reference is an `object`
/// property, and so is a point or a route, which gets a shape of its own. A list is `name[0]`, `name[1]`…,
/// since that version has no lists, and empties a class that it does not know.
class TiledValues {
public:
    /// The objects get the ids from 1, in their order, and the shapes those that follow.
    TiledValues(const std::vector<MapObject>& objects, int cellSize);

    void put(TiledPart& part, Properties properties, const PropertyFields& declared);

    /// One for another object.
    int nextId() { return ++m_lastId; }
    std::vector<TiledPart> takeShapes() { return std::exchange(m_shapes, {}); }

private:
    void putSingle(TiledPart& part, const std::string& name, const FieldValue& value,
                   const CustomField* field);
    int addShape(const std::string& name, const FieldValue& value);

    int m_cellSize;
    std::map<std::string, int> m_objectOfEntity;
    int m_lastId = 0;
    std::vector<TiledPart> m_shapes;
};

/// What Tiled calls the type of one of a field's values.
TiledPropertyType tiledTypeFor(const CustomField& field);

/// A `.tiled-project` with a class for each kind that has fields or is the designer's own, and an enum for
/// each choice.
std::string tiledProjectOf(const Definitions& definitions);

} // namespace mattock
