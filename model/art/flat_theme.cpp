#include "model/art/flat_theme.h"

#include "model/collections.h"

#include <set>

namespace mattock {

Theme tilesAndEntitiesOf(const Theme& theme)
{
    Theme flat = theme;
    flat.recipe.reset();
    flat.props.clear();
    Theme{flat}.changeSprites([&](Sprite sprite) {
        const Sheet& sheet = theme.sheets.at(sprite.sheet());
        if (const auto found = sheet.animations.find(sprite.cell()); found != sheet.animations.end()) {
            std::vector<Sprite> frames = transformed(found->second, [sprite](AnimationFrame frame) {
                return Sprite{sprite.sheet(), frame.cell, sprite.turn()};
            });
            frames.resize(std::max<std::size_t>(1, frames.size()));
            frames.front() = sprite;
            flat.animations.try_emplace(sprite, std::move(frames));
        }
        return sprite;
    });
    return flat;
}

std::vector<Sprite> spritesOffMainSheet(const Theme& theme)
{
    std::vector<Sprite> sprites;
    std::set<Sprite> known;
    tilesAndEntitiesOf(theme).changeSprites([&](Sprite sprite) {
        if (sprite != Sprite{0, sprite.cell()} && known.insert(sprite).second) {
            sprites.push_back(sprite);
        }
        return sprite;
    });
    return sprites;
}

bool losesInFlattening(const Theme& theme)
{
    const auto isChanged = [&theme](const Sheet& sheet, Point cell) {
        return sheet.grid.size != theme.spriteSize || sheet.animations.contains(cell);
    };
    return isChanged(theme.sheets.front(), {})
           || std::ranges::any_of(spritesOffMainSheet(theme), [&](Sprite sprite) {
                  return isChanged(theme.sheets.at(sprite.sheet()), sprite.cell());
              });
}

} // namespace mattock
