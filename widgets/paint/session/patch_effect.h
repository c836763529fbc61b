#pragma once

#include "model/project/edits/painting.h"
#include "model/project/patch.h"

namespace mattock {

/// What a patch means for the canvas: which piece to show, and how much of it is new.
struct PatchEffect {
    std::string piece;
    bool replacedWhole = false;
    bool changedEntities = false;
    Rect painted;

    bool any() const { return replacedWhole || !painted.empty(); }
};

/// On the open piece, or with `anyPiece` on whichever the patch changes last.
PatchEffect effectOf(const Patch& patch, const std::string& openPiece, bool anyPiece);

/// Whether an edit can change how pieces are drawn, or what can be painted.
bool changesLook(const Edit& edit);

/// Whether a patch gives tiles other numbers, so that ink from before it would paint the wrong ones.
bool renumbersTiles(const Patch& patch);

/// Makes ink follow what a patch does to the content and to the names of themes and sheets. False if it can
/// paint nothing right any more.
bool keepUpWith(Ink& ink, const Patch& patch);

/// What `entity` has become in `piece`, where the patch changed or moved it; otherwise null.
const Entity* revisedIn(const Patch& patch, const Entity& entity, const Piece& piece);

} // namespace mattock
