#pragma once

#include "model/game/journey/heat.h"
#include "model/project/project.h"

namespace mattock {

struct PieceHeat {
    /// In the piece's own cells, as it was painted.
    HeatTally tally;
    /// How often it lay in a level that was played, entered or not.
    std::int64_t placements = 0;
    /// The placements that are left out, since the project has lost the piece or has it in another size.
    std::int64_t outdated = 0;
    /// The cells that are ground in the piece and were not in a level that was played, or the reverse.
    std::set<Point> repainted;

    bool operator==(const PieceHeat&) const = default;
};

/// The heat of many levels, folded back onto the pieces that their cells came from. Like a `HeatTally`, it
/// depends on no order, and does not grow with the number of levels.
class PieceHeats {
public:
    /// `run` is the tally of one run of `level`. A level that was read from a file may be older than the
    /// project's pieces, so it is held against them.
    void add(const Level& level, const HeatTally& run, const Project& project);

    bool operator==(const PieceHeats&) const = default;
    /// By name.
    const std::map<std::string, PieceHeat>& pieces() const { return m_pieces; }
    /// Those that were entered, with the most for each visit first.
    std::vector<std::string> ranked(HeatMeasure measure) const;
    /// Those that have outdated placements.
    std::vector<std::string> outdated() const;

private:
    std::map<std::string, PieceHeat> m_pieces;
};

} // namespace mattock
