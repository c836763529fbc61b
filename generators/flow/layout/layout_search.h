#pragma once

#include "generators/flow/layout/building_order.h"
#include "generators/flow/layout/layout_task.h"

namespace mattock {

/// How one search goes about it.
struct SearchManner {
    /// Whether doors keep the order of the planar drawing. Links that are bound to directions may need
    /// another.
    bool keepsOrder = true;
    /// How many cells every room keeps from all others, to leave space for hallways.
    int gap = 0;
    /// Whether every step makes sure that it shuts in no link to come.
    bool looksFar = false;
    /// How soon a step that keeps failing takes to long hallways.
    int haste = 1;
    /// It gives up after so much, in units of about one cell looked at.
    std::int64_t work = 0;
};

struct SearchResult {
    std::optional<FlowLayout> layout;
    /// Failing that, the step that failed most often.
    int hardestStep = 0;
    std::int64_t work = 0;
};

/// Lays the rooms one by one, and takes some back when it is stuck.
SearchResult searchLayout(const LayoutTask& task, const BuildingOrder& order, const SearchManner& manner,
                          Rng dice);

} // namespace mattock
