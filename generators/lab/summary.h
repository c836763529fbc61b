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

struct BotTally {
    std::uint64_t runs = 0;
    std::uint64_t wins = 0;
    std::uint64_t deaths = 0;
    std::uint64_t unbeaten = 0;
    std::uint64_t turns = 0;
    std::uint64_t damage = 0;
    NameCounts killers;
    NameCounts places;

    void add(const Playout& playout);
    /// The runs that ended in neither a win nor a death.
    std::uint64_t stopped() const { return runs - wins - deaths; }
    Rate winRate() const { return rateOf(wins, runs); }
    double perRun(std::uint64_t total) const
    {
        return runs == 0 ? 0 : static_cast<double>(total) / static_cast<double>(runs);
    }
};

/// One step of a campaign's difficulty curve.
struct DepthTally {
    std::set<std::string> presets;
    BotTally bot;
};

/// What many rows come to. It does not grow with their number.
class Summary {
public:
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
};

} // namespace mattock
