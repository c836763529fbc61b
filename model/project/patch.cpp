#include "model/project/patch.h"

namespace mattock {

namespace {

/// Removes one equal entity for each of `unwanted`, in a single pass over the rest.
void removeEach(std::vector<Entity>& entities, const std::vector<Entity>& unwanted)
{
    std::vector<bool> gone(entities.size());
    for (const Entity& entity : unwanted) {
        std::size_t index = std::ranges::lower_bound(entities, entity, storedBefore) - entities.begin();
        while (gone.at(index) || entities[index] != entity) {
            ++index;
        }
        gone[index] = true;
    }
    std::erase_if(entities, [&](const Entity& entity) { return gone[&entity - entities.data()]; });
}

void applyEdit(Project& project, const PaintEdit& edit)
{
    auto piece = std::make_shared<Piece>(*project.findPiece(edit.piece));
    for (const CellChange& change : edit.cells) {
        piece->map.tiles[change.at] = change.after;
    }
    std::vector<Entity>& entities = piece->map.entities;
    if (!edit.removed.empty() || !edit.added.empty()) {
        removeEach(entities, edit.removed);
        entities.insert(entities.end(), edit.added.begin(), edit.added.end());
        piece->map.sortEntities();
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

Patch patchBetween(const Project& from, const Project& to)
{
    Patch patch;
    for (const PiecePtr& piece : from.pieces) {
        if (const PiecePtr other = to.findPiece(piece->name); !other || *other != *piece) {
            patch.emplace_back(PieceEdit{piece, other});
        }
    }
    for (const PiecePtr& piece : to.pieces) {
        if (!from.findPiece(piece->name)) {
            patch.emplace_back(PieceEdit{nullptr, piece});
        }
    }
    for (const Preset& preset : from.presets) {
        if (!contains(to.presets, preset)) {
            patch.emplace_back(PresetEdit{preset, std::nullopt});
        }
    }
    for (const Preset& preset : to.presets) {
        if (!contains(from.presets, preset)) {
            patch.emplace_back(PresetEdit{std::nullopt, preset});
        }
    }
    return patch;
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
