#pragma once

#include "model/play/spread.h"

namespace mattock {

/// Brings `seen` and `knowledge` up to date, and notes in the bestiary who has been met.
void lookAround(Run& run, Events& events);
void noteFoesInSight(Run& run, Events& events);
/// Adds a fact about a monster to the bestiary, if the player is watching and it is news.
void observe(Run& run, const Creature& monster, Fact fact, Events& events);

void makeNoise(Run& run, Point at, int loudness);
/// For the player's step, as loud as their equipment makes it.
int stepLoudness(const Run& run);
/// How many turns a scent left now would last.
int scentLifetime(const Run& run);
void leaveScent(Run& run);
/// The step from a scented cell to the freshest one beside it, if that is fresher.
std::optional<Point> stepAlongScent(const Run& run, const Creature& monster);

/// Whether the player stands in light enough to be seen from afar. What bare eyes see by does not count.
bool playerIsLit(const Run& run);
/// How far a monster sees the player just now.
int sightRangeOf(const Creature& monster, bool playerLit);
/// The colour of the light on a creature.
Hue hueOn(const Run& run, const Creature& creature);

struct Sign {
    Sense sense = Sense::None;
    /// Where it seems to come from.
    Point at;
};

/// What monsters can make out of the player in one turn. The costly parts are worked out once, if needed.
class Perception {
public:
    explicit Perception(const Run& run) : m_run{&run} {}

    /// The clearest sign that `monster` has: sight, then touch, then smell, then hearing.
    Sign signFor(const Creature& monster);

private:
    bool isSeenBy(const Creature& monster);
    std::optional<Point> noiseHeardBy(const Creature& monster);

    const Run* m_run;
    /// Where the player stood when the next two were worked out.
    std::optional<Point> m_viewpoint;
    Mask m_inView;
    bool m_lit = false;
    std::map<std::size_t, Spread> m_sounds;
};

} // namespace mattock
