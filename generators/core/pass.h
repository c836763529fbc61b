#pragma once

#include "generators/core/brief.h"
#include "generators/core/parameter_table.h"

namespace mattock {

/// What a pass does, which says where in a list it can stand.
enum class PassRole {
    /// Lays out a map of its own, which becomes the level or a part of it.
    Layout,
    /// Changes the tiles that are there.
    Shape,
    /// Needs all floor joined, and makes the way through it.
    Route,
    /// Scatters things, once the walls are final.
    Furnish,
    /// Comes last, once the tiles are final.
    Dress
};

inline constexpr EnumNames<PassRole, 5> passRoleNames{{"layout", "shape", "route", "furnish", "dress"}};

/// One step in making a level. It sees only its own parameters; all else it learns from the draft.
struct Pass {
    using Work = std::function<void(Draft&)>;

    std::string id;
    std::string summary;
    PassRole role = PassRole::Layout;
    /// The kind of piece that it lays out, if any. Such a layout chooses its own size.
    std::optional<PieceKind> builtFrom;
    /// It works on the whole level, and only once.
    bool isSingle = false;
    /// A layout that goes on from the cells round its area, which it finds in `Draft::surroundings`.
    bool blendsIn = false;
    Parameters parameters;
    /// The `width` and `height` of a layout that has them. In a list they come from the map or its area.
    Parameters sizeParameters;
    /// Reads its values, and returns the work of each attempt. Empty if it has none.
    std::function<Work(const FieldValues&)> bind;
    /// Reads the values that other passes must know of. Where it stands in the list does not matter to them.
    std::function<void(Brief&, const FieldValues&)> addToBrief;
    /// Takes back as much of a scaling from the `usual` values as the project's pieces cannot fill.
    void (*fitScaled)(FieldValues& scaled, const FieldValues& usual, int depth, const Project&) = nullptr;
};

using BindWithTable = std::function<Pass::Work(const ParameterBindings&, const FieldValues&)>;

/// What `makePass` does whatever the struct.
Pass withTable(const Pass& pass, const ParameterBindings& table, BindWithTable bind);

/// `pass`, which calls `work` with the settings of `table`.
template <class Settings>
[[gnu::cold]] Pass makePass(const Pass& pass, const ParameterTable<Settings>& table,
                            void (*work)(Draft&, const Settings&))
{
    return withTable(pass, table, [work](const ParameterBindings& bindings, const FieldValues& values) {
        Settings settings;
        bindings.apply(&settings, values);
        return [work, bound = std::move(settings)](Draft& draft) { work(draft, bound); };
    });
}

inline Pass makePass(Pass pass, void (*work)(Draft&))
{
    pass.bind = [work](const FieldValues& /*values*/) { return work; };
    return pass;
}

} // namespace mattock
