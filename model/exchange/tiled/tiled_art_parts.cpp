#include "model/exchange/tiled/tiled_art_parts.h"

#include "model/exchange/writing/writers.h"
#include "model/files/art/sheet_json.h"

namespace mattock {

namespace {

void setImage(TiledPart& part, const SheetImage& image)
{
    part.set("image", image.file).set("imagewidth", image.size.width).set("imageheight", image.size.height);
}

/// Those that have a picture or an animation of their own, by their numbers.
std::map<int, TiledPart> describedTilesOf(const Sheet& sheet)
{
    std::map<int, TiledPart> tiles;
    const auto tileFor = [&tiles](int number) -> TiledPart& {
        const auto [entry, isNew] = tiles.try_emplace(number, TiledPart{"tile"});
        return isNew ? entry->second.set("id", number) : entry->second;
    };
    for (const auto& [number, image] : sheet.collection) {
        setImage(tileFor(number), image);
    }
    for (const auto& [cell, frames] : sheet.animations) {
        TiledPart& animation = tileFor(sheet.numberOf(cell)).add("animation");
        for (const AnimationFrame& frame : frames) {
            animation.add("frame")
                .set("tileid", sheet.numberOf(frame.cell))
                .set("duration", frame.milliseconds);
        }
    }
    return tiles;
}

bool isGiant(const MapObject& object)
{
    return object.sprite != noSprite && object.area.width() > 1;
}

} // namespace

TiledPart& addTileset(TiledPart& map, const Sheet& sheet, int firstNumber)
{
    const bool isCollection = !sheet.collection.empty();
    Size tile = isCollection ? Size{} : sheet.grid.spriteSize();
    for (const auto& [number, image] : sheet.collection) {
        tile = {std::max(tile.width, image.size.width), std::max(tile.height, image.size.height)};
    }
    TiledPart& tileset = map.add("tileset");
    tileset.set("firstgid", firstNumber)
        .set("name", sheet.name)
        .set("tilewidth", tile.width)
        .set("tileheight", tile.height)
        .set("spacing", sheet.grid.spacing)
        .set("margin", sheet.grid.margin)
        .set("tilecount", isCollection ? countOf(sheet.collection) : sheet.count())
        .set("columns", isCollection ? 0 : sheet.grid.cellsIn(sheet.image.size).width);
    if (!isCollection) {
        setImage(tileset, sheet.image);
    }
    if (sheet.transparent && !isCollection) {
        tileset.set("transparentcolor", *sheet.transparent);
    }
    if (const Point offset = sheet.grid.offset; offset != Point{}) {
        tileset.add("tileoffset").set("x", offset.x).set("y", offset.y);
    }
    for (auto& [number, described] : describedTilesOf(sheet)) {
        tileset.children.push_back(std::move(described));
    }
    return tileset;
}

TiledArtParts::TiledArtParts(const MapExport& job, std::vector<ShownLayer>& layers,
                             std::vector<MapObject>& objects, int firstNumber, TiledPart& root,
                             WrittenMap& written)
    : m_sheets{job, MapSheets::ColorKeys::Known}, m_numberings(job.themes.sheets().size())
{
    for (ShownLayer& layer : layers) {
        useSprites(layer);
    }
    for (MapObject& object : objects) {
        if (object.sprite != noSprite && !isGiant(object)) {
            // An object cannot be transposed.
            object.sprite = object.sprite.turn().transposes() ? m_sheets.baked({object.sprite})
                                                              : usedInCell(object.sprite);
        }
    }
    for (const auto& [place, each] : m_sheets.write(written)) {
        addTileset(root, each.sheet, firstNumber).properties = each.marks;
        m_numberings[place] = {firstNumber, each.sheet.cells().width};
        firstNumber += each.sheet.count();
    }
    for (MapObject& object : objects) {
        object.tileNumber = numberOf(object.sprite);
    }
    addGiants(objects, firstNumber, root, written);
}

/// Only painted sprites reach past their cells. Of any other Mattock draws what lies in the cell.
Sprite TiledArtParts::usedInCell(Sprite sprite)
{
    if (!m_sheets.fitsCell(sprite) || !m_sheets.animatesInOwnSheet(sprite)) {
        return m_sheets.bakedWithFrames(sprite);
    }
    m_sheets.use(sprite);
    return sprite;
}

void TiledArtParts::useSprites(ShownLayer& layer)
{
    for (Sprite& sprite : layer.cells.cells()) {
        if (sprite == noSprite) {
            continue;
        }
        if (layer.painted != nullptr || m_sheets.isPlain(sprite.sheet())) {
            m_sheets.use(sprite);
        } else {
            sprite = usedInCell(sprite);
        }
    }
}

/// Tiled blurs a tile that it has to enlarge, so giants get tiles of their own size, and their numbers.
void TiledArtParts::addGiants(std::vector<MapObject>& objects, int firstNumber, TiledPart& root,
                              WrittenMap& written)
{
    const int side = 2 * m_sheets.side();
    std::vector<Sprite> giants;
    for (MapObject& object : objects) {
        if (isGiant(object)) {
            const auto place = std::ranges::find(giants, object.sprite) - giants.begin();
            giants.resize(std::max<std::size_t>(giants.size(), place + 1), object.sprite);
            object.tileNumber = firstNumber + place;
        }
    }
    if (giants.empty()) {
        return;
    }
    const auto enlarge = [&](Sprite giant) { return resizedSprite(m_sheets.pictureOf({giant}), side); };
    const std::string png = pngOfSprites(transformed(giants, enlarge), countOf(giants));
    addTileset(root, sheetOf("giants", sheetImageOf(addPicture(written, "giants", png), png), {side}),
               firstNumber);
}

std::uint32_t TiledArtParts::numberOf(Sprite sprite) const
{
    if (sprite == noSprite) {
        return 0;
    }
    const Numbering numbering = m_numberings[sprite.sheet()];
    const Orientation turn = sprite.turn();
    return static_cast<std::uint32_t>(numbering.first + (sprite.cell().y * numbering.columns)
                                      + sprite.cell().x)
           | (turn.flipsX() ? 0x8000'0000U : 0) | (turn.flipsY() ? 0x4000'0000U : 0)
           | (turn.transposes() ? 0x2000'0000U : 0);
}

Grid<std::uint32_t> TiledArtParts::numbersOf(const Grid<Sprite>& cells) const
{
    Grid<std::uint32_t> numbers{cells.size()};
    std::ranges::transform(cells.cells(), numbers.cells().begin(),
                           [this](Sprite sprite) { return numberOf(sprite); });
    return numbers;
}

} // namespace mattock
