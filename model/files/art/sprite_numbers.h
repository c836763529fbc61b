#pragma once

#include "model/files/art/art_file.h"

#include <set>
#include <unordered_map>

namespace mattock {

/// The numbers of the sprites in one level's art file. Those of the level's theme are the ones that it has
/// once it is flattened. Any other look gets the next number when it is first asked for.
class SpriteNumbers {
public:
    explicit SpriteNumbers(ThemeSet themes);

    /// Of a sprite that shows just its own picture.
    int ofStill(const DrawnSprite& drawn);
    /// Of one in a cell, where it runs through its animation.
    int inCell(const DrawnSprite& drawn);

    /// By their numbers.
    const std::vector<DrawnSprite>& all() const { return m_sprites; }
    /// Whether the flattened theme's sheet lacks any.
    bool hasExtras() const { return m_sprites.size() > m_inTheme; }

    const std::vector<NumberedAnimation>& animations() const { return m_animations; }
    std::vector<JsonText> sources() const;

private:
    using Key = std::pair<std::uint64_t, std::uint32_t>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };
    using Numbers = std::unordered_map<Key, int, KeyHash>;

    int add(const DrawnSprite& drawn);
    int ofAnimated(const DrawnSprite& drawn, const Animation& animation);

    ThemeSet m_themes;
    std::vector<DrawnSprite> m_sprites;
    std::size_t m_inTheme = 0;
    Numbers m_stills;
    Numbers m_inCells;
    std::vector<NumberedAnimation> m_animations;
    /// Those that were asked for, and that the theme's main sheet did not have by itself.
    std::set<int> m_baked;
};

} // namespace mattock
