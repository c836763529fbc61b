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

/// Works on just the stretch of the list that the edit touches, so that all the entities after it are moved
/// once at most.
void exchangeFew(std::vector<Entity>& entities, const std::vector<Entity>& removed,
                 const std::vector<Entity>& added)
{
    auto first = entities.end();
    auto last = entities.begin();
    for (const std::vector<Entity>* some : {&removed, &added}) {
        for (const Entity& entity : *some) {
            const auto onItsCell = std::ranges::equal_range(entities, entity.at, {}, &Entity::at);
            first = std::min(first, onItsCell.begin());
            last = std::max(last, onItsCell.end());
        }
    }
    std::vector<Entity> stretch{std::make_move_iterator(first), std::make_move_iterator(last)};
    removeEach(stretch, removed);
    for (const Entity& entity : added) {
        stretch.insert(std::ranges::upper_bound(stretch, entity, storedBefore), entity);
    }
    const auto rest = stretch.begin() + std::min(last - first, std::ssize(stretch));
    const auto gap = entities.erase(std::move(stretch.begin(), rest, first), last);
    entities.insert(gap, std::make_move_iterator(rest), std::make_move_iterator(stretch.end()));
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
           + regionsAfter.size() + sprites.size();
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
    for (const SpriteChange& change : sprites) {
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
    constexpr std::size_t fewerThanASortCosts = 8;
    if (added.size() > fewerThanASortCosts) {
        removeEach(map.entities, removed);
        map.entities.insert(map.entities.end(), added.begin(), added.end());
        map.sortEntities();
    } else if (!removed.empty() || !added.empty()) {
        exchangeFew(map.entities, removed, added);
    }
    if (!chances.empty()) {
        changeChances(map.chances, chances);
    }
    if (regionsBefore != regionsAfter) {
        map.regions = regionsAfter;
    }
    if (sheetsBefore != sheetsAfter) {
        map.art.sheets = sheetsAfter;
    }
    for (const SpriteChange& change : sprites) {
        map.art.layers[change.layer].cells[change.at] = change.after;
    }
}

void PaintEdit::invert()
{
    regionsBefore.swap(regionsAfter);
    for (ChanceChange& change : chances) {
        change.before.swap(change.after);
    }
    removed.swap(added);
    sheetsBefore.swap(sheetsAfter);
    for (SpriteChange& change : sprites) {
        std::swap(change.before, change.after);
    }
    for (CellChange& change : cells) {
        std::swap(change.before, change.after);
    }
}

} // namespace mattock
