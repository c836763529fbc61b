#include "widgets/paint/session/patch_effect.h"

namespace mattock {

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

} // namespace mattock
