#pragma once

#include "generators/passes/kind_spots.h"
#include "generators/passes/kind_tally.h"

namespace mattock {

/// One thing that may be scattered, and the rules for it.
struct ScatterLine {
    /// Its own `kind` is not read.
    const ScatterEntry* entry = nullptr;
    EntityKind kind;
    /// With one, its spacing holds only among those of that type.
    std::string type;
    Scattered sort = Scattered::Kinds;
    /// None lands within so many cells of the start, whatever lies between.
    int clearOfStart = 0;
    /// The only way that it may look, if there is one.
    std::optional<Side> facing;
    /// The cells that others of its kind are too near to; empty while there are none.
    Mask crowded;
};

/// Puts entities on the spots that suit them. Whatever is scattered later makes way for them.
class KindScatter {
public:
    KindScatter(Draft& draft, std::vector<ScatterLine> lines);

    /// Each patch draws for itself, as for monsters, and then takes the nearest spots that suit, so that a
    /// rare sort of place gathers the draws of the patches round it. The draws take turns in an order that
    /// chance gives them, which spreads a limited kind over the whole level.
    void byChance(int chance, Stage stage, std::string_view purpose);
    /// So many of the first line, or as many as its kind's limit allows, on any spots that suit. Returns how
    /// many found none.
    int byCount(int count, Rng rng);

private:
    /// A patch whose chance has come up, and the cell that its search starts from.
    struct Draw {
        std::uint64_t turn = 0;
        Point origin;
        std::optional<RoomIndex> owner;
        Rng rng;
    };

    void play(Draw& draw);
    bool suits(const ScatterLine& line, Point cell) const;
    std::optional<KindSpot> spotAt(Point cell, const ScatterLine& line, const Draw& draw) const;
    bool put(const ScatterLine& line, const KindSpot& spot);
    void keepOthersFrom(const Entity& entity, int ownSpacing);

    Draft& m_draft;
    std::vector<ScatterLine> m_lines;
    KindSpots m_spots;
    KindTally m_tally;
    /// From the start, before anything is scattered.
    Grid<int> m_steps;
};

} // namespace mattock
