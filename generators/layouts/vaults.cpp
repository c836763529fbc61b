#include "generators/layouts/vaults.h"

#include "generators/core/piece_choice.h"

namespace mattock {

namespace {

struct VaultSettings {
    int vaults = 0;
};

const ParameterTable<VaultSettings>& vaultTable()
{
    static const auto table = ParameterTable<VaultSettings>{ParameterGroup::Pieces}.number(
        "vaults", &VaultSettings::vaults, 0, 50, "How many painted rooms tagged 'vault' to embed");
    return table;
}

/// Rock to leave round a vault, so that a tunnel can always reach its door.
constexpr int margin = 2;

std::optional<Point> findCorner(const Draft& draft, Size size, Rect keepClear, Rng& rng)
{
    const Rect inside = draft.bounds().grown(-margin);
    const Rect corners{inside.x, inside.y, inside.width - size.width + 1, inside.height - size.height + 1};
    for (int tries = 0; tries < 100 && !corners.empty(); ++tries) {
        const Point corner = rng.cellIn(corners);
        const Rect clearance = Rect::at(corner, size).grown(margin);
        if (!clearance.intersects(keepClear)
            && std::ranges::none_of(draft.level.rooms,
                                    [&](const Room& room) { return clearance.intersects(room.bounds); })) {
            return corner;
        }
    }
    return std::nullopt;
}

void setVault(Draft& draft, Pose pose, Point corner, Rng& rng)
{
    const RoomIndex room = draft.place(pose, corner, RoomRole::Room);
    const Rect area = draft.level.rooms[room].bounds;
    // Void that the vault encloses is reserved too: floor dug there could never be joined up.
    const Mask outside = pose.orientation.apply(outsideOf(pose.stock->ground.tiles));
    for (const Point cell : area) {
        draft.reserved[cell] = !outside[cell - corner];
    }
    const std::vector<Joint> doors = pose.joints();
    const Joint door = rng.pick(doors);
    draft.openJoint(room, pose, corner + door.at);
    draft.tile(corner + door.at + stepTo(door.side)) = TileId::Floor;
    draft.step(area.grown(1), "Embed the vault {}", pose.stock->piece->name);
}

bool embedOne(Draft& draft, const std::vector<Pose>& poses, const Rng& race, Rect keepClear, Rng& rng)
{
    std::map<std::pair<std::uint64_t, std::uint64_t>, Pose> ranking;
    for (const Pose pose : poses) {
        ranking.emplace(std::pair{raceTime(race, *pose.stock), tieBreak(race, pose)}, pose);
    }
    for (const auto& [rank, pose] : ranking) {
        if (const auto corner = findCorner(draft, pose.size(), keepClear, rng)) {
            setVault(draft, pose, *corner, rng);
            return true;
        }
    }
    return false;
}

} // namespace

void allowVaults(Generator& generator)
{
    generator.take(vaultTable().parameters());
    allowReroll(generator, Stage::Pieces);
}

void embedVaults(Draft& draft, Rect keepClear)
{
    const int wanted = vaultTable().bind(draft.values).vaults;
    if (wanted == 0) {
        return;
    }
    Shelf shelf = shelfOf(draft, PieceKind::Room, {.tags = std::string{vaultTag}});
    std::erase_if(shelf, [](const StockPiece* stock) { return stock->joints.usable.empty(); });
    if (shelf.empty()) {
        throw Failure{"too-few-pieces", "no room tagged 'vault' has a door in its outer wall"};
    }
    const std::vector<Pose> poses = posesOf(shelf);
    Rng rng = draft.dice(Stage::Layout).fork("vaults");
    for (int placed = 0; placed < wanted; ++placed) {
        if (!embedOne(draft, poses, draft.dice(Stage::Pieces).fork(placed), keepClear, rng)) {
            throw Failure{"no-space",
                          fmt::format("found space for {} of {}; enlarge the map or ask for fewer", placed,
                                      counted(wanted, "vault"))};
        }
    }
}

} // namespace mattock
