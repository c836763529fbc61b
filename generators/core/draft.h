#pragma once

#include "generators/core/kept_out.h"
#include "generators/core/prepared_project.h"
#include "generators/core/recording.h"
#include "model/grid/rng.h"
#include "model/map/links.h"

#include <fmt/core.h>

#include <functional>

namespace mattock {

/// The parts of a level that draw from separate streams, so that each can be rerolled alone.
enum class Stage { Layout, Pieces, Decor, Population };
inline constexpr std::array allStages{Stage::Layout, Stage::Pieces, Stage::Decor, Stage::Population};
inline constexpr EnumNames<Stage, 4> stageNames{{"layout", "pieces", "decor", "population"}};

/// A seed's value for each stage.
struct StageSeeds {
    std::array<std::uint64_t, allStages.size()> values{};

    bool operator==(const StageSeeds&) const = default;
    std::uint64_t& operator[](Stage stage) { return values.at(static_cast<std::size_t>(stage)); }
    std::uint64_t operator[](Stage stage) const { return values.at(static_cast<std::size_t>(stage)); }
    Rng dice(Stage stage) const;
};

/// Who is watching a level being made. None of it changes the level.
struct Watcher {
    std::function<bool()> cancelled;
    Recording* recording = nullptr;
    /// Told of the level after each pass of a list, by its place there. A new attempt tells of them again.
    std::function<void(int place, const Level&)> afterPass;
};

/// With an `owner`, only that room's cells count.
struct ScatterArea {
    Rect bounds;
    std::optional<RoomIndex> owner;
    /// The cell from which patches are counted.
    Point origin;
};

/// Something painted cannot work where its piece has landed. `generate` then lays the level out another way.
class Misplaced : public Failure {
public:
    using Failure::Failure;
};

/// Some cells of the level, and the room whose piece has them.
struct PieceCells {
    RoomIndex room = noRoom;
    Rect cells;
};

/// The door on which the lock, gate, secret or one-way passage of a flow's link stands.
struct LinkDoor {
    Rect cells;
    /// The way through it, from the link's `from` to its `to`.
    Side way = Side::Up;
};

struct Brief;
struct Draft;

/// What lies where a layout is to fill a part of a level. The grids are as large as the layout was asked to
/// be.
struct Surroundings {
    const Draft& outer;
    Grid<TileId> tiles;
    /// The cells that will stay as they are, whatever is laid out there.
    Mask fixed;
};

/// A level in the making, what there is to make it with, and what each pass leaves for those after it.
struct Draft {
    const PreparedProject& prepared;
    const Watcher& watcher;
    const Brief& brief;
    StageSeeds seeds;
    Level level;

    /// Null unless this is only a part of a level.
    const Surroundings* surroundings = nullptr;
    /// The stream of chance of the pass that is running, and the cells that it works on; all if empty.
    std::uint64_t stream = 0;
    Mask scope;
    /// What earlier passes made, by their labels. Only those that some pass names are kept.
    std::map<std::string, Mask, std::less<>> parts;
    /// A pass has changed a layout's tiles, so that what the layout promised must be checked.
    bool isReshaped = false;

    /// The rooms for the start and the exit, where the layout has a direction.
    std::optional<std::pair<RoomIndex, RoomIndex>> ends;
    /// The room that each room was attached to, where rooms meet door to door.
    std::map<RoomIndex, RoomIndex> parents;
    /// The unfolded flow that has been laid out. Its nodes and links are the level's first rooms and its
    /// links, in order.
    Flow plan;
    /// So many rooms follow those of its nodes, each for a hallway piece.
    int hallwayPieces = 0;
    /// For each link of the plan. Stairs have one only if they need it, and it shuts their well.
    std::vector<std::optional<LinkDoor>> linkDoors;
    /// Frozen rooms keep the chances, decor and population of the seeds that they were frozen under.
    std::map<RoomIndex, StageSeeds> frozenSeeds;
    /// What digging leaves alone: the cells of vaults, and the rock that keeps the sides of a barred door
    /// apart.
    Mask reserved;
    /// The joints of placed pieces and the cells that touch them. Nothing is scattered there, so a piece is
    /// furnished alike whichever of its joints are open.
    Mask doorways;
    /// The cells that have been dug or opened as ways between rooms, and are in no link yet.
    std::vector<Point> ways;
    /// Open country, which has no border and comes with its start and exit.
    bool isLand = false;
    /// False where the rooms are only places in one open space.
    bool hasWays = true;
    /// The open joints of which no part may be walled up.
    std::vector<Rect> wideJoints;
    /// The joints that must end up open.
    std::vector<PieceCells> requiredJoints;
    /// Where each painted lock, gate, one-way passage and linked stairs stands.
    std::vector<PieceCells> paintedBarriers;
    /// The starts and exits that are painted on placed pieces, until the level's own are chosen.
    std::vector<Entity> markers;
    /// Where the start and the exit have been marked.
    Point start;
    Point exit;
    /// How far each cell is from the start; empty unless that has been measured since a wall last moved.
    Grid<int> stepsFromStart;
    /// Where population and decor go, once the rooms are final.
    std::vector<ScatterArea> scatterAreas;
    /// The floor that they may stand on: not a doorway, not under water, not taken, not sealed off.
    Mask freeFloor;
    KeptOut keptOut;
    /// Each placed piece gets numbers of its own for its locks and gates.
    int nextKey = firstPaintedKey;
    /// But a painted number that has no partner in its own piece is the same all over the level.
    std::map<int, int> sharedKeys;

    Rng dice(Stage stage) const { return inStream(seeds.dice(stage)); }
    Rng diceIn(Stage stage, RoomIndex room) const;
    /// Whether the level is put together from pieces rather than dug.
    bool isAssembled() const { return ends.has_value(); }
    bool isInScope(Point cell) const { return scope.empty() || scope.valueOr(cell, false); }
    bool isRecorded() const { return watcher.recording != nullptr; }
    Rect bounds() const { return level.map.bounds(); }
    TileId& tile(Point cell) { return level.map.tiles[cell]; }
    TileId tile(Point cell) const { return level.map.tiles[cell]; }
    bool isOpen(Point cell) const { return level.isOpen(cell); }
    /// Whether `cell` belongs to a placed piece.
    bool isPainted(Point cell) const
    {
        const Room* room = level.roomAt(cell);
        return room != nullptr && !room->piece.empty();
    }
    /// Whether a wall shows its front face at `cell`, which is where decor can hang.
    bool showsFace(Point cell) const;

    /// The cells of some `parts`, named as tags are: `cave, -keep`.
    Mask cellsOfParts(std::string_view labels) const;

    /// Starts the map. Throws a `Failure` if it is too large.
    void begin(Size size, TileId fill);
    /// Adds a room that owns every cell of `room.bounds` that no room owns yet.
    RoomIndex addRoom(Room room);
    /// Copies one outcome of a piece in, every joint shut. Walls that are there already stay.
    RoomIndex place(Pose pose, Point corner, RoomRole role);
    /// Opens one of `pose`'s joints, or a part of one, and returns its cells in the level. They get their
    /// painted tiles, or floor where that is wall; a door that is there already stays.
    Rect openJoint(RoomIndex room, Pose pose, const Joint& joint);
    /// A problem at `cell` of the level, told as a cell of the room's piece.
    Problem problemIn(RoomIndex room, Point cell, std::string rule, std::string message) const;

    /// The same for a painted entity, which may lie on cells that another room owns, or none.
    Problem problemWith(const Entity& entity, std::string rule, std::string message) const;

    /// Throws `Cancelled` if nobody waits for the level any more.
    void checkCancelled() const;

    /// Reports a finished step, in which nothing changed outside `changed`.
    template <class... Arguments>
    void step(Rect changed, fmt::format_string<Arguments...> caption, Arguments&&... arguments) const
    {
        checkCancelled();
        if (isRecorded()) {
            watcher.recording->add(fmt::format(caption, std::forward<Arguments>(arguments)...), level.map,
                                   changed);
        }
    }

    Rng inStream(const Rng& usual) const { return stream == 0 ? usual : usual.fork("stream").fork(stream); }
};

} // namespace mattock
