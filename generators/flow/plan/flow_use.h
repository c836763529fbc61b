#pragma once

#include "model/project/project.h"

#include <set>

namespace mattock {

/// What a project's presets and campaigns do with a flow.
struct FlowUse {
    /// What its rooms are chosen by.
    struct Setting {
        int depth = 1;
        std::string tags;

        auto operator<=>(const Setting&) const = default;
    };

    /// Other flows hold it, and no level is made of it alone.
    bool isOnlyInner = false;
    /// Never empty. Depths that offer the same rooms count as one.
    std::set<Setting> settings;

    bool operator==(const FlowUse&) const = default;
};

/// The flow that a preset lays out; null if it is of another generator, or its flow is gone.
const Flow* flowOf(const Preset& preset, const Project& project);

FlowUse useOfFlow(const std::string& name, const Project& project);

} // namespace mattock
