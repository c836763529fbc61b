#pragma once

#include "model/formats/project_files.h"

#include <functional>

namespace mattock {

struct PackPlan {
    std::string name;
    /// In playing order.
    std::vector<LevelOrder> levels;
    /// Called from several threads at once.
    std::function<Level(const LevelOrder&)> makeLevel;
    /// Hears how many levels are done, and may throw `Cancelled`.
    std::function<void(int)> progress;
};

/// The bytes of a pack. Every level is checked first; a `Failure` names the level, its seed and the cause.
std::string writePack(const PackPlan& plan, const StoredProject& stored);

struct PackVerdict {
    int levels = 0;
    int files = 0;
    /// One for each entry that is changed, missing, unlisted or unsound.
    Problems problems;
};

/// Throws a `Failure` if the file is no pack at all.
PackVerdict verifyPack(std::string bytes, const std::string& file);

} // namespace mattock
