#include "model/exchange/writing/map_sheets.h"

#include "model/art/art_check.h"
#include "model/exchange/writing/art_properties.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/sheet_json.h"
#include "model/limits.h"
#include "model/sheets/picture_images.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// `cellOf` gives the cell that shows a frame.
template <class CellOf>
std::vector<AnimationFrame> timedFrames(const Animation& animation, CellOf cellOf)
{
    constexpr int thirdOfASecond = 333;
    std::vector<AnimationFrame> frames;
    frames.reserve(animation.frames.size());
    for (const Sprite frame : animation.frames) {
        frames.push_back({cellOf(frame), animation.milliseconds.empty()
                                             ? thirdOfASecond
                                             : animation.milliseconds[frames.size()]});
    }
    return frames;
}

/// Whether Mattock named the file, and gave the same name to that of other themes.
bool hasStockName(const Sheet& sheet)
{
    return sheet.isComposed || sheet.image.file == "borrowed.sheet.png"
           || (sheet.name == mainSheetName && sheet.image.file == "sheet.png");
}

SheetImage addedPicture(WrittenMap& map, std::string_view stem, std::string png)
{
    std::string file = addPicture(map, stem, png);
    return sheetImageOf(std::move(file), std::move(png));
}

} // namespace

MapSheets::MapSheets(const MapExport& job, ColorKeys colorKeys)
    : m_job{job}, m_colorKeys{colorKeys}, m_side{job.spriteSize()}, m_isUsed(job.themes.sheets().size())
{
    requireWholeArt(job.level.map, job.themes);
    m_isPlain = transformed(job.themes.sheets(), [this](const Sheet& sheet) {
        return Flag{sheet.fitsCells() && sheet.grid.size <= m_side};
    });
    for (const Theme& theme : job.themes.all()) {
        for (const auto& [first, frames] : theme.animations) {
            m_isPlain[first.sheet()] = m_isPlain[first.sheet()] && animatesInOwnSheet(first);
        }
    }
}

bool MapSheets::needsCopy(const Sheet& sheet) const
{
    return sheet.grid.size < m_side || (sheet.transparent && m_colorKeys == ColorKeys::Unknown);
}

SheetGrid MapSheets::gridOf(int sheet) const
{
    if (sheet == bakedSheet()) {
        return {m_side};
    }
    const Sheet& own = m_job.themes.sheets()[sheet];
    if (!needsCopy(own)) {
        return own.grid;
    }
    return {.size = m_side,
            .tile = enlargedPixels(own.grid.spriteSize(), own.grid.size, m_side),
            .offset = enlargedPixels(own.grid.offset, own.grid.size, m_side)};
}

bool MapSheets::fitsCell(Sprite sprite) const
{
    const Sheet& sheet = m_job.themes.sheetOf(sprite);
    const SheetGrid& grid = sheet.grid;
    const std::optional<Sheet::Source> source = sheet.sourceOf(sprite.cell());
    return source && source->pixels.size() == Size{grid.size, grid.size} && grid.offset == Point{}
           && grid.size <= m_side;
}

bool MapSheets::animatesInOwnSheet(Sprite sprite) const
{
    const Animation* animation = m_job.themes.animationOf(sprite);
    return animation == nullptr || std::ranges::all_of(animation->frames, [sprite](Sprite frame) {
               return frame == Sprite{sprite.sheet(), frame.cell()};
           });
}

const CutSheet& MapSheets::cut(int sheet)
{
    return m_cut.try_emplace(sheet, m_job.themes.sheets()[sheet]).first->second;
}

QImage MapSheets::pictureOf(const DrawnSprite& drawn)
{
    return cut(drawn.sprite.sheet()).cellOf(drawn, m_side);
}

int MapSheets::bakedColumns() const
{
    constexpr int usual = 32;
    return std::min(usual, limits::sheetSide / m_side);
}

Sprite MapSheets::baked(const DrawnSprite& drawn)
{
    const auto [entry, isNew] = m_bakedByKey.try_emplace(drawn.key());
    if (isNew) {
        const int number = countOf(m_baked);
        if (number == bakedColumns() * Sprite::side) {
            throw Failure{
                "too-large",
                fmt::format("this format cannot show more than {} of the map's sprites as they are, "
                            "which is too many to redraw; use Tiled's format",
                            number)};
        }
        entry->second = {bakedSheet(), {number % bakedColumns(), number / bakedColumns()}};
        m_baked.push_back(drawn);
    }
    return entry->second;
}

Sprite MapSheets::bakedWithFrames(Sprite sprite)
{
    const Sprite still = baked({sprite});
    if (const Animation* animation = m_job.themes.animationOf(sprite)) {
        m_bakedAnimations[still.cell()] = timedFrames(
            *animation, [&](Sprite frame) { return baked({frame.turned(sprite.turn())}).cell(); });
    }
    return still;
}

std::string MapSheets::tilesetNameOf(int sheet) const
{
    const SheetName& name = m_job.themes.nameOfSheet(sheet);
    if (name.sheet == mainSheetName) {
        return name.theme;
    }
    bool isShared = m_job.themes.sheets()[sheet].isComposed;
    for (int other = 0; other < sheet; ++other) {
        isShared = isShared || (m_isUsed[other] && m_job.themes.nameOfSheet(other).sheet == name.sheet);
    }
    return isShared ? name.theme + ' ' + name.sheet : name.sheet;
}

void MapSheets::addOwnPictures(Sheet& sheet, int place, WrittenMap& map) const
{
    for (auto& [number, image] : sheet.collection) {
        image.file = addOwnPicture(map, image.file, *image.png, m_job.isInTheWay);
    }
    if (SheetImage& image = sheet.image; sheet.collection.empty()) {
        image.file = hasStockName(m_job.themes.sheets()[place])
                         ? addPicture(map, sheet.name, *image.png)
                         : addOwnPicture(map, image.file, *image.png, m_job.isInTheWay);
    }
}

void MapSheets::addCopiedPictures(Sheet& sheet, int place, WrittenMap& map)
{
    const Sheet& own = m_job.themes.sheets()[place];
    const auto spriteAt = [&](int number) {
        return enlargedSprite(cut(place).spriteAt(own.cellOf(number)), own.grid.size, m_side);
    };
    sheet.grid = gridOf(place);
    sheet.transparent.reset();
    for (auto& [number, image] : sheet.collection) {
        image = addedPicture(map, image.file.substr(0, image.file.rfind('.')),
                             pngOfSprites({spriteAt(number)}, 1));
    }
    if (!own.collection.empty()) {
        return;
    }
    // Qt, and so Tiled, opens no larger picture.
    constexpr std::int64_t mostPixels = std::int64_t{1} << 26U;
    const Size tile = sheet.grid.spriteSize();
    if (std::int64_t{own.count()} * tile.width * tile.height > mostPixels) {
        throw Failure{"too-large", fmt::format("{} has {} pixels to a cell, and would be too large a picture "
                                               "at the {} of the map's other art",
                                               own.image.file, own.grid.size, m_side)};
    }
    std::vector<QImage> sprites(own.count());
    for (int number = 0; QImage & sprite : sprites) {
        sprite = spriteAt(number++);
    }
    sheet.image =
        addedPicture(map, sheet.name, pngOfSprites(sprites, own.grid.cellsIn(own.image.size).width));
}

WrittenSheet MapSheets::writeSheetAt(int place, WrittenMap& map)
{
    const ThemeSet& themes = m_job.themes;
    const SheetName& name = themes.nameOfSheet(place);
    WrittenSheet written{
        themes.sheets()[place],
        {{std::string{artProperties::theme}, name.theme}, {std::string{artProperties::sheet}, name.sheet}}};
    Sheet& sheet = written.sheet;
    sheet.name = tilesetNameOf(place);
    // No cell shows those, or the art would not be whole.
    std::erase_if(sheet.collection, [](const auto& entry) { return !entry.second.isSound(); });
    if (sheet.grid.size < m_side) {
        written.marks[std::string{artProperties::enlargedFrom}] = static_cast<double>(sheet.grid.size);
    }
    if (needsCopy(sheet)) {
        addCopiedPictures(sheet, place, map);
    } else {
        addOwnPictures(sheet, place, map);
    }
    for (const auto& [first, frames] : themes.named(name.theme).animations) {
        if (first == Sprite{place, first.cell()} && animatesInOwnSheet(first)) {
            sheet.animations[first.cell()] = timedFrames({frames}, [](Sprite frame) { return frame.cell(); });
        }
    }
    const auto isGone = [&sheet](AnimationFrame frame) { return !sheet.sourceOf(frame.cell); };
    std::erase_if(sheet.animations, [&isGone](const auto& entry) {
        return entry.second.empty() || isGone({entry.first}) || std::ranges::any_of(entry.second, isGone);
    });
    return written;
}

WrittenSheet MapSheets::writeBaked(WrittenMap& map)
{
    const auto pictures = transformed(m_baked, [this](const DrawnSprite& drawn) { return pictureOf(drawn); });
    const int columns = std::min(bakedColumns(), countOf(pictures));
    Sheet sheet = sheetOf("baked", addedPicture(map, "baked", pngOfSprites(pictures, columns)), {m_side});
    sheet.animations = m_bakedAnimations;
    return {std::move(sheet)};
}

std::map<int, WrittenSheet> MapSheets::write(WrittenMap& map)
{
    std::map<int, WrittenSheet> sheets;
    for (int place = 0; place < bakedSheet(); ++place) {
        if (m_isUsed[place]) {
            sheets.emplace(place, writeSheetAt(place, map));
        }
    }
    if (!m_baked.empty()) {
        sheets.emplace(bakedSheet(), writeBaked(map));
    }
    return sheets;
}

} // namespace mattock
