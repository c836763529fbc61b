#include "generators/layouts/dug/embedding.h"
#include "generators/layouts/dug/tunnels.h"
#include "generators/shaping/shaping.h"
#include "generators/shaping/stamp_sites.h"

namespace mattock {

namespace {

struct StampSettings {
    std::string piece;
    std::string tags = "-corridor";
    int count = 1;
    StampPlace where = StampPlace::Anywhere;
    Entrances joints = Entrances::One;
};

Shelf shelfToStamp(const Draft& draft, const StampSettings& settings)
{
    if (settings.piece.empty()) {
        Shelf shelf = shelfOf(draft, PieceKind::Room, {.tags = settings.tags});
        std::erase_if(shelf, [](const PreparedPiece* prepared) { return !canBeVault(prepared->joints); });
        if (shelf.empty()) {
            throw Failure{"too-few-pieces", "no room with those tags has a way in that has no name"};
        }
        return shelf;
    }
    const auto refusal = [&settings](std::string message) {
        return Problem{.rule = "bad-parameter", .message = std::move(message), .piece = settings.piece};
    };
    for (const PreparedPiece& prepared : draft.prepared.pieces()) {
        if (prepared.piece->name != settings.piece) {
            continue;
        }
        if (prepared.fault) {
            throw Failure{*prepared.fault};
        }
        if (!prepared.joints.usable.empty() && !canBeVault(prepared.joints)) {
            throw Failure{refusal("no tunnel can lead into it; give it a way in that has no name")};
        }
        return {&prepared};
    }
    if (draft.prepared.project().findPiece(settings.piece)) {
        throw Failure{refusal("it is a whole level, and only rooms, chunks and caverns can be stamped")};
    }
    throw Failure{"missing-piece", fmt::format("the library has no piece '{}' to stamp", settings.piece)};
}

/// With what the pieces that are in the level hold already.
CapTally capsSoFar(const Draft& draft)
{
    CapTally caps{draft.brief};
    for (const PreparedPiece& prepared : draft.prepared.pieces()) {
        for (const Room& room :
             prepared.cappedKinds.empty() ? std::span<const Room>{} : std::span{draft.level.rooms}) {
            if (room.piece == prepared.piece->name) {
                caps.add(prepared);
            }
        }
    }
    return caps;
}

class Stamper {
public:
    Stamper(Draft& draft, const StampSettings& settings)
        : m_draft{draft},
          m_settings{settings},
          m_shelf{shelfToStamp(draft, settings)},
          m_sites{draft, Ground{draft}, settings.where},
          m_caps{capsSoFar(draft)}
    {
    }

    /// False if no piece has a place.
    bool stamp(int number)
    {
        // By floor it needs no tunnel.
        return (m_settings.where == StampPlace::Anywhere && tryEachPose(number, true))
               || tryEachPose(number, false);
    }

private:
    bool tryEachPose(int number, bool needsFloor)
    {
        Rng rng = m_draft.dice(Stage::Layout).fork(stampPassId).fork(number);
        const Rng race = m_draft.dice(Stage::Pieces).fork(stampPassId).fork(number);
        for (const Pose pose : rankedPoses(m_shelf, race, m_caps)) {
            if (const std::optional<Point> corner = m_sites.find(pose.size(), needsFloor, rng.fork("site"))) {
                set(pose, Rect::at(*corner, pose.size()), rng);
                return true;
            }
        }
        return false;
    }

    void set(Pose pose, Rect area, Rng& rng)
    {
        const Mask covered = groundCoveredBy(pose);
        clearGround(covered, area);
        const std::size_t firstEntity = m_draft.level.map.entities.size();
        const RoomIndex room = m_draft.place(pose, area.corner(), RoomRole::Room);
        for (const Point cell : area) {
            // Floor that was dug in the void which it encloses could never be joined up.
            m_draft.reserved[cell] = covered[cell - area.corner()] && m_draft.level.owners[cell] != room;
        }
        // The ground outside would be a way round a barred door that lies between two joints.
        const bool isBarred =
            std::ranges::any_of(std::span{m_draft.level.map.entities}.subspan(firstEntity),
                                [](const Entity& entity) { return standsOnDoor(entity.kind); });
        for (const Rect opened :
             openEntrances(m_draft, room, pose, isBarred ? Entrances::One : m_settings.joints, rng)) {
            m_sites.take(opened);
            for (const Point cell : opened) {
                layTile(m_draft, cell, m_draft.tile(cell));
            }
        }
        m_sites.take(area);
        rejoinRound(area, covered, isBarred);
        m_caps.add(*pose.prepared);
        m_draft.step(area.grown(2), "Stamp {}", pose.prepared->piece->name);
    }

    void clearGround(const Mask& covered, Rect area)
    {
        Level& level = m_draft.level;
        for (const Point cell : area) {
            if (covered[cell - area.corner()]) {
                releaseRoom(m_draft, m_draft.isOpen(cell) ? level.owners[cell] : noRoom);
                level.owners[cell] = noRoom;
                level.map.tiles[cell] = TileId::Wall;
                level.map.floors[cell] = FloorStyle::Plain;
            }
        }
        std::erase_if(m_draft.ways, [&](Point cell) { return covered.valueOr(cell - area.corner(), false); });
    }

    /// Joins its doors, and the floor that it has cut in two, by digging along its walls. The way through it
    /// counts too, unless it `isBarred`.
    void rejoinRound(Rect area, const Mask& covered, bool isBarred)
    {
        const Rect ringed = area.grown(1);
        const Mask around = maskWhere(covered.cropped(covered.bounds().grown(1)), std::logical_not{});
        Mask floor{ringed.size()};
        for (const Point cell : floor.bounds()) {
            floor[cell] = m_draft.isOpen(cell + ringed.corner()) && (around[cell] || !isBarred);
        }
        const Regions regions{floor};
        Connections joined{regions.count()};
        joinByTunnels(regions, joined, around, [&](std::span<const Point> tunnel) {
            for (const Point cell : tunnel) {
                layTile(m_draft, m_draft.ways.emplace_back(cell + ringed.corner()), TileId::Floor);
            }
        });
    }

    Draft& m_draft;
    const StampSettings& m_settings;
    Shelf m_shelf;
    StampSites m_sites;
    CapTally m_caps;
};

void stampPieces(Draft& draft, const StampSettings& settings)
{
    Stamper stamper{draft, settings};
    for (int number = 0; number < settings.count; ++number) {
        if (!stamper.stamp(number)) {
            constexpr EnumNames<StampPlace, 4> grounds{{"", "", " in solid rock", " in the open"}};
            throw Misplaced{Problem{
                .rule = "no-space",
                .message =
                    fmt::format("found space{} for {} of {}, clear of other pieces and of all that must "
                                "stay; enlarge its area, or ask for fewer or smaller ones",
                                grounds[settings.where], number, counted(settings.count, "piece")),
                .piece = settings.piece}};
        }
    }
}

} // namespace

Pass stampPass()
{
    return makePass({.id = std::string{stampPassId},
                     .summary = "Sets painted pieces into the level",
                     .role = PassRole::Shape},
                    ParameterTable<StampSettings>{ParameterGroup::Pieces}
                        .text(std::string{pieceParameter}, &StampSettings::piece,
                              "The room, chunk or cavern to set; rooms are drawn by their tags if empty",
                              "pieces")
                        .text("tags", &StampSettings::tags,
                              "Draws only rooms with one of these tags, and none with a tag after a minus")
                        .number("count", &StampSettings::count, 1, 200, "How many to set")
                        .choice("where", &StampSettings::where, stampPlaceNames,
                                "Anywhere, near the middle, wholly in rock, or mostly on open floor")
                        .choice("joints", &StampSettings::joints, entrancesNames,
                                "Opens one joint of each, or all that face floor"),
                    stampPieces);
}

} // namespace mattock
