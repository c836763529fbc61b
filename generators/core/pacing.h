#pragma once

#include "generators/core/piece_choice.h"

namespace mattock {

/// A place that a piece will fill.
struct Spot {
    /// How far along the main path it lies, in percent; nothing if it lies off the path.
    std::optional<int> progress;
    bool first = false;
    bool last = false;
    /// The spots known to lie side by side with it.
    std::vector<int> neighbours;
};

/// `length` spots in a row, the main path, and then `others` that lie off it.
std::vector<Spot> spotsAlongPath(int length, int others);

/// How well a piece's shape suits a spot; best of all where it is frozen there.
enum class Fit { None, Loose, Exact, Frozen };

/// Holds piece choice to a preset's pacing rules. It first sets spots aside for everything that must appear,
/// so that choosing spot by spot can never come up short.
class Pacing {
public:
    using FitOf = std::function<Fit(int spot, const PreparedPiece&)>;
    /// The piece in each spot so far, or null.
    using Chosen = std::vector<const Piece*>;

    Pacing(const std::vector<PacingRule>& rules, std::vector<Spot> spots);

    /// Sets spots aside, afresh. Returns the reason if something has no spot.
    std::optional<Problem> plan(const Shelf& shelf, const std::string& feature, const FitOf& fitOf,
                                const Rng& rng);

    const Spot& spot(int index) const { return m_spots[index]; }
    bool isSetAside(int spot) const { return !m_demands[spot].tags.empty() || isFeatured(spot); }
    bool isFeatured(int spot) const { return !m_demands[spot].name.empty(); }
    /// Whether any rule speaks of one of the piece's tags.
    bool governs(const Piece& piece) const;
    /// Whether the piece could stand in the spot, whatever stands elsewhere.
    bool suits(int spot, const Piece& piece) const;
    /// Whether it can, given what has been chosen. `attachedTo` is a neighbour that was not known in advance.
    bool admits(int spot, const Piece& piece, const Chosen& chosen, std::optional<int> attachedTo = {}) const;

private:
    struct Demand {
        std::string name;
        std::vector<std::string> tags;
    };

    bool setAside(const Demand& demand, int count, const Shelf& shelf, const FitOf& fitOf, const Rng& rng);
    bool willHave(int spot, const std::string& tag, const Chosen& chosen) const;
    bool crowds(int spot, const std::string& tag) const;

    std::vector<PacingRule> m_rules;
    std::vector<Spot> m_spots;
    std::vector<Demand> m_demands;
};

} // namespace mattock
