#include "model/project/patch.h"

#include "model/map/map_values.h"
#include "model/project/piece_versions.h"

namespace mattock {

namespace {

template <class T>
void applyEdit(Project& project, const EditOf<T>& edit)
{
    std::optional<int> place = edit.place;
    if (edit.before && project.find<T>(edit.before->name) != nullptr) {
        auto& list = project.*Project::kindOf<T>.list;
        place = project.placeOf<T>(edit.before->name);
        list.erase(list.begin() + *place);
    }
    if (!edit.after) {
        return;
    }
    if (edit.before && edit.before->name != edit.after->name) {
        project.renames.push_back({Project::kindOf<T>.noun, edit.before->name, edit.after->name});
    }
    if constexpr (isSharedDocument<T>) {
        project.put(edit.after, place);
    } else {
        project.put(*edit.after, place);
    }
}

template <class T>
void addEditsBetween(Patch& patch, const DocumentKind<T>& kind, const Project& from, const Project& to)
{
    const std::vector<HandleOf<T>>& before = from.all<T>();
    const std::vector<HandleOf<T>>& after = to.all<T>();
    // Past the point where two chosen orders part, every document is taken out and put back.
    const auto inStep = std::ranges::mismatch(before, after, {}, &T::name, &T::name).in1 - before.begin();
    const auto staysIn = [&](const Project& other, const std::string& name, int place) {
        return kind.order == DocumentOrder::ByName ? other.find<T>(name) != nullptr : place < inStep;
    };
    int kept = 0;
    for (const HandleOf<T>& old : before) {
        const std::string& name = heldBy(old).name;
        if (!staysIn(to, name, kept)) {
            patch.emplace_back(EditOf<T>{.before = old, .place = kept});
            continue;
        }
        if (const HandleOf<T>& other = after[to.placeOf<T>(name)]; !isSameValue(heldBy(old), heldBy(other))) {
            patch.emplace_back(EditOf<T>{old, other, kept});
        }
        ++kept;
    }
    for (int place = 0; place < countOf(after); ++place) {
        if (!staysIn(from, heldBy(after[place]).name, place)) {
            patch.emplace_back(EditOf<T>{.after = after[place], .place = place});
        }
    }
}

/// No edit records this: a piece or a flow is equal to itself whatever its kinds say.
void bindEntitiesToKinds(Project& project)
{
    for (Flow& flow : project.flows) {
        for (FlowNode& node : flow.nodes) {
            bindKinds(node.entities, *project.content);
        }
    }
    for (PiecePtr& piece : project.pieces) {
        if (!hasCurrentKinds(piece->map, *project.content)) {
            Piece bound = *piece;
            bindKinds(bound.map.entities, *project.content);
            piece = std::make_shared<const Piece>(std::move(bound));
        }
    }
}

} // namespace

void applyPatch(Project& project, const Patch& patch)
{
    PieceVersions versions;
    applyPatch(project, patch, versions);
}

void applyPatch(Project& project, const Patch& patch, PieceVersions& versions)
{
    const std::shared_ptr<const Content> formerContent = project.content;
    const Overloaded apply{
        [&](const PaintEdit& edit) { project.put(versions.next(*project.findPiece(edit.piece), edit)); },
        [&](const ContentEdit& edit) { project.content = edit.after; },
        [&](const SettingsEdit& edit) { project.settings = edit.after; },
        [&](const auto& edit) { applyEdit(project, edit); }};
    for (const Edit& each : patch) {
        std::visit(apply, each);
    }
    if (project.content != formerContent && project.content->customKinds != formerContent->customKinds) {
        bindEntitiesToKinds(project);
    }
}

Patch patchBetween(const Project& from, const Project& to)
{
    Patch patch;
    if (!isSameValue(*from.content, *to.content)) {
        patch.emplace_back(ContentEdit{from.content, to.content});
    }
    if (from.settings != to.settings) {
        patch.emplace_back(SettingsEdit{from.settings, to.settings});
    }
    forEachDocumentKind([&](const auto& kind) { addEditsBetween(patch, kind, from, to); });
    return patch;
}

Patch inverseOf(Patch patch)
{
    std::ranges::reverse(patch);
    for (Edit& edit : patch) {
        std::visit(Overloaded{[](PaintEdit& paint) { paint.invert(); },
                              [](auto& whole) { std::swap(whole.before, whole.after); }},
                   edit);
    }
    return patch;
}

} // namespace mattock
