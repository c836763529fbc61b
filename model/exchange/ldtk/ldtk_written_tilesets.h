#pragma once

#include "model/exchange/ldtk/ldtk_ids.h"
#include "model/exchange/writing/map_sheets.h"

namespace mattock {

/// The tilesets of an LDtk project that is being written. A tile is a sprite of one of them.
class LdtkWrittenTilesets {
public:
    LdtkWrittenTilesets(const MapExport& job, LdtkIds& ids);

    int side() const { return m_sheets.side(); }

    /// Whether LDtk can show it from the designer's own sheet.
    bool showsAsItIs(const DrawnSprite& drawn) const;
    /// The sprite itself if `asItIs`, and else a baked one.
    Sprite tileFor(const DrawnSprite& drawn, bool asItIs);
    bool isBaked(Sprite tile) const { return tile.sheet() == m_sheets.bakedSheet(); }
    int uidOf(Sprite tile) const { return m_uids.at(tile.sheet()); }
    Point cornerOf(Sprite tile) const;

    /// Once all tiles are known: adds the pictures to `map`, and gives the definitions.
    JsonList write(WrittenMap& map);
    // These are known after that.
    const Sheet& sheetOf(Sprite tile) const { return m_written.at(tile.sheet()).sheet; }
    int idOf(Sprite tile) const;

private:
    JsonText sourcesOfBaked() const;

    const ThemeSet& m_themes;
    LdtkIds& m_ids;
    MapSheets m_sheets;
    /// By the places of the sheets.
    std::map<int, int> m_uids;
    std::map<int, WrittenSheet> m_written;
};

} // namespace mattock
