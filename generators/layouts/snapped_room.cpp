#include "generators/layouts/snapped_room.h"

#include "generators/core/piece_choice.h"

namespace mattock {

namespace {

TileId tileAt(const SnappedRoom& room, Point cell)
{
    return room.pose.stock->ground
        .tiles[room.pose.orientation.inverse().apply(cell - room.corner, room.pose.size())];
}

} // namespace

bool collide(const SnappedRoom& a, const SnappedRoom& b)
{
    const auto isWall = [](TileId tile) { return tile == TileId::Wall || tile == TileId::CrackedWall; };
    const Rect shared = a.bounds().intersected(b.bounds());
    bool clash = false;
    for (auto cell = shared.begin(); !clash && cell != shared.end(); ++cell) {
        const TileId one = tileAt(a, *cell);
        const TileId other = one == TileId::Void ? one : tileAt(b, *cell);
        clash = other != TileId::Void && !(isWall(one) && isWall(other));
    }
    return clash;
}

std::vector<SnappedRoom> waysToSnap(const StockPiece& stock, RoomIndex parent, Joint door)
{
    std::vector<SnappedRoom> ways;
    for (const Pose pose : posesOf({&stock})) {
        for (const Joint own : pose.joints()) {
            if (own.side == opposite(door.side)) {
                ways.push_back({pose, door.at - own.at, parent, door.at});
            }
        }
    }
    return ways;
}

} // namespace mattock
