#include "generators/layouts/chunk_pose.h"

namespace mattock {
namespace {

unsigned bitOf(Joint joint)
{
    return 1U << (stepTo(joint.side).x == 0 ? joint.at.x : joint.at.y);
}

/// The whole openings among `own` that meet some cell of `facing`.
EdgeCells openingsThatMeet(EdgeCells own, EdgeCells facing)
{
    unsigned open = own & facing;
    for (int spread = 0; spread < chunkSide; ++spread) {
        open |= ((open << 1U) | (open >> 1U)) & own;
    }
    return static_cast<EdgeCells>(open);
}

} // namespace

ChunkPose::ChunkPose(Pose turnedPiece) : pose{turnedPiece}
{
    for (const Joint painted : pose.stock->joints.usable) {
        const Joint joint = oriented(painted, pose.orientation, chunkSize);
        sides.add(joint.side);
        edges.at(indexOf(joint.side)) |= bitOf(joint);
    }
}

std::vector<Joint> ChunkPose::jointsMeeting(Side side, const ChunkPose& neighbour) const
{
    const unsigned open = openingsThatMeet(edge(side), neighbour.edge(opposite(side)));
    std::vector<Joint> joints = pose.joints();
    std::erase_if(joints, [&](Joint joint) { return joint.side != side || (open & bitOf(joint)) == 0; });
    return joints;
}

} // namespace mattock
