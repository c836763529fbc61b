#pragma once

#include "model/exchange/reading/map_source.h"

#include <string>
#include <vector>

namespace mattock {

/// One `NAME:` of a Crawl `.des` file, with all that follows it.
struct CrawlVault {
    struct Draw {
        bool isShuffle = false;
        std::string rules;
    };

    std::string name;
    int line = 0;
    std::vector<std::string> tags;
    /// The `default-depth` in force, and its own `DEPTH` and `WEIGHT` lines joined by commas.
    std::string defaultDepths;
    std::string depths;
    std::string weights;
    /// SUBST and SHUFFLE, in the file's order.
    std::vector<Draw> draws;
    /// Empty where it has no map.
    std::vector<std::string> rows;
    int firstRowLine = 0;
    /// What Mattock has no use for, each once: "Lua", "MONS".
    std::vector<std::string> skipped;

    void skip(const std::string& what);
};

/// Throws a `Failure` for a map without an end.
std::vector<CrawlVault> parseCrawlScript(const MapSource& source);

} // namespace mattock
