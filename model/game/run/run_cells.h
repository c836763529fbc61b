#pragma once

#include "model/game/run/run.h"

// The cells of a run, and moving over them.
namespace mattock {

/// Sets up the tiles, masks and knowledge from the run's level, with nobody on it.
void layCells(Run& run);
/// Changes a tile. A door comes out closed, and stays impassable under a lock, a gate or something solid.
void setTile(Run& run, Point cell, TileId tile);
/// Adds or removes an object, and bars or frees its cells if it is solid.
void putObject(Run& run, RunObject object);
RunObject liftObject(Run& run, const RunObject& object);
/// Reads the one-way passages and linked stairs from the objects, once some have been added or removed.
void notePassages(Run& run);
/// Where a player who steps onto `cell` ends up: at the far end of any linked stairs there, unless either end
/// is blocked.
Point landingOf(const Run& run, Point cell);
/// Lets sight through any tile that is walkable but opaque.
void openDoor(Run& run, Point cell);
bool isPit(const Run& run, Point cell);
bool isVacant(const Run& run, Rect cells);

/// Whether the whole of `creature` can take this step without meeting rock, another creature or the
/// wrong side of a one-way passage.
bool canMove(const Run& run, const Creature& creature, Point step);
/// The same, whoever may stand there.
bool hasFooting(const Run& run, const Creature& creature, Point step);

/// Takes a creature off the map, or puts it on a free place, with no events.
void lift(Run& run, const Creature& creature);
void put(Run& run, Creature& creature, Point at);
/// Puts a lifted creature on the nearest free place, preferring those that can be walked to from `wanted`
/// and do not hurt.
/// False if there is none within `range`.
bool placeNear(Run& run, Creature& creature, Point wanted, int range);
/// The same for one that is on the map, who stays put if there is none.
bool moveNear(Run& run, Creature& creature, Point wanted, int range);
/// Moves whoever stands on `cell` to the nearest other place. False, with nothing changed, if there is none.
bool clearCell(Run& run, Point cell, Events& events);
/// Takes a creature out of the run for good, without a death.
void dismiss(Run& run, Creature& creature);
/// Moves a creature to a free place, opening any door and pressing any plate there.
void moveCreature(Run& run, Creature& creature, Point to, Events& events);
/// Marks a lever or plate as used, and opens its gates for good.
void throwSwitch(Run& run, CreatureId who, const RunObject& opener, Events& events);
/// Leaves items on a cell, or on the nearest firm one.
void dropAt(Run& run, std::optional<CreatureId> who, const Stack& stack, Point cell, Events& events);

} // namespace mattock
