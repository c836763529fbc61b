#pragma once

#include "model/project/paint_edit.h"
#include "model/project/project.h"

namespace mattock {

/// Adds, removes, renames or replaces a whole piece: null stands for none.
struct PieceEdit {
    PiecePtr before;
    PiecePtr after;
};

struct PresetEdit {
    std::optional<Preset> before;
    std::optional<Preset> after;
};

/// Neither is null.
struct ContentEdit {
    std::shared_ptr<const Content> before;
    std::shared_ptr<const Content> after;
};

/// Null stands for none. A theme that is replaced keeps its place among the others.
struct ThemeEdit {
    std::shared_ptr<const Theme> before;
    std::shared_ptr<const Theme> after;
    /// Where among the themes it is added, or was removed from; last if empty. The first is the default.
    std::optional<int> place;
};

/// The whole list, since its order says which campaign is the default.
struct CampaignEdit {
    std::vector<Campaign> before;
    std::vector<Campaign> after;
};

struct SettingsEdit {
    ProjectSettings before;
    ProjectSettings after;
};

using Edit =
    std::variant<PaintEdit, PieceEdit, PresetEdit, ContentEdit, ThemeEdit, CampaignEdit, SettingsEdit>;

/// Every change to a project is one of these. It holds only what it touched, and all that undoing it needs.
using Patch = std::vector<Edit>;

void applyPatch(Project& project, const Patch& patch);
Patch inverseOf(Patch patch);
/// The patch that turns `from` into `to`.
Patch patchBetween(const Project& from, const Project& to);

} // namespace mattock
