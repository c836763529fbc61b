#include "model/files/art/sprite_source.h"

namespace mattock {

void writeSpriteSource(JsonObject& object, const DrawnSprite& drawn, const ThemeSet& themes)
{
    const Sprite sprite = drawn.sprite;
    const SheetName& name = themes.nameOfSheet(sprite.sheet());
    const Point corner{drawn.x, drawn.y};
    object.add("theme", name.theme)
        .add("sheet", name.sheet)
        .add("tile", themes.sheetOf(sprite).numberOf(sprite.cell()))
        .addIf(sprite.turn() != Orientation{}, "orientation", sprite.turn().code)
        .addIf(corner != Point{}, "offset", corner)
        .addIf(drawn.tint != noTint, "tint", drawn.tint)
        .addIf(drawn.opacity != DrawnSprite{}.opacity, "alpha", drawn.opacity);
}

} // namespace mattock
