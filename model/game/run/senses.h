#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// Brings `seen` and `knowledge` up to date, and notes in the bestiary who has been met.
void lookAround(Run& run, Events& events);
void noteFoesInSight(Run& run, Events& events);
/// Adds a fact about a monster to the bestiary, if the player is watching and it is news.
void observe(Run& run, const Creature& monster, Fact fact, Events& events);

void makeNoise(Run& run, Point at, int loudness);
/// For the player's step, as loud as their equipment makes it.
int stepLoudness(const Run& run);
void leaveScent(Run& run);
/// The step from a scented cell to the freshest one beside it, if that is fresher.
std::optional<Point> stepAlongScent(const Run& run, const Creature& monster);

/// Whether the player stands in light enough to be seen from afar. What bare eyes see by does not count.
bool playerIsLit(const Run& run);
/// How far a monster sees the player just now.
int sightRangeOf(const Creature& monster, bool playerLit);
/// The colour of the light on a creature.
Hue hueOn(const Run& run, const Creature& creature);
/// That this light weakens or strengthens it, if it does.
std::optional<Fact> swayOn(const Run& run, const Creature& creature);

} // namespace mattock
