#include "model/exchange/ldtk/ldtk_written_tilesets.h"

#include "model/exchange/ldtk/ldtk_boilerplate.h"
#include "model/files/art/sprite_source.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Unlike Tiled, LDtk counts a column or a row that is cut short.
Size cellsInLdtk(const Sheet& sheet)
{
    const SheetGrid& grid = sheet.grid;
    const int step = grid.size + grid.spacing;
    const auto along = [&](int pixels) { return (pixels - (2 * grid.margin) + step - 1) / step; };
    const Size whole = grid.cellsIn(sheet.image.size);
    return {std::max(whole.width, along(sheet.image.size.width)),
            std::max(whole.height, along(sheet.image.size.height))};
}

Point cornerInSheet(const Sheet& sheet, const SheetGrid& grid, Point cell)
{
    const int columns = sheet.grid.cellsIn(sheet.image.size).width;
    const int number = sheet.numberOf(cell);
    return grid.pixelsOf({number % columns, number / columns}).corner();
}

} // namespace

LdtkWrittenTilesets::LdtkWrittenTilesets(const MapExport& job, LdtkIds& ids)
    : m_themes{job.themes},
      m_ids{ids},
      m_sheets{job, MapSheets::ColorKeys::Unknown},
      m_uids{{0, ids.nextUid()}}
{
}

bool LdtkWrittenTilesets::showsAsItIs(const DrawnSprite& drawn) const
{
    const Sprite sprite = drawn.sprite;
    return drawn == DrawnSprite{sprite} && !sprite.turn().transposes()
           && m_themes.sheetOf(sprite).collection.empty() && m_sheets.fitsCell(sprite);
}

Sprite LdtkWrittenTilesets::tileFor(const DrawnSprite& drawn, bool asItIs)
{
    const Sprite tile = asItIs ? drawn.sprite : m_sheets.baked(drawn);
    m_sheets.use(tile);
    if (!m_uids.contains(tile.sheet())) {
        m_uids[tile.sheet()] = m_ids.nextUid();
    }
    return tile;
}

Point LdtkWrittenTilesets::cornerOf(Sprite tile) const
{
    return isBaked(tile) ? tile.cell() * side()
                         : cornerInSheet(m_themes.sheetOf(tile), m_sheets.gridOf(tile.sheet()), tile.cell());
}

int LdtkWrittenTilesets::idOf(Sprite tile) const
{
    const Sheet& sheet = sheetOf(tile);
    const int step = sheet.grid.size + sheet.grid.spacing;
    const Point corner = cornerOf(tile) - Point{sheet.grid.margin, sheet.grid.margin};
    return (corner.y / step * cellsInLdtk(sheet).width) + (corner.x / step);
}

JsonText LdtkWrittenTilesets::sourcesOfBaked() const
{
    JsonList sources;
    for (int id = 0; const DrawnSprite& drawn : m_sheets.bakedSprites()) {
        JsonObject source;
        writeSpriteSource(source, drawn, m_themes);
        sources.add(JsonObject{}.add("tileId", id++).add("data", source.line().text()).line());
    }
    return sources.line();
}

JsonList LdtkWrittenTilesets::write(WrittenMap& map)
{
    m_written = m_sheets.write(map);
    JsonList definitions;
    std::set<std::string> taken;
    for (const auto& [place, written] : m_written) {
        const Sheet& sheet = written.sheet;
        const auto tagOf = [](const auto& mark) {
            return fmt::format("{}={}", mark.first, fieldText(mark.second));
        };
        definitions.add(
            JsonObject{}
                .add("uid", m_uids.at(place))
                .add("relPath", sheet.image.file)
                .add("__cWid", cellsInLdtk(sheet).width)
                .add("__cHei", cellsInLdtk(sheet).height)
                .add("pxWid", sheet.image.size.width)
                .add("pxHei", sheet.image.size.height)
                .add("identifier", ldtkIdentifier(place == 0 ? "Sprites" : sheet.name, taken))
                .add("tileGridSize", sheet.grid.size)
                .add("spacing", sheet.grid.spacing)
                .add("padding", sheet.grid.margin)
                .add("tags", JsonList::of(written.marks, tagOf).line())
                .add("customData", place == m_sheets.bakedSheet() ? sourcesOfBaked() : JsonList{}.line())
                .addUnknown(ldtk::usualTileset)
                .line());
    }
    return definitions;
}

} // namespace mattock
