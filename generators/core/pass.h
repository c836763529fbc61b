#pragma once

#include "generators/core/brief.h"
#include "generators/core/parameters.h"

namespace mattock {

/// One step in making a level. It sees only its own parameters; all else it learns from the draft.
struct Pass {
    using Work = std::function<void(Draft&)>;

    /// A layout gives its generator these: an id, a summary, and the kind of piece that it lays out, if any.
    std::string id;
    std::string summary;
    std::optional<PieceKind> builtFrom;
    Parameters parameters;
    /// Reads its values, once for each level, and returns the work of each attempt. Empty if it has none.
    std::function<Work(const FieldValues&)> bind;
    /// Reads the values that other passes must know of. Where it stands in the list does not matter to them.
    void (*addToBrief)(Brief&, const FieldValues&) = nullptr;
    /// Takes back as much of a scaling from the `usual` values as the project's pieces cannot fill.
    void (*fitScaled)(LevelOrder&, const FieldValues& usual, const Project&) = nullptr;
};

/// `pass`, which calls `work` with the settings of `table`.
template <class Settings>
Pass makePass(Pass pass, const ParameterTable<Settings>& table, void (*work)(Draft&, const Settings&))
{
    pass.parameters = table.parameters();
    pass.bind = [table, work](const FieldValues& values) {
        return [work, settings = table.bind(values)](Draft& draft) { work(draft, settings); };
    };
    return pass;
}

template <class Settings>
Pass makePass(const ParameterTable<Settings>& table, void (*work)(Draft&, const Settings&))
{
    return makePass({}, table, work);
}

inline Pass makePass(void (*work)(Draft&))
{
    return {.bind = [work](const FieldValues& /*values*/) { return work; }};
}

} // namespace mattock
