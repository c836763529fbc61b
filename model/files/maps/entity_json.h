#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/definitions.h"

namespace mattock {

/// A light or decor takes what it leaves out from its type. Keys that its kind does not have are kept as they
/// are, and so is an entity of a kind that `definitions` lacks.
Entity readEntity(const JsonNode& node, Rect bounds, const Definitions& definitions);
std::vector<Entity> readEntities(const std::vector<JsonNode>& nodes, Rect bounds,
                                 const Definitions& definitions);
/// A level gives the size of whatever is larger than a cell. A piece leaves it to the kind where it can.
enum class StatedSizes { All, Unusual };

JsonText writeEntity(const Entity& entity, StatedSizes sizes = StatedSizes::All);
/// One to a line.
JsonText writeEntities(const std::vector<Entity>& entities, StatedSizes sizes = StatedSizes::All);

/// The same with no `x` and `y`, as a node of a flow holds it.
Entity readUnplacedEntity(const JsonNode& node, const Definitions& definitions);
JsonText writeUnplacedEntity(const Entity& entity);

} // namespace mattock
