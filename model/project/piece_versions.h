#pragma once

#include "model/level/piece.h"
#include "model/project/paint_edit.h"

#include <memory>

namespace mattock {

/// The version of `piece` that `edit` leads to; `piece` itself stays as it is.
///
/// Copying a large level for every move of the brush would take longer than the stroke. So a version that
/// nobody holds any more is kept, and brought up to date by the few edits that it has missed.
std::shared_ptr<const Piece> nextVersion(const std::shared_ptr<const Piece>& piece, const PaintEdit& edit);

} // namespace mattock
