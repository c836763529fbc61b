#pragma once

#include "model/project/project.h"

namespace mattock {

struct CellChange {
    Point at;
    TileId before;
    TileId after;
};

/// Changes some cells and entities of a piece.
struct PaintEdit {
    std::string piece;
    std::vector<CellChange> cells;
    std::vector<Entity> removed;
    std::vector<Entity> added;

    bool empty() const { return cells.empty() && removed.empty() && added.empty(); }
    Rect area() const;
};

/// Adds, removes, renames or replaces a whole piece: null stands for none.
struct PieceEdit {
    PiecePtr before;
    PiecePtr after;
};

struct PresetEdit {
    std::optional<Preset> before;
    std::optional<Preset> after;
};

using Edit = std::variant<PaintEdit, PieceEdit, PresetEdit>;

/// Every change to a project is one of these. It holds only what it touched, and all that undoing it needs.
using Patch = std::vector<Edit>;

void applyPatch(Project& project, const Patch& patch);
Patch inverseOf(Patch patch);
/// The patch that gives `from` the pieces and presets of `to`.
Patch patchBetween(const Project& from, const Project& to);

} // namespace mattock
