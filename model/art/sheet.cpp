#include "model/art/sheet.h"

#include "model/collections.h"

#include <algorithm>

namespace mattock {

Size SheetGrid::cellsIn(Size pixels) const
{
    const auto along = [this](int length, int side) {
        return std::max(0, (length - margin + spacing) / (side + spacing));
    };
    return {along(pixels.width, spriteSize().width), along(pixels.height, spriteSize().height)};
}

Rect SheetGrid::pixelsOf(Point cell) const
{
    const Size sprite = spriteSize();
    return Rect::at(
        {margin + (cell.x * (sprite.width + spacing)), margin + (cell.y * (sprite.height + spacing))},
        sprite);
}

bool SheetImage::operator==(const SheetImage& other) const
{
    return file == other.file && (png == other.png || (png && other.png && *png == *other.png));
}

int Sheet::count() const
{
    return collection.empty() ? grid.cellsIn(image.isSound() ? image.size : expected).area()
                              : collection.rbegin()->first + 1;
}

Size Sheet::cells() const
{
    const Size inImage = grid.cellsIn(image.isSound() ? image.size : expected);
    if (collection.empty() && std::max(inImage.width, inImage.height) <= Sprite::side) {
        return inImage;
    }
    return {std::min(count(), Sprite::side), (count() + Sprite::side - 1) / Sprite::side};
}

Point Sheet::cellOf(int number) const
{
    const int columns = collection.empty() ? std::max(1, cells().width) : Sprite::side;
    return {number % columns, number / columns};
}

int Sheet::numberOf(Point cell) const
{
    return (cell.y * cells().width) + cell.x;
}

std::optional<Sheet::Source> Sheet::sourceOf(Point cell) const
{
    const int number = numberOf(cell);
    if (!Rect::at({}, cells()).contains(cell) || number >= count()) {
        return std::nullopt;
    }
    if (const auto own = collection.find(number); own != collection.end() && own->second.isSound()) {
        return Source{&own->second, Rect::at({}, own->second.size)};
    }
    if (!image.isSound()) {
        return std::nullopt;
    }
    const int columns = grid.cellsIn(image.size).width;
    return Source{&image, grid.pixelsOf({number % columns, number / columns})};
}

bool Sheet::fitsCells() const
{
    const Size cell{grid.size, grid.size};
    return grid.offset == Point{} && grid.spriteSize() == cell
           && std::ranges::all_of(collection,
                                  [cell](const auto& entry) { return entry.second.size == cell; });
}

std::vector<const SheetImage*> Sheet::images() const
{
    return collection.empty() ? std::vector{&image}
                              : transformed(collection, [](const auto& entry) { return &entry.second; });
}

} // namespace mattock
