#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/occupancy.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"

namespace mattock {

namespace {

struct AccretionSettings {
    int width = 64;
    int height = 48;
    int minRoom = 3;
    int maxRoom = 9;
    int doorChance = 50;
    int maxFailures = 10'000;
};

/// A cell of a room's wall, and the way out through it.
struct WallSpot {
    Point at;
    Side side;
};

/// The floor of a room behind `spot`, slid `shift` cells along the wall.
Rect roomBehind(WallSpot spot, Size size, int shift)
{
    const Point at = spot.at;
    switch (spot.side) {
    case Side::Up: return Rect::at({at.x - shift, at.y - size.height}, size);
    case Side::Right: return Rect::at({at.x + 1, at.y - shift}, size);
    case Side::Down: return Rect::at({at.x - shift, at.y + 1}, size);
    case Side::Left: break;
    }
    return Rect::at({at.x - size.width, at.y - shift}, size);
}

class Accretion {
public:
    Accretion(Draft& draft, const AccretionSettings& settings)
        : m_draft{draft},
          m_settings{settings},
          m_rng{draft.dice(Stage::Layout)},
          m_taken{draft.bounds().size()}
    {
    }

    /// Grows rooms outward from the middle until `maxFailures` tries in a row find no space.
    void grow()
    {
        const Rect first = centredRoom();
        embedVaults(m_draft, first);
        const bool hasVaults = !m_draft.level.rooms.empty();
        for (const Room& vault : m_draft.level.rooms) {
            // Its door opens onto a cell of floor just outside.
            m_taken.take(vault.bounds);
            for (const Point cell : vault.bounds.grown(1)) {
                if (m_draft.isOpen(cell)) {
                    m_taken.take(Rect::at(cell));
                }
            }
        }
        addRoom(first);
        m_draft.step(m_draft.bounds(), "Start with a room in the middle");
        // Failures count only from the second room on, because the exit needs one.
        const std::size_t alone = m_draft.level.rooms.size();
        for (int failures = 0; failures < m_settings.maxFailures && !m_spots.empty();) {
            const bool added = tryRoom(m_rng.below(countOf(m_spots)));
            failures = added || m_draft.level.rooms.size() == alone ? 0 : failures + 1;
        }
        if (hasVaults) {
            joinRegions(m_draft);
        }
    }

private:
    Size randomSize()
    {
        return {m_rng.between(m_settings.minRoom, m_settings.maxRoom),
                m_rng.between(m_settings.minRoom, m_settings.maxRoom)};
    }

    Rect centredRoom()
    {
        // It leaves space for a second room, without which the exit would have nowhere to go.
        const Rect map = m_draft.bounds();
        const auto clipped = [&](int side, int across) {
            return std::min(across - 2, std::max(m_settings.minRoom,
                                                 std::min(side, across - (2 * m_settings.minRoom) - 4)));
        };
        const Size wanted = randomSize();
        const Size size{clipped(wanted.width, map.width), clipped(wanted.height, map.height)};
        return Rect::at({(map.width - size.width) / 2, (map.height - size.height) / 2}, size);
    }

    void addRoom(Rect floor)
    {
        digRoom(m_draft, floor);
        m_taken.take(floor);
        const auto offer = [&](Point at, Side side) {
            if (hasRockBehind({at, side})) {
                m_spots.push_back({at, side});
            }
        };
        for (int x = floor.x; x < floor.right(); ++x) {
            offer({x, floor.y - 1}, Side::Up);
            offer({x, floor.bottom()}, Side::Down);
        }
        for (int y = floor.y; y < floor.bottom(); ++y) {
            offer({floor.x - 1, y}, Side::Left);
            offer({floor.right(), y}, Side::Right);
        }
    }

    /// Every room behind the spot covers this strip, which starts with the spot and the cells beside it.
    bool hasRockBehind(WallSpot spot) const
    {
        const int depth = m_settings.minRoom + 2;
        const Point out = stepTo(spot.side);
        const Point corner = out.x + out.y > 0 ? spot.at : spot.at + out * (depth - 1);
        return m_taken.isFree(out.x == 0 ? Rect{corner.x - 1, corner.y, 3, depth}
                                         : Rect{corner.x, corner.y - 1, depth, 3});
    }

    bool fitsSmallestRoom(WallSpot spot) const
    {
        for (int shift = 0; shift < m_settings.minRoom; ++shift) {
            if (m_taken.isFree(roomBehind(spot, {m_settings.minRoom, m_settings.minRoom}, shift).grown(1))) {
                return true;
            }
        }
        return false;
    }

    bool tryRoom(int spotIndex)
    {
        const WallSpot spot = m_spots[spotIndex];
        // A spot that can never open is dropped. The thorough look is slow, so it is taken only now and then.
        if (!hasRockBehind(spot) || (++m_tries % 8 == 0 && !fitsSmallestRoom(spot))) {
            m_spots[spotIndex] = m_spots.back();
            m_spots.pop_back();
            return false;
        }
        const Size size = randomSize();
        const Rect floor =
            roomBehind(spot, size, m_rng.below(stepTo(spot.side).x == 0 ? size.width : size.height));
        if (!m_taken.isFree(floor.grown(1))) {
            return false;
        }
        m_taken.take(Rect::at(spot.at));
        addRoom(floor);
        m_draft.tile(spot.at) = m_rng.percent(m_settings.doorChance) ? TileId::Door : TileId::Floor;
        m_draft.ways.push_back(spot.at);
        m_draft.step(floor.grown(1), "Add a room behind a wall");
        return true;
    }

    Draft& m_draft;
    const AccretionSettings& m_settings;
    Rng m_rng;
    /// All that is not plain rock.
    Occupancy m_taken;
    std::vector<WallSpot> m_spots;
    unsigned m_tries = 0;
};

void layAccretion(Draft& draft, const AccretionSettings& settings)
{
    requireOrder("min_room", settings.minRoom, "max_room", settings.maxRoom);
    draft.begin({settings.width, settings.height}, TileId::Wall);
    Accretion{draft, settings}.grow();
}

} // namespace

Pass accretionPass()
{
    return makePass(
        {.id = "accretion", .summary = "Rooms grow outward from the middle, wall against wall"},
        sizedTable<AccretionSettings>()
            .number("min_room", &AccretionSettings::minRoom, 2, 30, "The shortest side of a room's floor")
            .number("max_room", &AccretionSettings::maxRoom, 2, 40, "The longest side of a room's floor")
            .percent("door_chance", &AccretionSettings::doorChance,
                     "How often an opening is a door and not a gap")
            .number("max_failures", &AccretionSettings::maxFailures, 1, 100'000,
                    "Stops after this many tries in a row find no space"),
        layAccretion);
}

} // namespace mattock
