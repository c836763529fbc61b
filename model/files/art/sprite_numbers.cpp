#include "model/files/art/sprite_numbers.h"

#include "model/art/flat_theme.h"
#include "model/collections.h"
#include "model/files/art/sprite_source.h"
#include "model/grid/rng.h"

namespace mattock {

std::size_t SpriteNumbers::KeyHash::operator()(const Key& key) const
{
    return scramble(key.first) + key.second;
}

SpriteNumbers::SpriteNumbers(ThemeSet themes) : m_themes{std::move(themes)}
{
    const Sheet& main = m_themes.sheets().front();
    for (int number = 0; number < main.count(); ++number) {
        add({Sprite{0, main.cellOf(number)}});
    }
    for (const Sprite sprite : spritesOffMainSheet(m_themes.main())) {
        m_stills[DrawnSprite{sprite}.key()] = add({sprite});
    }
    m_inTheme = m_sprites.size();
    for (const auto& [first, frames] : m_themes.main().animations) {
        m_animations.push_back({transformed(frames, [this](Sprite frame) { return ofStill({frame}); })});
    }
}

int SpriteNumbers::add(const DrawnSprite& drawn)
{
    m_sprites.push_back(drawn);
    return countOf(m_sprites) - 1;
}

int SpriteNumbers::ofStill(const DrawnSprite& drawn)
{
    if (const Point cell = drawn.sprite.cell(); drawn == DrawnSprite{Sprite{0, cell}}) {
        return m_themes.sheets().front().numberOf(cell);
    }
    const auto [entry, isNew] = m_stills.try_emplace(drawn.key());
    if (isNew) {
        entry->second = add(drawn);
    }
    m_baked.insert(entry->second);
    return entry->second;
}

/// Its first frame stands for it, so that gets a number which nothing else shows.
int SpriteNumbers::ofAnimated(const DrawnSprite& drawn, const Animation& animation)
{
    NumberedAnimation numbered{.milliseconds = animation.milliseconds};
    for (const Sprite frame : animation.frames) {
        DrawnSprite shown = drawn;
        shown.sprite = frame.turned(drawn.sprite.turn());
        numbered.frames.push_back(numbered.frames.empty() ? add(shown) : ofStill(shown));
    }
    m_baked.insert(numbered.frames.front());
    return m_animations.emplace_back(std::move(numbered)).frames.front();
}

int SpriteNumbers::inCell(const DrawnSprite& drawn)
{
    const auto [entry, isNew] = m_inCells.try_emplace(drawn.key());
    if (isNew) {
        const Animation* animation = m_themes.animationOf(drawn.sprite);
        const bool isListed =
            drawn == DrawnSprite{drawn.sprite} && m_themes.main().animations.contains(drawn.sprite);
        entry->second = animation == nullptr || isListed ? ofStill(drawn) : ofAnimated(drawn, *animation);
    }
    return entry->second;
}

std::vector<JsonText> SpriteNumbers::sources() const
{
    std::vector<JsonText> sources;
    for (const int number : m_baked) {
        if (const DrawnSprite& drawn = m_sprites[number]; !m_themes.sheetOf(drawn.sprite).isComposed) {
            JsonObject source;
            writeSpriteSource(source.add("sprite", number), drawn, m_themes);
            sources.push_back(source.line());
        }
    }
    return sources;
}

} // namespace mattock
