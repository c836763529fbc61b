#pragma once

#include "model/map/piece.h"
#include "model/project/paint_edit.h"

#include <memory>

namespace mattock {

/// Makes the versions of a piece that is being painted.
///
/// Copying a large level for every move of the brush would take longer than the stroke. So a version that
/// nobody holds any more is kept, and brought up to date by the few edits that it has missed.
class PieceVersions {
public:
    /// What `edit` makes of `piece`, which stays as it is. Any thread may hold the result, for any time.
    std::shared_ptr<const Piece> next(const Piece& piece, const PaintEdit& edit);

private:
    struct Version;

    /// All of one piece, the newest last.
    std::vector<std::shared_ptr<Version>> m_versions;
};

} // namespace mattock
