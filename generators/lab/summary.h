#pragma once

#include "generators/lab/distribution.h"
#include "generators/lab/search/columns.h"
#include "model/project/project.h"

#include <set>
#include <tuple>

namespace mattock {

/// How many levels show something, and the first few seeds that do.
struct Sightings {
    std::uint64_t count = 0;
    std::vector<std::uint64_t> seeds;

    /// The pieces that every one of those levels holds, by their places in the project.
    std::vector<int> commonPieces;

    void add(const SweepRow& row);
    /// "seed 7", "seeds 7, 19 and 23", "seeds 7, 19, 23, 40, 52 and more".
    std::string describeSeeds() const;
};

struct FailureGroup {
    /// As the first of the seeds met it.
    Problem cause;
    Sightings sightings;
};

struct PieceTally {
    std::uint64_t levels = 0;
    std::uint64_t placements = 0;
};

using NameCounts = std::map<std::string, std::uint64_t>;
/// The most frequent first.
std::vector<std::pair<std::string, std::uint64_t>> ranked(const NameCounts& counts);

/// 0 where there is nothing to take the mean of.
inline double meanOf(std::uint64_t total, std::uint64_t count)
{
    return count == 0 ? 0 : static_cast<double>(total) / static_cast<double>(count);
}

struct BotTally {
    std::uint64_t runs = 0;
    std::uint64_t wins = 0;
    std::uint64_t deaths = 0;
    // Sums over the runs.
    std::uint64_t turns = 0;
    std::uint64_t damage = 0;
    std::uint64_t lowestHealth = 0;
    std::uint64_t fullHealth = 0;
    std::uint64_t heroLevel = 0;
    std::uint64_t gold = 0;
    NameCounts killers;
    NameCounts places;

    void add(const Playout& playout);
    void add(const BotTally& other);
    /// The runs that ended in neither a win nor a death.
    std::uint64_t stopped() const { return runs - wins - deaths; }
    Rate winRate() const { return rateOf(wins, runs); }
    /// The damage of a run against the hero's full health. Healing lets it pass 1.
    double damageShare() const { return perRun(damage) / std::max(1., perRun(fullHealth)); }
    double perRun(std::uint64_t total) const { return meanOf(total, runs); }
};

/// One step of a campaign's difficulty curve.
struct DepthTally {
    std::set<std::string> presets;
    BotTally bot;
};

/// How far the heroes of a campaign came.
struct CareerTally {
    std::uint64_t heroes = 0;
    std::uint64_t finished = 0;
    /// How many were first beaten at each depth.
    std::map<int, std::uint64_t> beaten;

    void add(const Career& career);
    Rate finishRate() const { return rateOf(finished, heroes); }
};

/// What many rows come to. It does not grow with their number.
class Summary {
public:
    /// The rows of one seed must come together.
    void add(const SweepRow& row);

    std::uint64_t levels() const { return m_levels; }
    std::uint64_t failed() const { return m_failed; }
    const Distribution& operator[](const Column& column) const;
    /// Grouped by rule, piece and sentence, the most frequent first.
    std::vector<FailureGroup> failures() const;
    /// By its place among the project's pieces.
    PieceTally usageOf(std::size_t piece) const
    {
        return piece < m_pieces.size() ? m_pieces[piece] : PieceTally{};
    }
    /// A piece that all the sighted levels hold, and that is too rare for this to be chance; null if none is.
    PiecePtr suspectOf(const Sightings& sightings, const Project& project) const;
    const BotTally& bot() const { return m_bot; }
    /// Only the depths that a bot played.
    const std::map<int, DepthTally>& depths() const { return m_depths; }
    /// Of the heroes that have a row.
    const CareerTally& careers() const { return m_careers; }
    /// The greatest depth of any row.
    int deepest() const { return m_deepest; }

private:
    void addKinds(const SweepRow& row);

    std::uint64_t m_levels = 0;
    std::uint64_t m_failed = 0;
    std::vector<Distribution> m_columns{allColumns().size()};
    /// Of the designer's kinds that have turned up, by key, and of any that has not.
    std::map<std::uint64_t, Distribution> m_kinds;
    Distribution m_absentKind;
    std::map<std::tuple<std::string, std::string, std::string>, FailureGroup> m_failures;
    std::vector<PieceTally> m_pieces;
    BotTally m_bot;
    std::map<int, DepthTally> m_depths;
    CareerTally m_careers;
    std::optional<std::uint64_t> m_lastSeed;
    int m_deepest = 0;
};

} // namespace mattock
