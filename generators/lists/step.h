#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// A pass of a list that is on, as it will run. What it points to must outlive it.
struct Step {
    const Pass* pass = nullptr;
    const ListedPass* entry = nullptr;
    /// Complete, and checked.
    const FieldValues* values = nullptr;
    /// In the list that the designer sees; nothing for a pass of a named generator, or one that is upkeep.
    std::optional<int> place;

    bool is(std::string_view id) const { return pass->id == id; }
    bool movesWalls() const { return pass->role <= PassRole::Shape; }
};

using Steps = std::vector<Step>;

/// "pass 3 (keep)".
inline std::string describePass(const ListedPass& entry, int place)
{
    return fmt::format("pass {} ({})", place + 1, entry.label());
}

inline std::string describePass(const Step& step)
{
    return describePass(*step.entry, step.place.value_or(0));
}

/// `problem`, as one of that pass.
inline Problem inPass(Problem problem, const ListedPass& entry, int place)
{
    problem.message = fmt::format("{}: {}", describePass(entry, place), problem.message);
    problem.inList.place = place;
    return problem;
}

} // namespace mattock
