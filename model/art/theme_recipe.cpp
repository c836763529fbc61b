#include "model/art/theme_recipe.h"

#include "model/art/autotiler.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace mattock {

std::optional<int> slotCount(PickForm form)
{
    switch (form) {
    case PickForm::Door: return caseCount(ArtRule::Door);
    case PickForm::Quarters: return 6;
    case PickForm::Corners: return 16;
    case PickForm::Block: return 13;
    case PickForm::Blob: return caseCount(ArtRule::Blob);
    case PickForm::Variants:
    case PickForm::Frames: break;
    }
    return std::nullopt;
}

bool TilePick::empty() const
{
    return std::ranges::none_of(cells, [](const std::optional<Point>& cell) { return cell.has_value(); });
}

bool ThemeRecipe::hasPicks() const
{
    const auto isPicked = [](const auto& entry) { return !entry.second.empty(); };
    return !face.empty() || std::ranges::any_of(tiles, isPicked) || std::ranges::any_of(entities, isPicked);
}

std::optional<Point> blobCellFor(const PickedCells& cells, unsigned mask)
{
    // A wrong edge shows more than all four corners do.
    constexpr unsigned edges = 0b01010101;
    return nearestSlot(cells, [mask](unsigned slot) {
        const unsigned different = blobMasks().at(slot) ^ mask;
        return std::popcount(different) + (4 * std::popcount(different & edges));
    });
}

} // namespace mattock
