#include "widgets/paint/session/patch_effect.h"

#include "model/project/edits/ink_upkeep.h"

namespace mattock {
namespace {

/// No edit records that a sheet was renamed, but it keeps its place in its theme.
void followRenamedSheets(std::vector<SheetName>& names, const Theme& before, const Theme& after)
{
    for (SheetName& name : names) {
        if (name.theme != before.name) {
            continue;
        }
        name.theme = after.name;
        const std::optional<int> place = before.findSheet(name.sheet);
        if (place && !after.findSheet(name.sheet) && before.sheets.size() == after.sheets.size()) {
            name.sheet = after.sheets[*place].name;
        }
    }
}

} // namespace

PatchEffect effectOf(const Patch& patch, const std::string& openPiece, bool anyPiece)
{
    PatchEffect effect{openPiece};
    for (const Edit& edit : patch) {
        const auto* paint = std::get_if<PaintEdit>(&edit);
        const auto* whole = std::get_if<EditOf<Piece>>(&edit);
        if (paint != nullptr && (anyPiece || paint->piece == effect.piece)) {
            effect.piece = paint->piece;
            effect.painted = effect.painted.united(paint->area());
            effect.changedEntities =
                effect.changedEntities || !paint->added.empty() || !paint->removed.empty();
        } else if (whole != nullptr && (anyPiece || (whole->before && whole->before->name == effect.piece))) {
            effect.piece = whole->after ? whole->after->name : effect.piece;
            effect.replacedWhole = true;
        }
    }
    return effect;
}

bool changesLook(const Edit& edit)
{
    return std::holds_alternative<ContentEdit>(edit) || std::holds_alternative<EditOf<Theme>>(edit);
}

bool renumbersTiles(const Patch& patch)
{
    return std::ranges::any_of(patch, [](const Edit& edit) {
        const auto* content = std::get_if<ContentEdit>(&edit);
        if (content == nullptr) {
            return false;
        }
        const std::vector<std::string> before = namesOf(content->before->tiles.all());
        return std::ranges::mismatch(before, namesOf(content->after->tiles.all())).in1 != before.end();
    });
}

bool keepUpWith(Ink& ink, const Patch& patch)
{
    auto* stamp = std::get_if<Stamp>(&ink);
    for (const Edit& edit : patch) {
        const auto* theme = std::get_if<EditOf<Theme>>(&edit);
        if (stamp != nullptr && theme != nullptr && theme->before && theme->after) {
            followRenamedSheets(stamp->map.art.sheets, *theme->before, *theme->after);
        }
    }
    if (spritesIn(ink) != nullptr) {
        return true;
    }
    return !renumbersTiles(patch) && std::ranges::all_of(patch, [&ink](const Edit& edit) {
        const auto* content = std::get_if<ContentEdit>(&edit);
        return content == nullptr || followDefinitions(ink, *content->before, *content->after);
    });
}

const Entity* revisedIn(const Patch& patch, const Entity& entity, const Piece& piece)
{
    const Entity* latest = &entity;
    for (const Edit& edit : patch) {
        const auto* paint = std::get_if<PaintEdit>(&edit);
        if (paint == nullptr || !contains(paint->removed, *latest) || contains(paint->added, *latest)) {
            continue;
        }
        const auto successor = std::ranges::find_if(paint->added, [&](const Entity& other) {
            return other.kind == entity.kind && (paint->added.size() == 1 || other.at == latest->at);
        });
        if (successor == paint->added.end()) {
            return nullptr;
        }
        latest = &*successor;
    }
    return contains(entitiesAt(piece.map, latest->at), *latest) ? latest : nullptr;
}

} // namespace mattock
