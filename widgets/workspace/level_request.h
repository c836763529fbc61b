#pragma once

#include "model/project/preset.h"

namespace mattock {

/// Everything that picks a level but is not saved in the preset.
struct LevelRequest {
    std::string preset;
    Seed seed{std::uint64_t{1}};
    int depth = 1;
    /// Rerolled stages, frozen rooms and a featured piece. They belong to this seed, and go when it does.
    FieldValues overrides;

    bool operator==(const LevelRequest&) const = default;
};

} // namespace mattock
