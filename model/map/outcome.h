#pragma once

#include "model/grid/rng.h"
#include "model/map/level.h"

namespace mattock {

/// Whether any cell or entity of the map is left to chance.
bool hasChance(const Map& map);

/// One outcome of a map, with nothing left to chance. An entity goes where its cell has come out as rock.
/// Each roll depends on its own cell or group alone, so painting elsewhere does not change it.
Map resolved(Map map, const TileSet& tiles, const Rng& dice);
/// The outcome that `seed` gives a hand-made level, with no reference to what is left out.
Level resolved(Level level, const Seed& seed);

/// The first seeds, counting from 0, whose outcomes all differ. It tries a few hundred.
std::vector<Seed> seedsOfOutcomes(const Map& map, int most);

/// The tiles that a chance can come out as, each once.
std::vector<TileId> possibleTiles(const Chance& chance);
/// "wall 30%, else floor".
std::string describe(const Chance& chance, const TileSet& tiles);

/// The map's tiles with every chance cell as open as it can be.
Grid<TileId> mostOpenTiles(const Map& map, const TileSet& tiles);

/// The outcomes that are hardest to get through: one for each way that the groups can roll, with all that
/// rolls alone at its worst. What connects in all of these always does. Where the groups have too many ways,
/// the last of them count as rolling alone.
std::vector<Map> worstOutcomes(const Map& map, const TileSet& tiles);

} // namespace mattock
