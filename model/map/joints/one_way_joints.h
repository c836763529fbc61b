#pragma once

#include "model/map/joints/joints.h"
#include "model/map/passages.h"

namespace mattock {

/// A piece as someone walks it with all its usable joints open, locks aside.
class OpenPiece {
public:
    OpenPiece(const Piece& piece, const Joints& joints, const TileSet& tiles);

    const Passages& passages() const { return m_passages; }
    /// Whether no one-way passage in the joint itself is against it.
    bool letsIn(const Joint& joint) const { return !hasOneWay(joint, joint.side); }
    bool letsOut(const Joint& joint) const { return !hasOneWay(joint, opposite(joint.side)); }

    /// The cells that can be walked to from one of `cells`, and those from which one of them can be.
    Mask reachedFrom(const std::vector<Point>& cells) const;
    Mask leadingTo(const std::vector<Point>& cells) const;

private:
    bool hasOneWay(const Joint& joint, Side facing) const;

    Mask m_open;
    Passages m_passages;
    Passages m_reversed;
};

/// Tells the usable joints what the piece's one-way passages make of them. A joint leads only out if someone
/// who came in by it could not get to the others, and only in if nobody can leave by it. The only way on from
/// behind a one-way passage must be used. A marker's own `way` stands.
void heedOneWays(Joints& joints, const Piece& piece, const TileSet& tiles);

} // namespace mattock
