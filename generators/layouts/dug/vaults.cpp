#include "generators/layouts/dug/vaults.h"

#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/vault_plan.h"
#include "generators/passes/end_rooms.h"

// Vaults are set before there is any way from start to exit. So those that pacing gives a place go along a
// diagonal of the map, which that way is likely to follow. The first and the last are given the start and the
// exit; where the others have come to lie is measured once the walls are final.

namespace mattock {

namespace {

/// Rock to leave round a vault, so that a tunnel can always reach its door.
constexpr int vaultMargin = 2;

bool isAtAnEnd(const PacingRule& rule)
{
    return rule.zone == PacingRule::Zone::First || rule.zone == PacingRule::Zone::Last;
}

/// Turns the diagonal that runs from the top left into the one that the level is to follow.
Orientation courseOfLevel(const Draft& draft)
{
    // Left to itself, the start goes as far as it can from the top left.
    constexpr int towardsTopLeft = 3;
    const bool choosesAnEnd = std::ranges::any_of(draft.brief.pacing, isAtAnEnd);
    return {choosesAnEnd ? draft.dice(Stage::Layout).fork("course").below(4) : towardsTopLeft};
}

class VaultSetter {
public:
    VaultSetter(Draft& draft, Rect keepClear)
        : m_draft{draft},
          m_keepClear{keepClear},
          m_plan{draft},
          m_course{courseOfLevel(draft)},
          m_rng{draft.dice(Stage::Layout).fork("vaults")},
          m_caps{draft.brief}
    {
    }

    void setAll()
    {
        for (int vault = 0; vault < m_plan.count(); ++vault) {
            const Shelf offer = m_plan.offerFor(vault);
            if (offer.empty()) {
                throw Misplaced{"pacing-unmet",
                                fmt::format("the pacing and the tags leave a room for only {} of {}; ask for "
                                            "fewer, or paint more rooms tagged 'vault'",
                                            vault, counted(m_plan.count(), "vault"))};
            }
            if (!setOneOf(offer, vault)) {
                throw Misplaced{"no-space",
                                fmt::format("found space for {} of {}; enlarge the map or ask for fewer",
                                            vault, counted(m_plan.count(), "vault"))};
            }
        }
    }

private:
    bool setOneOf(const Shelf& offer, int vault)
    {
        const Spot& spot = m_plan.spot(vault);
        const auto isSet = [&](Pose pose) {
            const std::optional<Point> corner = findCorner(pose, spot);
            if (corner) {
                set(pose, *corner, spot);
                m_caps.add(*pose.prepared);
                m_plan.choose(vault, *pose.prepared->piece);
            }
            return corner.has_value();
        };
        return std::ranges::any_of(rankedPoses(offer, m_draft.dice(Stage::Pieces).fork(vault), m_caps),
                                   isSet);
    }

    std::optional<Point> findCorner(Pose pose, const Spot& spot)
    {
        const Piece& piece = *pose.prepared->piece;
        const Rect corners = cornersWithin(m_draft.bounds().grown(-vaultMargin), pose.size());
        const bool hasPlace = std::ranges::any_of(m_draft.brief.pacing, [&piece](const PacingRule& rule) {
            return rule.zone != PacingRule::Zone::Anywhere && piece.hasTag(rule.tag);
        });
        for (int tries = 0; tries < 100 && !corners.empty(); ++tries) {
            const Point corner =
                m_rng.cellIn(hasPlace ? cornersNear(spot.progress.value_or(0), corners, tries) : corners);
            if (isClear(Rect::at(corner, pose.size()), piece)) {
                return corner;
            }
        }
        return std::nullopt;
    }

    /// Those round the point that lies `progress` percent along the course; more of them with each try.
    Rect cornersNear(int progress, Rect corners, int tries) const
    {
        const Point along{(corners.width - 1) * progress / 100, (corners.height - 1) * progress / 100};
        const int reach = (corners.width + corners.height) * (20 + tries) / 400;
        return Rect::at(corners.corner() + m_course.apply(along, corners.size()))
            .grown(reach)
            .intersected(corners);
    }

    bool isClear(Rect area, const Piece& piece) const
    {
        const Rect clearance = area.grown(vaultMargin);
        const Rect aloof = area.grown(std::min(m_draft.bounds().width, m_draft.bounds().height) / 4);
        const auto isInTheWay = [&](const Room& room) {
            const auto keepsApart = [&](const PacingRule& rule) {
                return rule.apart && piece.hasTag(rule.tag) && contains(room.tags, rule.tag);
            };
            return clearance.intersects(room.bounds)
                   || (aloof.intersects(room.bounds)
                       && std::ranges::any_of(m_draft.brief.pacing, keepsApart));
        };
        const auto isFixed = [this](Point cell) -> bool { return m_draft.surroundings->fixed[cell]; };
        return !clearance.intersects(m_keepClear) && std::ranges::none_of(m_draft.level.rooms, isInTheWay)
               && (m_draft.surroundings == nullptr || std::ranges::none_of(clearance, isFixed));
    }

    void set(Pose pose, Point corner, const Spot& spot)
    {
        const RoomIndex room = m_draft.place(pose, corner, RoomRole::Room);
        const Rect area = m_draft.level.rooms[room].bounds;
        // Void that the vault encloses is reserved too: floor dug there could never be joined up.
        const Mask covered = groundCoveredBy(pose);
        for (const Point cell : area) {
            m_draft.reserved[cell] = covered[cell - corner];
        }
        openEntrances(m_draft, room, pose, Entrances::One, m_rng);
        if (const std::optional<Point> inside = m_draft.level.rooms[room].inside;
            inside && (spot.first || spot.last)) {
            claimRoomFor(spot.first ? kinds::start : kinds::exit, *inside, m_draft);
        }
        m_draft.step(area.grown(1), "Embed the vault {}", pose.prepared->piece->name);
    }

    Draft& m_draft;
    Rect m_keepClear;
    VaultPlan m_plan;
    Orientation m_course;
    Rng m_rng;
    CapTally m_caps;
};

} // namespace

Pass vaultsPass()
{
    const auto table = ParameterTable<Brief>{ParameterGroup::Pieces}.number(
        std::string{vaultsParameter}, &Brief::vaults, 0, mostVaults,
        "How many painted rooms tagged 'vault' to embed");
    return {.parameters = table.parameters(),
            .addToBrief = [](Brief& brief, const FieldValues& values) { brief.vaults = vaultsIn(values); }};
}

int vaultsIn(const FieldValues& values)
{
    return parseInt(textIn(values, vaultsParameter)).value_or(0);
}

bool asksForVaults(const Brief& brief)
{
    return brief.vaults > 0 || !brief.pieces.feature.empty()
           || std::ranges::any_of(brief.pacing, [](const PacingRule& rule) { return rule.least > 0; });
}

void embedVaults(Draft& draft, Rect keepClear)
{
    VaultSetter{draft, keepClear}.setAll();
}

} // namespace mattock
