#pragma once

#include "generators/lab/search/search.h"
#include "generators/lab/summary.h"
#include "model/workers.h"

namespace mattock {

/// Something that a preset expects of every level, and the levels that let it down.
struct Expectation {
    std::string text;
    /// Absent where the text cannot be read; `mistake` then says why.
    std::optional<Search> search;
    std::string mistake;
    Sightings broken;

    Expectation(std::string expected, const Project& project);

    bool needsBot() const { return search && !search->botWord().empty(); }
    /// A level that failed is reported as that, and is not held against it.
    void test(const SweepRow& row);
};

std::vector<Expectation> expectationsOf(const Preset& preset, const Project& project);

/// A problem for each expectation of the project that cannot be read.
Problems findUnreadableExpectations(const Project& project);

/// Sweeps a preset, and reports each cause of failure and each broken expectation with seeds that show it.
/// The explorer plays the levels if an expectation needs a bot.
Problems checkSeeds(const Project& project, const Preset& preset, SeedRange seeds, int depth,
                    const Workers& workers = {});

} // namespace mattock
