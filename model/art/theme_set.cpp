#include "model/art/theme_set.h"

#include "model/art/frame_timing.h"
#include "model/art/stand_in_theme.h"
#include "model/collections.h"
#include "model/limits.h"

namespace mattock {

int Animation::frameAt(double seconds) const
{
    return frameNumberAt(countOf(frames), milliseconds, seconds);
}

void ThemeSet::Parts::add(Theme theme)
{
    const int first = countOf(sheets);
    if (first > 0) {
        theme.changeSprites([first](Sprite sprite) { return sprite.inSheet(first + sprite.sheet()); });
    }
    for (const Sheet& sheet : theme.sheets) {
        for (const auto& [cell, frames] : sheet.animations) {
            animations[{countOf(sheets), cell}] = {
                transformed(frames,
                            [this](AnimationFrame frame) { return Sprite{countOf(sheets), frame.cell}; }),
                transformed(frames, std::mem_fn(&AnimationFrame::milliseconds))};
        }
        sheets.push_back(sheet);
        names.push_back({theme.name, sheet.name});
    }
    for (const auto& [sprite, frames] : theme.animations) {
        animations[sprite] = {frames};
    }
    std::erase_if(animations, [](const auto& entry) { return entry.second.frames.empty(); });
    themes.push_back(std::move(theme));
}

ThemeSet::ThemeSet(const std::shared_ptr<const Theme>& main, const ThemeList& others)
{
    Parts parts;
    parts.add(*main);
    for (const std::shared_ptr<const Theme>& other : others) {
        if (other->name != main->name && countOf(parts.sheets) + countOf(other->sheets) <= limits::sheets) {
            parts.add(*other);
        }
    }
    const auto isLacking = [&main](const auto& standIn) {
        const auto own = main->entities.find(standIn.first);
        return own == main->entities.end() || own->second.empty();
    };
    if (std::ranges::any_of(standInTheme().entities, isLacking)) {
        parts.add(standInTheme());
    }
    parts.sheets.emplace_back().grid.size = main->spriteSize;
    parts.names.emplace_back();
    m_parts = std::make_shared<const Parts>(std::move(parts));
}

const Theme& ThemeSet::named(std::string_view name) const
{
    const Theme* found = findNamed(all(), name);
    return found != nullptr ? *found : main();
}

const Theme& ThemeSet::at(const MapArt& art, Point cell) const
{
    const int number = art.themeCells.valueOr(cell, 0);
    return number == 0 ? main() : named(art.themes[number - 1]);
}

std::optional<int> ThemeSet::findSheet(const SheetName& name) const
{
    const auto place = static_cast<int>(std::ranges::find(m_parts->names, name) - m_parts->names.begin());
    return place < countOf(sheets()) - 1 ? std::optional{place} : std::nullopt;
}

std::vector<int> ThemeSet::placesOf(const std::vector<SheetName>& names) const
{
    return transformed(
        names, [this](const SheetName& name) { return findSheet(name).value_or(countOf(sheets()) - 1); });
}

const Animation* ThemeSet::animationOf(Sprite sprite) const
{
    const auto found = m_parts->animations.find(sprite.upright());
    return found != m_parts->animations.end() ? &found->second : nullptr;
}

Sprite ThemeSet::frameOf(Sprite sprite, double seconds) const
{
    const Animation* animation = animationOf(sprite);
    return animation != nullptr ? animation->frames[animation->frameAt(seconds)].turned(sprite.turn())
                                : sprite;
}

int ThemeSet::spriteSizeFor(const Map& map) const
{
    const MapArt& art = map.art;
    int size = main().spriteSize;
    for (const std::string& theme : art.themes) {
        size = std::max(size, named(theme).spriteSize);
    }
    for (const int sheet : placesOf(art.sheets)) {
        size = std::max(size, sheets()[sheet].grid.size);
    }
    for (const Theme& theme : all()) {
        const auto lendsProp = [&](const Entity& entity) {
            return entity.kind->isCustom && theme.props.contains(entity.kind->name)
                   && !main().props.contains(entity.kind->name);
        };
        if (theme.spriteSize > size && !theme.props.empty() && std::ranges::any_of(map.entities, lendsProp)) {
            size = theme.spriteSize;
        }
    }
    return size;
}

} // namespace mattock
