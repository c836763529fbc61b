#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Turns rock to floor, as part of a way between rooms. The border and vaults are left alone.
void dig(Draft& draft, Point cell);

/// Whether a room with this floor, and a wall round it, lies wholly in untouched rock.
bool fitsInRock(const Draft& draft, Rect floor);

/// The corners at which a block of `size` lies within `area`.
constexpr Rect cornersWithin(Rect area, Size size)
{
    return {area.x, area.y, area.width - size.width + 1, area.height - size.height + 1};
}

/// Digs a rectangular floor and lists it as a room, walls included.
void digRoom(Draft& draft, Rect floor);

/// Digs from one cell to another with a single bend, and returns the area touched.
Rect digElbow(Draft& draft, Point from, Point to, Rng& rng);

/// Puts doors, each by `chance` in percent, where passages pierce the walls of dug rooms.
void hangDoors(Draft& draft, int chance, Rng& rng);

/// Digs the shortest tunnels that make all floor one region, with no need to pass a vault's one-way passage.
void joinRegions(Draft& draft);

} // namespace mattock
