#pragma once

#include "model/grid/rng.h"
#include "model/map/joints/joints.h"
#include "model/project/project.h"

namespace mattock {

/// How many chunks can fill a slot, for each set of openings and each band of depths.
struct Coverage {
    static constexpr unsigned setCount = 16;
    /// From depth 1 on, split wherever a chunk's depths begin or end.
    std::vector<DepthRange> bands;
    /// By `Sides::bits`, and then by band.
    std::array<std::vector<int>, setCount> counts;
};

/// A chunk that could lie beside another.
struct Neighbour {
    PiecePtr piece;
    Orientation orientation;
};

/// The openings of a project's chunks. It remembers the chunks that it has seen, so following an edit costs
/// only those that changed.
class ChunkCatalogue {
public:
    void update(const Project& project);

    /// Whether a chunk opens on just these sides in some orientation that it allows.
    bool opens(const PiecePtr& piece, Sides sides) const;
    /// Of the chunks of one size. Shelved ones do not count.
    Coverage coverage(Size size) const;
    /// A chunk of the same size and a shared depth whose opening meets one of `piece`'s on that side, if
    /// there is any.
    std::optional<Neighbour> neighbourOf(const PiecePtr& piece, Side side, const Rng& dice) const;

private:
    std::shared_ptr<const Content> m_content;
    std::map<PiecePtr, std::vector<Joint>> m_openings;
};

} // namespace mattock
