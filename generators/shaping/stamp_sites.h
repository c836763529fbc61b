#pragma once

#include "generators/layouts/dug/occupancy.h"
#include "generators/shaping/ground.h"

namespace mattock {

enum class StampPlace { Anywhere, Middle, Rock, Open };
inline constexpr EnumNames<StampPlace, 4> stampPlaceNames{{"anywhere", "middle", "rock", "open"}};

/// Finds places for blocks on ground that can change. Each has a ring of such ground round it, so there is
/// always a way past it and to its doors.
class StampSites {
public:
    StampSites(const Draft& draft, const Ground& ground, StampPlace place);

    /// The top left of a place for a block, or nothing if there is none. One that `needsFloor` touches some.
    std::optional<Point> find(Size size, bool needsFloor, Rng rng);
    void take(Rect cells) { m_taken.take(cells); }

private:
    struct Search {
        Size size;
        bool needsFloor = false;

        bool operator==(const Search&) const = default;
    };

    std::optional<Point> bestAmong(Rect corners, Search wanted, Point aim, const Rng& dice) const;
    std::optional<int> demeritOf(Rect ringed, bool needsFloor) const;

    const Draft& m_draft;
    StampPlace m_place;
    Rect m_bounds;
    Occupancy m_taken;
    /// How much floor lay above and to the left of each cell before any block was placed.
    Grid<int> m_floorSums;
    /// Those that found nothing. Ground is only ever taken, so they never will.
    std::vector<Search> m_inVain;
};

} // namespace mattock
