#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Turns rock to floor. The border and vaults are left alone.
void dig(Draft& draft, Point cell);

/// Whether a room with this floor, and a wall round it, lies wholly in untouched rock.
bool fitsInRock(const Draft& draft, Rect floor);

/// Digs a rectangular floor and lists it as a room, walls included.
void digRoom(Draft& draft, Rect floor);

/// Digs from one cell to another with a single bend, and returns the area touched.
Rect digElbow(Draft& draft, Point from, Point to, Rng& rng);

/// Puts doors, each by `chance` in percent, where passages pierce the walls of dug rooms.
void hangDoors(Draft& draft, int chance, Rng& rng);

/// Digs the shortest tunnels that make all floor one region.
void joinRegions(Draft& draft);

/// How many plots to find and how large, for `scatterPlots`.
struct PlotRequest {
    int least = 2;
    int wanted = 2;
    int minSide = 3;
    int maxSide = 3;
};

/// Random rectangles of rock, none touching another, in an order that keeps each near the one before.
/// They shrink towards `minSide` if that is what it takes to fit `least`; a `Failure` if even that fails.
std::vector<Rect> scatterPlots(const Draft& draft, PlotRequest request, std::string_view noun, Rng& rng);

} // namespace mattock
