#pragma once

#include "model/art/theme.h"
#include "model/map/map.h"

namespace mattock {

/// Frames that a sprite shows in turn.
struct Animation {
    std::vector<Sprite> frames;
    /// One for each frame; without them, three are shown a second.
    std::vector<int> milliseconds;

    int frameAt(double seconds) const;
};

using ThemeList = std::vector<std::shared_ptr<const Theme>>;

/// A level's theme, with the others that its pieces and painted art may draw on. Their sheets stand in one
/// list, in which all the sprites that it gives out are counted. Those of the level's theme come first, so
/// that theme's sprites keep their meaning. A copy is cheap, and threads can share one.
class ThemeSet {
public:
    /// `others` may hold `main` too.
    explicit ThemeSet(const std::shared_ptr<const Theme>& main, const ThemeList& others = {});

    const Theme& main() const { return all().front(); }
    /// With their sprites counted in `sheets()`.
    const std::vector<Theme>& all() const { return m_parts->themes; }
    /// The main one, if there is none of that name.
    const Theme& named(std::string_view name) const;
    /// The one that a cell of a map shows.
    const Theme& at(const MapArt& art, Point cell) const;

    const std::vector<Sheet>& sheets() const { return m_parts->sheets; }
    const Sheet& sheetOf(Sprite sprite) const { return sheets().at(sprite.sheet()); }
    const SheetName& nameOfSheet(int sheet) const { return m_parts->names.at(sheet); }
    std::optional<int> findSheet(const SheetName& name) const;
    /// The places of some sheets. One that is not there has the last, which has no picture.
    std::vector<int> placesOf(const std::vector<SheetName>& names) const;

    /// Null for a sprite that stands still. Its frames are upright, however the sprite is turned.
    const Animation* animationOf(Sprite sprite) const;
    /// What a sprite shows at that time.
    Sprite frameOf(Sprite sprite, double seconds) const;

    /// The pixels to a cell at which a map is shown: the most that any of its art has, so that none is lost.
    int spriteSizeFor(const Map& map) const;

private:
    struct Parts {
        std::vector<Theme> themes;
        std::vector<Sheet> sheets;
        std::vector<SheetName> names;
        std::map<Sprite, Animation> animations;

        void add(Theme theme);
    };

    std::shared_ptr<const Parts> m_parts;
};

} // namespace mattock
