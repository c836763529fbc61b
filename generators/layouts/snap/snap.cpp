#include "generators/layouts/layouts.h"
#include "generators/layouts/snap/snap_search.h"
#include "model/project/edits/painting.h"

namespace mattock {

namespace {

void linkSnapped(Draft& draft, Rect window, const SnappedRoom& parent, const SnappedRoom& room,
                 RoomIndex index)
{
    const Joint theirs = parent.partAt(room.parent.joint, room.door);
    const Joint ours = room.partAt(room.entrance, room.door);
    const Rect before = draft.openJoint(room.parent.room, parent.pose, theirs);
    const Rect passage = before.united(draft.openJoint(index, room.pose, ours));
    if (theirs.isDoorPlace && ours.isDoorPlace) {
        draft.level.map.tiles.fill(room.door.moved(window.corner() * -1), TileId::Door);
    }
    draft.level.links.push_back({room.parent.room, index, cellsIn(passage)});
}

/// Puts the plane's rooms on a map that shows `window` of it.
/// It starts again with the first `kept` rooms already there, and adds the rest step by step.
void buildSnapped(Draft& draft, Rect window, int pathRooms, const std::vector<SnappedRoom>& rooms, int kept)
{
    draft.begin(window.size(), TileId::Void);
    for (int index = 0; index < countOf(rooms); ++index) {
        const SnappedRoom& room = rooms[index];
        // A dead end may have strayed off the final map.
        if (!window.contains(room.bounds())) {
            return;
        }
        const bool onPath = index < pathRooms;
        draft.place(room.pose, room.corner - window.corner(), onPath ? RoomRole::Path : RoomRole::Side);
        if (index > 0) {
            linkSnapped(draft, window, rooms[room.parent.room], room, index);
        }
        if (index == kept - 1) {
            draft.step(draft.bounds(), "Stuck: take rooms back");
        } else if (index >= kept) {
            draft.step(index == 0 ? draft.bounds()
                                  : draft.level.rooms.back().bounds.united(
                                        draft.level.rooms[room.parent.room].bounds),
                       "Snap on {} as a {} room", room.pose.prepared->piece->name, onPath ? "path" : "side");
        }
    }
}

void laySnap(Draft& draft, const SnapSettings& settings)
{
    const SnapResult result = snapRooms(draft, settings);
    Rect window;
    for (const SnappedRoom& room : result.rooms) {
        window = window.united(room.bounds());
    }

    int kept = 0;
    for (const auto& [rooms, keptAfter] : result.deadEnds) {
        buildSnapped(draft, window, settings.pathRooms, rooms, std::exchange(kept, keptAfter));
    }
    buildSnapped(draft, window, settings.pathRooms, result.rooms, kept);

    for (RoomIndex index = 1; index < countOf(result.rooms); ++index) {
        draft.parents[index] = result.rooms[index].parent.room;
    }
    draft.ends = {0, settings.pathRooms - 1};
}

} // namespace

Pass snapPass()
{
    constexpr int mostRooms = 200;
    return makePass(
        {.id = "snap",
         .summary = "Painted rooms of any shape snap together door to door",
         .builtFrom = PieceKind::Room},
        ParameterTable<SnapSettings>{}
            .number("path_rooms", &SnapSettings::pathRooms, 2, mostRooms,
                    "Rooms on the main path, from start to exit")
            .scaledAs(Scaling::Area)
            .number("side_rooms", &SnapSettings::sideRooms, 0, mostRooms, "Rooms attached to random others")
            .scaledAs(Scaling::Area)
            .flag("variety", &SnapSettings::variety,
                  "Tries the rooms used least so far first, ahead of their weights"),
        laySnap);
}

} // namespace mattock
