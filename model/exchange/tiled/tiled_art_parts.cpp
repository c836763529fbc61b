#include "model/exchange/tiled/tiled_art_parts.h"

#include "model/exchange/tiled/tiled_drawn_tiles.h"
#include "model/shapes/door_art.h"

namespace mattock {

namespace {

bool isGiant(const MapObject& object)
{
    return object.sprite != noSprite && object.area.width() > 1;
}

std::optional<Color> variantTintOf(const MapObject& object)
{
    return object.sprite != noSprite ? (*object.entity)[fields::variantTint] : std::nullopt;
}

bool isDyedAndSmall(const MapObject& object)
{
    return !isGiant(object) && variantTintOf(object).has_value();
}

bool showsItsSheet(const MapObject& object)
{
    return object.sprite != noSprite && !isGiant(object) && !variantTintOf(object);
}

} // namespace

TiledArtParts::TiledArtParts(const MapExport& job, std::vector<ShownLayer>& layers,
                             const std::vector<MapObject>& objects, int firstNumber, TiledPart& root,
                             WrittenMap& written)
    : m_job{job},
      m_root{root},
      m_written{written},
      m_sheets{job, MapSheets::ColorKeys::Known},
      m_numberings(job.themes.sheets().size()),
      m_nextNumber{firstNumber}
{
    for (ShownLayer& layer : layers) {
        useSprites(layer);
    }
    std::map<Look, std::vector<Sprite>> used;
    for (const MapObject& object : objects) {
        if (showsItsSheet(object) && !used.contains(lookOf(object))) {
            used[lookOf(object)] =
                transformed(object.frames, [this](Sprite frame) { return usedByObject(frame); });
        }
    }
    for (const auto& [place, each] : m_sheets.write(written)) {
        addTileset(root, each.sheet, m_nextNumber).properties = each.marks;
        m_numberings[place] = {m_nextNumber, each.sheet.cells().width};
        m_nextNumber += each.sheet.count();
    }
    for (const auto& [look, frames] : used) {
        m_frames[look] = transformed(frames, [this](Sprite frame) { return numberOf(frame); });
    }
    // Tiled blurs a tile that it has to enlarge, and neither it nor any loader can dye one.
    drawEntities(objects, isGiant, "giants", 2 * m_sheets.side());
    drawEntities(objects, isDyedAndSmall, "mattock-variants", m_sheets.side());
}

TiledArtParts::Look TiledArtParts::lookOf(const MapObject& object)
{
    const std::optional<Color> tint = variantTintOf(object);
    return {object.frames.data(), isGiant(object), tint ? qRgb(tint->red, tint->green, tint->blue) : 0};
}

/// An object cannot be transposed.
Sprite TiledArtParts::usedByObject(Sprite sprite)
{
    return sprite.turn().transposes() ? m_sheets.baked({sprite}) : usedInCell(sprite);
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
        // Excalibur does not flip a tile that is animated.
        if (layer.source == ShownLayer::Source::Props && sprite.turn() != Orientation{}
            && m_job.themes.animationOf(sprite) != nullptr) {
            sprite = m_sheets.bakedWithFrames(sprite);
        } else if (layer.painted != nullptr || m_sheets.isPlain(sprite.sheet())) {
            m_sheets.use(sprite);
        } else {
            sprite = usedInCell(sprite);
        }
    }
}

void TiledArtParts::drawEntities(const std::vector<MapObject>& objects, bool (*isWanted)(const MapObject&),
                                 const std::string& name, int side)
{
    DrawnTiles tiles{m_nextNumber};
    for (const MapObject& object : objects) {
        if (!isWanted(object) || m_frames.contains(lookOf(object))) {
            continue;
        }
        const std::optional<Color> tint = variantTintOf(object);
        m_frames[lookOf(object)] = transformed(object.frames, [&](Sprite frame) {
            const QImage picture = resizedSprite(m_sheets.pictureOf({frame}), side);
            return tiles.add(tint ? dyedSprite(picture, *tint) : picture);
        });
    }
    m_nextNumber = tiles.addTo(m_root, name, m_written);
}

std::span<const std::uint32_t> TiledArtParts::framesOf(const MapObject& object) const
{
    return object.sprite != noSprite ? std::span{m_frames.at(lookOf(object))}
                                     : std::span<const std::uint32_t>{};
}

std::vector<TiledDoor> TiledArtParts::drawDoors(const Map& seen, const std::vector<Point>& cells)
{
    const LevelArt art{m_job.themes, seen, m_job.level.tileSet, artSeedOf(m_job.level)};
    const DoorPainter painter{art, seen};
    DrawnTiles tiles{m_nextNumber};
    std::map<std::vector<std::pair<std::uint64_t, std::uint32_t>>, std::uint32_t> numbers;
    const auto numberFor = [&](const std::vector<DrawnSprite>& stack) {
        std::uint32_t& number =
            numbers[transformed(stack, [](const DrawnSprite& drawn) { return drawn.key(); })];
        if (number == 0) {
            number = tiles.add(flattenedCell(m_sheets, stack, m_job.themes.main().background));
        }
        return number;
    };
    std::vector<TiledDoor> doors = transformed(cells, [&](Point cell) {
        const DoorArt door = painter.at(cell);
        return TiledDoor{cell, numberFor(door.shut), numberFor(door.open)};
    });
    m_nextNumber = tiles.addTo(m_root, "mattock-doors", m_written);
    return doors;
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
