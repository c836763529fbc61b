#include "generators/layouts/snap/snapped_room.h"

#include "model/map/joints/outline.h"

namespace mattock {

namespace {

TileId tileAt(const SnappedRoom& room, Point cell)
{
    return room.pose.prepared->body
        .tiles[room.pose.orientation.inverse().apply(cell - room.corner, room.pose.size())];
}

} // namespace

Joint SnappedRoom::partAt(int index, Rect shared) const
{
    const Joint mouth{shared.moved(corner * -1), joint(index).side};
    return joint(index).part(mouth.offset(), mouth.width());
}

bool collide(const SnappedRoom& a, const SnappedRoom& b)
{
    const Rect shared = a.bounds().intersected(b.bounds());
    bool clash = false;
    for (auto cell = shared.begin(); !clash && cell != shared.end(); ++cell) {
        const TileId one = tileAt(a, *cell);
        const TileId other = one == TileId::Void ? one : tileAt(b, *cell);
        clash = other != TileId::Void && !(isPlainWall(one) && isPlainWall(other));
    }
    return clash;
}

std::vector<SnappedRoom> waysToSnap(const PreparedPiece& prepared, const SnappedRoom& parent, RoomJoint at,
                                    const JointWidths& widths)
{
    const Joint& offered = parent.joint(at.joint);
    const Point along = offered.along();
    const auto lengthOf = [along](Rect cells) { return along.x != 0 ? cells.width : cells.height; };
    std::vector<SnappedRoom> ways;
    for (const Orientation orientation : allOrientations) {
        const Pose pose{&prepared, orientation};
        for (int index = 0; prepared.piece->allows(orientation) && index < prepared.doors.all; ++index) {
            const Joint& own = pose.joints()[index];
            const int width =
                own.side == opposite(offered.side) && own.leadsIn() ? widths.meeting(offered, own) : 0;
            if (width == 0) {
                continue;
            }
            const Rect theirs = doorRangeOf(offered, width).moved(parent.corner);
            const Rect ours = doorRangeOf(own, width);
            for (int shift = width - lengthOf(ours); shift <= lengthOf(theirs) - width; ++shift) {
                const Point corner = theirs.corner() - ours.corner() + along * shift;
                const Joint shared{theirs.intersected(ours.moved(corner)), own.side};
                ways.push_back({pose, corner, at, index, shared.narrowedTo(width).cells});
            }
        }
    }
    return ways;
}

} // namespace mattock
