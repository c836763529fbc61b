#include "model/project/patch.h"

namespace mattock {

namespace {

void applyEdit(Project& project, const PaintEdit& edit)
{
    auto piece = std::make_shared<Piece>(*project.findPiece(edit.piece));
    for (const CellChange& change : edit.cells) {
        piece->map.tiles[change.at] = change.after;
    }
    std::vector<Entity>& entities = piece->map.entities;
    for (const Entity& entity : edit.removed) {
        entities.erase(std::ranges::find(std::ranges::equal_range(entities, entity, storedBefore), entity));
    }
    for (const Entity& entity : edit.added) {
        entities.insert(std::ranges::upper_bound(entities, entity, storedBefore), entity);
    }
    project.put(std::move(piece));
}

void applyEdit(Project& project, const PieceEdit& edit)
{
    if (edit.before) {
        std::erase_if(project.pieces,
                      [&](const PiecePtr& piece) { return piece->name == edit.before->name; });
    }
    if (edit.after) {
        project.put(edit.after);
    }
}

void applyEdit(Project& project, const PresetEdit& edit)
{
    if (edit.before) {
        std::erase(project.presets, *edit.before);
    }
    if (edit.after) {
        project.put(*edit.after);
    }
}

} // namespace

Rect PaintEdit::area() const
{
    Rect area;
    for (const CellChange& change : cells) {
        area = area.united(Rect::at(change.at));
    }
    for (const std::vector<Entity>* entities : {&removed, &added}) {
        for (const Entity& entity : *entities) {
            area = area.united(entity.footprint());
        }
    }
    return area;
}

void applyPatch(Project& project, const Patch& patch)
{
    for (const Edit& edit : patch) {
        std::visit([&project](const auto& each) { applyEdit(project, each); }, edit);
    }
}

Patch inverseOf(Patch patch)
{
    std::ranges::reverse(patch);
    for (Edit& edit : patch) {
        std::visit(Overloaded{[](PaintEdit& paint) {
                                  paint.removed.swap(paint.added);
                                  for (CellChange& change : paint.cells) {
                                      std::swap(change.before, change.after);
                                  }
                              },
                              [](auto& whole) { std::swap(whole.before, whole.after); }},
                   edit);
    }
    return patch;
}

} // namespace mattock
