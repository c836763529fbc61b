#pragma once

#include "generators/catalogue/catalogue.h"

namespace mattock {

/// How a pinned seed stands today.
struct PinState {
    /// Null where it can no longer be made; `failure` then says why.
    std::shared_ptr<const Level> level;
    std::optional<Problem> failure;
    std::vector<Point> changedCells;
    /// The pieces that lie under those cells, the most affected first.
    std::vector<std::string> changedPieces;

    bool changed() const { return failure || !changedCells.empty(); }
    /// "12 cells differ, in gatehouse and crypt".
    std::string describeChange() const;
};

PinState inspectPin(const PreparedProject& prepared, const Preset& preset, const Pin& pin,
                    const Watcher& watcher = {});

/// A problem for each pin whose level is no longer the accepted one. It costs nothing without pins.
Problems findChangedPins(const Project& project);

} // namespace mattock
