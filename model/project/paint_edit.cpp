#include "model/project/paint_edit.h"

#include <algorithm>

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

void PaintEdit::applyTo(Map& map) const
{
    for (const CellChange& change : cells) {
        map.tiles[change.at] = change.after;
    }
    if (!removed.empty() || !added.empty()) {
        removeEach(map.entities, removed);
        map.entities.insert(map.entities.end(), added.begin(), added.end());
        map.sortEntities();
    }
}

void PaintEdit::invert()
{
    removed.swap(added);
    for (CellChange& change : cells) {
        std::swap(change.before, change.after);
    }
}

} // namespace mattock
