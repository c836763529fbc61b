#pragma once

#include "model/map/definitions.h"

namespace mattock {

/// Where and how often a Crawl vault appears in the main dungeon, as nearly as a piece can say it.
struct CrawlRarity {
    DepthRange depths;
    int weight = 10;
    /// What a piece, with its one range and one weight, cannot hold.
    std::vector<std::string> lost;
};

/// From all of a vault's `DEPTH` lines and all of its `WEIGHT` lines, each joined by commas.
CrawlRarity crawlRarityOf(const std::string& depths, const std::string& weights);

} // namespace mattock
