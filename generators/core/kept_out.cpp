#include "generators/core/kept_out.h"

#include <algorithm>

namespace mattock {

namespace {

void markIn(Mask& mask, Size size, Rect cells)
{
    if (mask.empty()) {
        mask = Mask{size};
    }
    mask.fill(cells, true);
}

bool isAnyMarked(const Mask& mask, Rect cells)
{
    return !mask.empty()
           && std::ranges::any_of(cells, [&mask](Point cell) { return mask.valueOr(cell, false); });
}

} // namespace

void KeptOut::add(Scattered sort, Rect cells)
{
    markIn(m_masks.at(static_cast<std::size_t>(sort)), m_size, cells);
}

void KeptOut::makeWayFor(const Entity& own)
{
    markIn(m_covered, m_size, own.footprint());
}

bool KeptOut::isCovered(Rect cells) const
{
    return isAnyMarked(m_covered, cells);
}

bool KeptOut::bars(Scattered sort, Rect cells) const
{
    return isAnyMarked(maskOf(sort), cells) || (sort != Scattered::Kinds && isCovered(cells));
}

bool KeptOut::bars(Scattered sort, const Entity& entity) const
{
    const Rect cells = entity.footprint();
    return bars(sort, cells)
           || (entity.hangsOnWall() && bars(sort, cells.moved(stepTo(entity.facing.value_or(Side::Down)))));
}

void KeptOut::takeBack(Scattered sort, std::vector<Entity>& entities, int first) const
{
    if (!maskOf(sort).empty() || !m_covered.empty()) {
        const auto isBarred = [&](const Entity& entity) { return bars(sort, entity); };
        entities.erase(std::remove_if(entities.begin() + first, entities.end(), isBarred), entities.end());
    }
}

} // namespace mattock
