#pragma once

#include "model/project/paint_edit.h"
#include "model/project/project.h"

namespace mattock {

class PieceVersions;

/// Adds, removes, renames or replaces a whole document.
template <class T>
struct EditOf {
    OptionalHandleOf<T> before;
    OptionalHandleOf<T> after;
    /// Where the order is chosen: the place that it is added at, or was removed from; last if empty. One that
    /// is replaced keeps its place.
    std::optional<int> place;
};

/// Neither is null.
struct ContentEdit {
    std::shared_ptr<const Content> before;
    std::shared_ptr<const Content> after;
};

struct SettingsEdit {
    ProjectSettings before;
    ProjectSettings after;
};

template <class... T>
std::variant<PaintEdit, ContentEdit, SettingsEdit, EditOf<T>...>
anyEditOf(const std::tuple<DocumentKind<T>...>&);
using Edit = decltype(anyEditOf(Project::documentKinds));

/// Every change to a project is one of these. It holds only what it touched, and all that undoing it needs.
using Patch = std::vector<Edit>;

void applyPatch(Project& project, const Patch& patch);
/// The same, but quicker for one who paints stroke after stroke and keeps `versions` between them.
void applyPatch(Project& project, const Patch& patch, PieceVersions& versions);
Patch inverseOf(Patch patch);
/// The patch that turns `from` into `to`.
Patch patchBetween(const Project& from, const Project& to);

} // namespace mattock
