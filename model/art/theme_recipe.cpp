#include "model/art/theme_recipe.h"

#include <algorithm>
#include <tuple>

namespace mattock {

bool Theme::operator==(const Theme& other) const
{
    const auto fieldsOf = [](const Theme& theme) {
        return std::tie(theme.name, theme.sheet, theme.background, theme.tiles, theme.entities,
                        theme.animations, theme.sheetName, theme.unknown);
    };
    return fieldsOf(*this) == fieldsOf(other)
           && (recipe && other.recipe ? *recipe == *other.recipe : recipe == other.recipe);
}

Size SheetGrid::cellsIn(Size pixels) const
{
    const auto along = [this](int length) {
        return std::max(0, (length - margin + spacing) / (size + spacing));
    };
    return {along(pixels.width), along(pixels.height)};
}

Rect SheetGrid::pixelsOf(Point cell) const
{
    return Rect::at((cell * (size + spacing)) + Point{margin, margin}, {size, size});
}

std::optional<int> slotCount(PickForm form)
{
    switch (form) {
    case PickForm::Door: return caseCount(ArtRule::Door);
    case PickForm::Quarters: return 6;
    case PickForm::Corners: return 16;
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

} // namespace mattock
