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

void addEach(Map& map, const std::vector<Entity>& added)
{
    constexpr std::size_t fewerThanASortCosts = 8;
    if (added.size() > fewerThanASortCosts) {
        map.entities.insert(map.entities.end(), added.begin(), added.end());
        map.sortEntities();
        return;
    }
    for (const Entity& entity : added) {
        map.entities.insert(std::ranges::upper_bound(map.entities, entity, storedBefore), entity);
    }
}

void changeChances(std::vector<ChanceCell>& cells, const std::vector<ChanceChange>& changes)
{
    std::erase_if(cells, [&changes](const ChanceCell& cell) {
        return std::ranges::binary_search(changes, cell.at, {}, &ChanceChange::at);
    });
    for (const ChanceChange& change : changes) {
        if (const std::optional<Chance>& chance = change.after; chance) {
            cells.push_back({change.at, *chance});
        }
    }
    std::ranges::sort(cells, {}, &ChanceCell::at);
}

} // namespace

std::size_t PaintEdit::size() const
{
    return cells.size() + removed.size() + added.size() + chances.size() + regionsBefore.size()
           + regionsAfter.size();
}

Rect PaintEdit::area() const
{
    Rect area;
    for (const ChanceChange& change : chances) {
        area = area.united(Rect::at(change.at));
    }
    // Regions are drawn over the art, so one cell is enough to say where.
    if (regionsBefore != regionsAfter) {
        const auto [before, after] = std::ranges::mismatch(regionsBefore, regionsAfter);
        area = area.united(Rect::at((after != regionsAfter.end() ? after : before)->bounds.corner()));
    }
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
    if (!removed.empty()) {
        removeEach(map.entities, removed);
    }
    addEach(map, added);
    if (!chances.empty()) {
        changeChances(map.chances, chances);
    }
    if (regionsBefore != regionsAfter) {
        map.regions = regionsAfter;
    }
}

void PaintEdit::invert()
{
    regionsBefore.swap(regionsAfter);
    for (ChanceChange& change : chances) {
        change.before.swap(change.after);
    }
    removed.swap(added);
    for (CellChange& change : cells) {
        std::swap(change.before, change.after);
    }
}

} // namespace mattock
