#include "generators/layouts/layouts.h"
#include "generators/layouts/snap/snap_search.h"
#include "model/project/edits/painting.h"

namespace mattock {

namespace {

/// Puts the plane's rooms on a map that shows `window` of it.
class Builder {
public:
    Builder(Draft& draft, Rect window, int pathRooms)
        : m_draft{draft}, m_window{window}, m_pathRooms{pathRooms}
    {
    }

    /// Starts again with the first `kept` rooms already there, and adds the rest step by step.
    void build(const std::vector<SnappedRoom>& rooms, int kept)
    {
        m_draft.begin(m_window.size(), TileId::Void);
        for (int index = 0; index < countOf(rooms); ++index) {
            const SnappedRoom& room = rooms[index];
            // A dead end may have strayed off the final map.
            if (!m_window.contains(room.bounds())) {
                return;
            }
            const bool onPath = index < m_pathRooms;
            m_draft.place(room.pose, room.corner - m_window.corner(),
                          onPath ? RoomRole::Path : RoomRole::Side);
            if (index > 0) {
                link(rooms[room.parent.room], room, index);
            }
            if (index == kept - 1) {
                m_draft.step(m_draft.bounds(), "Stuck: take rooms back");
            } else if (index >= kept) {
                m_draft.step(index == 0 ? m_draft.bounds()
                                        : m_draft.level.rooms.back().bounds.united(
                                              m_draft.level.rooms[room.parent.room].bounds),
                             "Snap on {} as a {} room", room.pose.prepared->piece->name,
                             onPath ? "path" : "side");
            }
        }
    }

private:
    void link(const SnappedRoom& parent, const SnappedRoom& room, RoomIndex index)
    {
        const Joint theirs = parent.partAt(room.parent.joint, room.door);
        const Joint ours = room.partAt(room.entrance, room.door);
        const Rect before = m_draft.openJoint(room.parent.room, parent.pose, theirs);
        const Rect passage = before.united(m_draft.openJoint(index, room.pose, ours));
        if (theirs.isDoorPlace && ours.isDoorPlace) {
            m_draft.level.map.tiles.fill(room.door.moved(m_window.corner() * -1), TileId::Door);
        }
        m_draft.level.links.push_back({room.parent.room, index, cellsIn(passage)});
    }

    Draft& m_draft;
    Rect m_window;
    int m_pathRooms;
};

void laySnap(Draft& draft, const SnapSettings& settings)
{
    const SnapResult result = snapRooms(draft, settings);
    Rect window;
    for (const SnappedRoom& room : result.rooms) {
        window = window.united(room.bounds());
    }
    Builder builder{draft, window, settings.pathRooms};
    int kept = 0;
    for (const auto& [rooms, keptAfter] : result.deadEnds) {
        builder.build(rooms, std::exchange(kept, keptAfter));
    }
    builder.build(result.rooms, kept);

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
