#include "model/pixels/level_sheets.h"

#include "model/collections.h"
#include "model/pixels/sprite_drawing.h"
#include "model/problems/problem.h"

namespace mattock {

const Picture& LevelSheets::decoded(const SheetImage& image) const
{
    const std::scoped_lock lock{m_mutex};
    Picture& picture = m_decoded[image.png];
    if (picture.empty()) {
        picture = decodePng(*image.png);
    }
    if (picture.empty()) {
        throw Failure{"bad-sheet", image.file + " is damaged, so its pixels cannot be read"};
    }
    return picture;
}

Picture LevelSheets::sheetFor(const ArtFile& art, const ThemeSet& themes) const
{
    const auto draw = [&](const DrawnSprite& drawn) {
        const Sheet& sheet = themes.sheetOf(drawn.sprite);
        const std::optional<Sheet::Source> source = sheet.sourceOf(drawn.sprite.cell());
        if (!source) {
            return hatchedPicture(art.spriteSize);
        }
        Picture sprite = decoded(*source->image).cropped(source->pixels);
        clearColor(sprite.cells(), sheet.transparent);
        return drawnInCell(sprite, sheet.grid.size, drawn, art.spriteSize);
    };
    return joinedSprites(transformed(art.sheet, draw), art.columns);
}

} // namespace mattock
