#pragma once

#include "model/project/patch.h"

namespace mattock {

/// A prop's pictures in one theme, by facing; the usual one has none. They count that theme's sheets.
using PropPictures = std::map<std::optional<Side>, Grid<Sprite>>;

/// A kind of the designer's own, with its pictures by the name of their theme.
struct Prop {
    CustomKind kind;
    std::map<std::string, PropPictures> pictures;
};

Prop propOf(const Project& project, const CustomKind& kind);

/// Adds a prop, or changes the kind of its name and all that kind's pictures. Throws a `Failure` that says
/// why, if that cannot be done.
Patch putProp(const Project& project, const Prop& prop);

/// Whether a cell of a kind blocks, before any turn.
bool isSolidCell(const KindDefinition& kind, Point cell);
/// Says so in the plainest way: not solid, solid, or solid in some cells. The mask has the kind's size.
void setSolidCells(KindDefinition& kind, const Mask& solid);

} // namespace mattock
