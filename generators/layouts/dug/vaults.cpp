#include "generators/layouts/dug/vaults.h"

#include "generators/core/kind_caps.h"
#include "generators/core/piece_choice.h"
#include "generators/layouts/dug/digging.h"
#include "model/map/joints/outline.h"

namespace mattock {

namespace {

constexpr const char* vaultsParameter = "vaults";

/// Rock to leave round a vault, so that a tunnel can always reach its door.
constexpr int margin = 2;

std::optional<Point> findCorner(const Draft& draft, Size size, Rect keepClear, Rng& rng)
{
    const Rect corners = cornersWithin(draft.bounds().grown(-margin), size);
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

/// A tunnel has no name, and comes from the start.
bool meetsTunnel(const Joint& joint)
{
    return joint.name.empty() && joint.leadsIn();
}

/// Opens a joint, with a row of floor outside it for a tunnel to find.
void openOntoRock(Draft& draft, RoomIndex room, Pose pose, const Joint& joint)
{
    const Rect mouth = joint.mouth().moved(draft.level.rooms[room].bounds.corner());
    const Rect landing = mouth.moved(stepTo(joint.side));
    std::ranges::copy(draft.openJoint(room, pose, joint).united(landing), std::back_inserter(draft.ways));
    draft.level.map.tiles.fill(landing, TileId::Floor);
    if (joint.isDoorPlace) {
        draft.level.map.tiles.fill(mouth, TileId::Door);
    }
}

void setVault(Draft& draft, Pose pose, Point corner, Rng& rng)
{
    const RoomIndex room = draft.place(pose, corner, RoomRole::Room);
    const Rect area = draft.level.rooms[room].bounds;
    // Void that the vault encloses is reserved too: floor dug there could never be joined up.
    const Mask outside = pose.orientation.apply(outsideOf(pose.prepared->body.tiles));
    for (const Point cell : area) {
        draft.reserved[cell] = !outside[cell - corner];
    }
    std::vector<Joint> doors = pose.joints();
    std::erase_if(doors, std::not_fn(meetsTunnel));
    const Joint entrance = rng.pick(doors);
    // A required door will do for the way in, so that no more are opened than need be.
    const bool hasRequiredEntrance =
        std::ranges::any_of(doors, [](const Joint& door) { return door.use.required; });
    for (const Joint& joint : pose.joints()) {
        if (joint.use.required || (joint == entrance && !hasRequiredEntrance)) {
            openOntoRock(draft, room, pose,
                         joint.isDoorPlace ? joint.part(joint.offset() + rng.below(joint.width()), 1)
                                           : joint);
        }
    }
    draft.step(area.grown(1), "Embed the vault {}", pose.prepared->piece->name);
}

bool embedOne(Draft& draft, const std::vector<Pose>& poses, const Rng& race, Rect keepClear, Rng& rng,
              CapTally& caps)
{
    std::map<std::tuple<bool, std::uint64_t, std::uint64_t>, Pose> ranking;
    for (const Pose pose : poses) {
        ranking.emplace(
            std::tuple{caps.isAgainst(*pose.prepared), raceTime(race, *pose.prepared), tieBreak(race, pose)},
            pose);
    }
    for (const auto& [rank, pose] : ranking) {
        if (const auto corner = findCorner(draft, pose.size(), keepClear, rng)) {
            setVault(draft, pose, *corner, rng);
            caps.add(*pose.prepared);
            return true;
        }
    }
    return false;
}

} // namespace

bool canBeVault(const Joints& joints)
{
    return !joints.areBackToBack && std::ranges::any_of(joints.usable, meetsTunnel)
           && std::ranges::none_of(
               joints.usable, [](const Joint& joint) { return joint.use.required && !joint.name.empty(); });
}

Pass vaultsPass()
{
    const auto table = ParameterTable<Brief>{ParameterGroup::Pieces}.number(
        vaultsParameter, &Brief::vaults, 0, 50, "How many painted rooms tagged 'vault' to embed");
    return {.parameters = table.parameters(),
            .addToBrief = [](Brief& brief, const FieldValues& values) { brief.vaults = vaultsIn(values); }};
}

int vaultsIn(const FieldValues& values)
{
    return parseInt(textIn(values, vaultsParameter)).value_or(0);
}

void embedVaults(Draft& draft, Rect keepClear)
{
    const int wanted = draft.brief.vaults;
    if (wanted == 0) {
        return;
    }
    Shelf shelf = shelfOf(draft, PieceKind::Room, {.tags = std::string{vaultTag}});
    std::erase_if(shelf, [](const PreparedPiece* prepared) { return !canBeVault(prepared->joints); });
    if (shelf.empty()) {
        throw Failure{"too-few-pieces", "no room tagged 'vault' has a way in that has no name"};
    }
    const std::vector<Pose> poses = posesOf(shelf);
    Rng rng = draft.dice(Stage::Layout).fork("vaults");
    CapTally caps{draft.brief};
    for (int placed = 0; placed < wanted; ++placed) {
        if (!embedOne(draft, poses, draft.dice(Stage::Pieces).fork(placed), keepClear, rng, caps)) {
            throw Failure{"no-space",
                          fmt::format("found space for {} of {}; enlarge the map or ask for fewer", placed,
                                      counted(wanted, "vault"))};
        }
    }
}

} // namespace mattock
