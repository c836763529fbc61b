#include "generators/flow/flow_building.h"

#include "generators/core/doorways.h"
#include "generators/flow/flow_numbers.h"

namespace mattock {

namespace {

std::vector<std::string> plainTagsOf(std::string_view filter)
{
    std::vector<std::string> tags;
    for (const std::string_view part : split(filter, ',')) {
        if (const std::string_view tag = trimmed(part); !tag.empty() && !tag.starts_with('-')) {
            tags.emplace_back(tag);
        }
    }
    return tags;
}

class LayoutBuilder {
public:
    LayoutBuilder(Draft& draft, const FlowLayout& layout) : m_draft{draft}, m_layout{layout}
    {
        const Rect window = boundsOf(layout);
        m_shift = window.corner() * -1;
        draft.begin(window.size(), TileId::Void);
    }

    void addRoom(RoomIndex index, RoomRole role)
    {
        const FlowNode& node = m_draft.plan.nodes[index];
        const LaidRoom& laid = m_layout.rooms[index];
        const Rect bounds = laid.bounds().moved(m_shift);
        if (laid.shape->isDug()) {
            digRoom(laid, index);
            m_draft.level.rooms.push_back({.bounds = bounds,
                                           .role = role,
                                           .orientation = laid.shape->pose().orientation,
                                           .tags = plainTagsOf(node.tags),
                                           .inside = bounds.centre()});
        } else {
            m_draft.place(laid.shape->pose(), bounds.corner(), role);
        }
        Room& room = m_draft.level.rooms.back();
        room.node = node.name;
        for (const auto& [name, value] : node.fields) {
            room.fields.insert_or_assign(name, value);
        }
        m_draft.step(index == 0 ? m_draft.bounds() : bounds, "Lay {} as {}", node.name,
                     room.piece.empty() ? "a dug room" : room.piece);
    }

    /// Its floor becomes a part of the link.
    void addWell(int node, Entity stairs, Link& link)
    {
        const LaidRoom& well = m_layout.rooms[node];
        digRoom(well, noRoom);
        std::ranges::copy(well.bounds().grown(-1).moved(m_shift), std::back_inserter(link.cells));
        stairs.at = well.bounds().centre() + m_shift;
        m_draft.level.map.entities.push_back(std::move(stairs));
        m_draft.step(well.bounds().moved(m_shift), "Dig a well for stairs");
    }

    /// Returns its door, which it is given if it `needsDoor` and has none.
    LinkDoor addWay(const LaidWay& way, FlowGraph::Ends ends, bool needsDoor, Link& link)
    {
        const std::array nodes{ends.from, ends.to};
        std::vector<LinkDoor> places;
        Rect changed = boundsOf(way).moved(m_shift);
        for (const Rect run : way.hallway) {
            digFloor(run.moved(m_shift), link);
        }
        const RoomIndex hallway = way.piece.shape != nullptr ? addHallwayPiece(way.piece, link) : noRoom;
        for (std::size_t end = 0; end < nodes.size(); ++end) {
            const LaidRoom& room = m_layout.rooms[nodes.at(end)];
            const Joint part = partOf(room, way.doors.at(end));
            openDoor(room, nodes.at(end), part, link);
            changed = changed.united(room.bounds().moved(m_shift));
            places.push_back(
                {part.door().moved(room.corner + m_shift), end == 0 ? part.side : opposite(part.side)});
            if (hallway != noRoom) {
                const Joint own = partOf(way.piece, way.pieceDoors.at(end));
                openDoor(way.piece, hallway, own, link);
                places.push_back(
                    {own.door().moved(way.piece.corner + m_shift), end == 0 ? opposite(own.side) : own.side});
            }
        }
        hangDoors(way, nodes);
        const auto hung =
            std::ranges::find_if(places, [this](const LinkDoor& place) { return isDoor(place.cells); });
        const LinkDoor door = hung != places.end() ? *hung : places.front();
        if (needsDoor) {
            m_draft.level.map.tiles.fill(door.cells, TileId::Door);
        }
        std::ranges::sort(link.cells);
        link.cells.erase(std::ranges::unique(link.cells).begin(), link.cells.end());
        m_draft.step(changed, "Link {} to {}", m_draft.plan.nodes[link.from].name,
                     m_draft.plan.nodes[link.to].name);
        return door;
    }

private:
    bool isDoor(Rect cells) const
    {
        return std::ranges::all_of(cells, [this](Point cell) { return m_draft.tile(cell) == TileId::Door; });
    }

    void digRoom(const LaidRoom& laid, RoomIndex owner)
    {
        const Grid<TileId>& tiles = laid.shape->dugTiles();
        for (const Point cell : tiles.bounds()) {
            const Point place = cell + laid.corner + m_shift;
            if (tiles[cell] != TileId::Void && m_draft.tile(place) == TileId::Void) {
                m_draft.tile(place) = tiles[cell];
                m_draft.level.owners[place] = owner;
            }
        }
    }

    void digFloor(Rect run, Link& link)
    {
        for (const Point cell : run.grown(1)) {
            TileId& tile = m_draft.tile(cell);
            tile = tile == TileId::Void ? TileId::Wall : tile;
        }
        m_draft.level.map.tiles.fill(run, TileId::Floor);
        std::ranges::copy(run, std::back_inserter(link.cells));
    }

    RoomIndex addHallwayPiece(const LaidRoom& piece, Link& link)
    {
        const RoomIndex index = m_draft.place(piece.shape->pose(), piece.corner + m_shift, RoomRole::Side);
        const Room& room = m_draft.level.rooms[index];
        link.piece = room.piece;
        std::ranges::copy_if(room.bounds, std::back_inserter(link.cells), [&](Point cell) {
            return m_draft.level.owners[cell] == index && m_draft.isOpen(cell);
        });
        return index;
    }

    void openDoor(const LaidRoom& room, RoomIndex index, const Joint& part, Link& link)
    {
        const Point corner = room.corner + m_shift;
        if (room.shape->isDug()) {
            for (const Point cell : part.cells.moved(corner)) {
                m_draft.tile(cell) = m_draft.isOpen(cell) ? m_draft.tile(cell) : TileId::Floor;
            }
            markDoorway(m_draft.doorways, part, corner);
        } else {
            m_draft.openJoint(index, room.shape->pose(), part);
        }
        std::ranges::copy(part.cells.moved(corner), std::back_inserter(link.cells));
    }

    /// Where nothing is painted, a way gets a door at a room but not at a cave, and never two close together.
    void hangDoors(const LaidWay& way, std::array<int, 2> nodes)
    {
        const auto wantsDoor = [&](std::size_t end) {
            const int node = nodes.at(end);
            const bool isCave =
                node < countOf(m_draft.plan.nodes) && m_draft.plan.nodes[node].dig == DugShape::Cave;
            return !isCave && m_layout.rooms[node].jointAt(way.doors.at(end).port).isDoorPlace;
        };
        for (std::size_t end = 0; end < nodes.size(); ++end) {
            const Rect own = way.doors.at(end).mouth.moved(m_shift);
            const Rect other = way.doors.at(1 - end).mouth.moved(m_shift);
            const bool facesPainted = way.piece.shape != nullptr
                                          ? !way.piece.jointAt(way.pieceDoors.at(end).port).isDoorPlace
                                          : own == other
                                                && !m_layout.rooms[nodes.at(1 - end)]
                                                        .jointAt(way.doors.at(1 - end).port)
                                                        .isDoorPlace;
            if (wantsDoor(end) && !facesPainted && !(own.grown(3).intersects(other) && isDoor(other))) {
                m_draft.level.map.tiles.fill(own, TileId::Door);
            }
        }
    }

    Draft& m_draft;
    const FlowLayout& m_layout;
    Point m_shift;
};

} // namespace

void buildLayout(Draft& draft, const FlowGraph& plan, const FlowGraph& laidGraph, const FlowLayout& layout,
                 const std::vector<LaidLink>& links, const std::vector<int>& mainPath)
{
    LayoutBuilder builder{draft, layout};
    for (RoomIndex index = 0; index < plan.nodeCount(); ++index) {
        builder.addRoom(index, contains(mainPath, index) ? RoomRole::Path : RoomRole::Side);
    }
    const FlowNumbers numbers{draft.plan};
    draft.level.links.resize(links.size());
    draft.linkDoors.assign(links.size(), std::nullopt);
    for (int index = 0; index < plan.linkCount(); ++index) {
        Link& link = draft.level.links[index];
        link = {plan.ends(index).from, plan.ends(index).to};
        if (const std::optional<int> well = links[index].well) {
            builder.addWell(*well, numbers.stairs(index), link);
        }
    }
    for (int index = 0; index < plan.linkCount(); ++index) {
        if (const std::optional<int> way = links[index].way) {
            draft.linkDoors[index] =
                builder.addWay(layout.ways[*way], laidGraph.ends(*way), draft.plan.links[index].needsDoor(),
                               draft.level.links[index]);
        }
    }
    draft.ends = {mainPath.front(), mainPath.back()};
}

} // namespace mattock
