#include "model/art/theme.h"

#include "model/art/theme_recipe.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace mattock {

bool Theme::operator==(const Theme& other) const
{
    const auto fieldsOf = [](const Theme& theme) {
        return std::tie(theme.name, theme.spriteSize, theme.sheets, theme.background, theme.tiles,
                        theme.entities, theme.props, theme.animations, theme.unknown);
    };
    return fieldsOf(*this) == fieldsOf(other)
           && (recipe && other.recipe ? *recipe == *other.recipe : recipe == other.recipe);
}

std::optional<int> Theme::findSheet(std::string_view sought) const
{
    const auto found = std::ranges::find(sheets, sought, &Sheet::name);
    return found == sheets.end() ? std::nullopt : std::optional{static_cast<int>(found - sheets.begin())};
}

std::string Theme::freeSheetName(const std::string& wanted) const
{
    std::string tried = wanted;
    for (int number = 2; findSheet(tried); ++number) {
        tried = fmt::format("{}-{}", wanted, number);
    }
    return tried;
}

void Theme::changeSprites(const std::function<Sprite(Sprite)>& change)
{
    const auto changeAll = [&change](std::span<Sprite> sprites) {
        for (Sprite& sprite : sprites) {
            sprite = sprite == noSprite ? sprite : change(sprite);
        }
    };
    for (auto& [tile, layers] : tiles) {
        for (DerivedLayer& layer : layers) {
            std::ranges::for_each(layer.cases, changeAll);
            changeAll(layer.face);
        }
    }
    for (auto& [entity, frames] : entities) {
        changeAll(frames);
    }
    for (auto& [kind, picture] : props) {
        changeAll(picture.cells());
    }
    for (auto [first, frames] : std::exchange(animations, {})) {
        changeAll(frames);
        animations[change(first)] = std::move(frames);
    }
}

} // namespace mattock
