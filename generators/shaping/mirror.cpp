#include "generators/core/room_dice.h"
#include "generators/layouts/dug/tunnels.h"
#include "generators/shaping/floor_parts.h"
#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"

namespace mattock {

namespace {

enum class Symmetry { LeftToRight, TopToBottom, Both, HalfTurn };
constexpr EnumNames<Symmetry, 4> symmetryNames{{"left-to-right", "top-to-bottom", "both", "half-turn"}};

struct MirrorSettings {
    Symmetry symmetry = Symmetry::LeftToRight;
    bool rejoins = true;
};

/// One flip of a block. Of a cell and its image, the first in reading order is the original.
struct Reflection {
    Rect bounds;
    Orientation flip;

    Point operator()(Point cell) const
    {
        return flip.apply(cell - bounds.corner(), bounds.size()) + bounds.corner();
    }
    Rect operator()(Rect cells) const
    {
        return Rect::spanning((*this)(cells.corner()), (*this)(Point{cells.right() - 1, cells.bottom() - 1}));
    }
    /// The half that holds the originals, with the middle row or column.
    Rect half() const
    {
        return Rect::at(bounds.corner(), flip.flipsY() ? Size{bounds.width, (bounds.height + 1) / 2}
                                                       : Size{(bounds.width + 1) / 2, bounds.height});
    }
};

/// Copies one half over the other, with its rooms and ways.
class Mirroring {
public:
    Mirroring(Draft& draft, Ground& ground, Reflection reflect)
        : m_draft{draft}, m_ground{ground}, m_reflect{reflect}, m_copies{draft.bounds().size()}
    {
    }

    void run()
    {
        chooseCopies();
        Level& level = m_draft.level;
        const std::vector<RoomIndex> twins = mirrorRooms();
        for (const Point cell : m_reflect.bounds) {
            if (!m_copies[cell]) {
                continue;
            }
            const Point original = m_reflect(cell);
            // Void could end up beside floor.
            const bool isVoid = m_draft.tile(original) == TileId::Void;
            if (!isVoid || m_draft.tile(cell) != TileId::Void) {
                m_ground.set(cell, isVoid ? TileId::Wall : m_draft.tile(original));
            }
            level.map.floors[cell] = level.map.floors[original];
            if (level.owners[cell] == noRoom && level.owners[original] != noRoom) {
                level.owners[cell] = twins[level.owners[original]];
            }
        }
        mirrorWays();
        m_draft.step(m_reflect.bounds.grown(1), "Mirror one half onto the other");
    }

private:
    /// A piece, or the room of a flow's node unless the mirror stands within it.
    bool isFixed(RoomIndex room) const
    {
        return room != noRoom
               && (!m_draft.level.rooms[room].piece.empty()
                   || (isRoomOfNode(m_draft, room)
                       && !m_draft.level.rooms[room].bounds.contains(m_reflect.bounds)));
    }

    /// A fixed room is not copied over, and is itself copied only if all of it can be.
    void chooseCopies()
    {
        const Level& level = m_draft.level;
        for (const Point cell : m_reflect.bounds) {
            m_copies[cell] = m_reflect(cell) < cell && m_ground.canChange(cell)
                             && m_draft.isInScope(m_reflect(cell)) && !isFixed(level.owners[cell]);
        }
        for (RoomIndex room = 0; room < countOf(level.rooms); ++room) {
            const Rect cells = isFixed(room) ? level.rooms[room].bounds : Rect{};
            const auto isCopied = [&](Point cell) {
                return level.owners[cell] != room || m_copies.valueOr(m_reflect(cell), false);
            };
            for (const Point cell : std::ranges::all_of(cells, isCopied) ? Rect{} : cells) {
                m_copies.fill(level.owners[cell] == room ? Rect::at(m_reflect(cell)) : Rect{}, false);
            }
        }
    }

    /// Returns the room that gets the image of each, if any does.
    std::vector<RoomIndex> mirrorRooms()
    {
        std::vector<RoomIndex> twins(m_draft.level.rooms.size(), noRoom);
        for (RoomIndex room = 0; room < countOf(twins); ++room) {
            if (m_reflect.bounds.contains(m_draft.level.rooms[room].bounds)) {
                twins[room] = mirrorRoom(room);
            }
        }
        return twins;
    }

    /// A dug room keeps only what it has in the first half. If it reaches over the middle, it is its own
    /// twin.
    RoomIndex mirrorRoom(RoomIndex index)
    {
        Level& level = m_draft.level;
        Room& room = level.rooms[index];
        const Rect whole = room.bounds;
        const Rect kept = whole.intersected(m_reflect.half());
        const auto countOwn = [&](Rect cells, auto test) {
            return std::ranges::count_if(cells, [&](Point cell) {
                return level.owners[cell] == index && m_draft.isOpen(cell) && test(cell);
            });
        };
        const bool isCopied =
            countOwn(kept, [this](Point cell) -> bool { return m_copies[m_reflect(cell)]; }) > 0;
        if (isFixed(index) || isRoomOfNode(m_draft, index)) {
            return isCopied && isFixed(index) ? addTwin({m_reflect(whole)}) : noRoom;
        }
        if (countOwn(whole, [this](Point cell) { return !m_copies[cell]; }) == 0) {
            releaseRoom(m_draft, index);
            return noRoom;
        }
        // A room that the scope spares in part stays as large as it is.
        if (countOwn(whole, [&](Point cell) { return !m_copies[cell] && !kept.contains(cell); }) == 0) {
            for (const Point cell : whole) {
                RoomIndex& owner = level.owners[cell];
                owner = owner == index && (m_copies[cell] || !kept.contains(cell)) ? noRoom : owner;
            }
            room.bounds = kept;
        }
        if (!isCopied) {
            return noRoom;
        }
        if (kept != whole && kept.grown(1).intersects(m_reflect(kept))) {
            room.bounds = room.bounds.united(m_reflect(kept));
            return index;
        }
        return addTwin({.bounds = m_reflect(kept), .role = room.role, .tags = room.tags});
    }

    RoomIndex addTwin(Room twin)
    {
        m_draft.level.rooms.push_back(std::move(twin));
        return countOf(m_draft.level.rooms) - 1;
    }

    void mirrorWays()
    {
        std::vector<Point> ways;
        for (const Point cell : m_draft.ways) {
            if (!m_copies[cell]) {
                ways.push_back(cell);
            }
            if (m_copies.valueOr(m_reflect(cell), false)) {
                ways.push_back(m_reflect(cell));
            }
        }
        m_draft.ways = std::move(ways);
    }

    Draft& m_draft;
    Ground& m_ground;
    Reflection m_reflect;
    /// The cells that take what their originals have.
    Mask m_copies;
};

/// Joins the floor within `area` by tunnels, each of which is dug with all its images.
void joinInSymmetry(Draft& draft, Ground& ground, Rect area, const std::vector<Reflection>& reflections)
{
    Mask floor = FloorParts{draft}.floor.cropped(area);
    Mask through = ground.changeable().cropped(area);
    for (const Point cell : floor.bounds()) {
        floor[cell] = floor[cell] && draft.isInScope(cell + area.corner());
        through[cell] = through[cell] && draft.tile(cell + area.corner()) != TileId::Door;
    }
    const Regions regions{floor};
    Connections joined{regions.count()};
    joinByTunnels(regions, joined, through, [&](std::span<const Point> tunnel) {
        std::vector<Point> cells = transformed(tunnel, [area](Point cell) { return cell + area.corner(); });
        for (const Reflection& reflect : reflections) {
            std::ranges::copy(transformed(cells, reflect), std::back_inserter(cells));
        }
        for (const Point cell : cells) {
            if (!draft.isOpen(cell)) {
                reshapeCell(draft, ground, cell, TileId::Floor);
            }
        }
        draft.step(Rect::spanning(cells).grown(1), "Tunnel alike on both sides");
    });
}

// Half of a level seldom holds together, and tunnels that were dug afterwards would spoil the symmetry. So
// the originals are joined among themselves first, and then to their images.
void mirrorLevel(Draft& draft, const MirrorSettings& settings)
{
    Ground ground{draft};
    const Rect bounds = ground.bounds();
    constexpr std::array<Orientation, 4> firstFlips{{{1}, {2}, {1}, {3}}};
    std::vector<Reflection> reflections{{bounds, firstFlips.at(static_cast<std::size_t>(settings.symmetry))}};
    if (settings.symmetry == Symmetry::Both) {
        reflections.push_back({bounds, {2}});
    }
    Rect originals = bounds;
    for (const Reflection& reflect : reflections) {
        Mirroring{draft, ground, reflect}.run();
        originals = originals.intersected(reflect.half());
    }
    for (const Rect area : {originals, reflections.back().half(), bounds}) {
        if (settings.rejoins && FloorParts{draft}.joined.groups() > 1) {
            joinInSymmetry(draft, ground, area, reflections);
        }
    }
    if (settings.rejoins && FloorParts{draft}.joined.groups() > 1) {
        // What is painted, or lies outside the scope, has no image.
        connectAsUsual(draft);
    }
}

} // namespace

Pass mirrorPass()
{
    return makePass(
        {.id = "mirror", .summary = "Makes one half the image of the other", .role = PassRole::Shape},
        ParameterTable<MirrorSettings>{}
            .choice("symmetry", &MirrorSettings::symmetry, symmetryNames, "Which half is copied, and how")
            .flag("rejoin", &MirrorSettings::rejoins,
                  "Joins the floor up again, by tunnels that are mirrored too"),
        mirrorLevel);
}

} // namespace mattock
