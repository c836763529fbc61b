#include "model/art/theme.h"

#include "model/art/theme_recipe.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace mattock {

namespace {

/// All but the animations, whose first sprite is their key.
template <class SomeTheme, class Visit>
void forEachRunOfSprites(SomeTheme& theme, const Visit& visit)
{
    for (auto& [tile, layers] : theme.tiles) {
        for (auto& layer : layers) {
            std::ranges::for_each(layer.cases, visit);
            visit(layer.face);
        }
    }
    for (auto& [entity, frames] : theme.entities) {
        visit(frames);
    }
    for (auto& [kind, picture] : theme.props) {
        visit(picture.cells());
    }
}

} // namespace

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

void Theme::forEachSprite(const std::function<void(Sprite)>& visit) const
{
    const auto visitAll = [&visit](std::span<const Sprite> sprites) {
        for (const Sprite sprite : sprites) {
            if (sprite != noSprite) {
                visit(sprite);
            }
        }
    };
    forEachRunOfSprites(*this, visitAll);
    for (const auto& [first, frames] : animations) {
        visitAll(frames);
        visit(first);
    }
}

void Theme::changeSprites(const std::function<Sprite(Sprite)>& change)
{
    const auto changeAll = [&change](std::span<Sprite> sprites) {
        for (Sprite& sprite : sprites) {
            sprite = sprite == noSprite ? sprite : change(sprite);
        }
    };
    forEachRunOfSprites(*this, changeAll);
    for (auto [first, frames] : std::exchange(animations, {})) {
        changeAll(frames);
        animations[change(first)] = std::move(frames);
    }
}

} // namespace mattock
