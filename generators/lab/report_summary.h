#pragma once

#include "generators/lab/summary.h"
#include "generators/lab/testers.h"

namespace mattock {

/// What some visits come to. Each visit is one try.
struct VisitTally {
    std::uint64_t tries = 0;
    std::uint64_t exits = 0;
    std::uint64_t deaths = 0;
    std::uint64_t givenUp = 0;
    std::uint64_t notes = 0;
    // Sums over the tries.
    std::uint64_t turns = 0;
    std::uint64_t damage = 0;
    std::uint64_t heroLevel = 0;
    /// The sum over those that were timed.
    std::uint64_t seconds = 0;
    std::uint64_t timedTries = 0;
    NameCounts killers;

    void add(const ReportedVisit& reported);
    double perTry(std::uint64_t total) const { return meanOf(total, tries); }
    std::optional<double> secondsPerTry() const
    {
        return timedTries > 0 ? std::optional{meanOf(seconds, timedTries)} : std::nullopt;
    }
};

struct TesterNote {
    /// The tester's label.
    std::string tester;
    Note note;
};

struct PlaceSummary {
    Place place;
    std::string title;
    /// How many came here, and for how many of those who did not finish it was the last map.
    int testers = 0;
    int stopped = 0;
    VisitTally tally;
    std::vector<TesterNote> notes;
    std::vector<std::shared_ptr<const ReportedVisit>> visits;
};

struct TesterSummary {
    std::string name;
    std::string label;
    std::vector<std::string> files;
    /// They left the last dungeon by its exit, however often they died on the way.
    bool finished = false;
    Place lastPlace;
    int deepest = 0;
    VisitTally tally;
};

/// What people made of one pack at one difficulty.
struct ReportSummary {
    PlayedPack pack;
    /// The one that they chose.
    Difficulty difficulty = Difficulty::Normal;
    std::vector<TesterSummary> testers;
    /// Those that somebody came to: the village, the lands and then the dungeons.
    std::vector<PlaceSummary> places;
    VisitTally total;

    int finished() const;
    /// 0 if nobody entered a dungeon.
    int deepest() const;
    /// Null if nobody came there.
    const PlaceSummary* find(Place place) const;
    /// Of the dungeons from one depth to another.
    VisitTally between(int first, int last) const;
    /// How many came at least this deep.
    int testersDownTo(int depth) const;
};

/// One for each pack and difficulty, in the order in which they turn up.
std::vector<ReportSummary> summariesOf(const std::vector<Tester>& testers);

} // namespace mattock
