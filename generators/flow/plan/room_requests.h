#pragma once

#include "model/map/joints/joints.h"
#include "model/project/project.h"

#include <set>

namespace mattock {

/// A room that serves as a part of a link.
bool isHallwayPiece(const Piece& piece, const Joints& joints);

/// Whether a node of any of the flows names the piece, and so takes it whatever its weight.
bool isNamedByNode(const Piece& piece, const std::vector<Flow>& flows);

/// What the nodes of a flow, and of all flows within it, ask of the library. `roomsFor` chooses for one
/// level, and this tells what any level could hold.
class RoomRequests {
public:
    RoomRequests(const Flow& flow, const Project& project);

    bool names(const Piece& piece) const { return m_pieces.contains(piece.name); }
    /// Whether a node or a link could take a room, its weight and depths aside.
    bool admits(const Piece& piece, const Joints& joints, std::string_view presetTags) const;

private:
    std::set<std::string> m_pieces;
    /// An empty one is that of a node which takes any room.
    std::set<std::string> m_tags;
};

} // namespace mattock
