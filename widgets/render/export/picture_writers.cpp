#include "widgets/render/export/picture_writers.h"

#include "model/art/art_check.h"
#include "model/art/entity_art.h"
#include "model/exchange/writing/writers.h"
#include "model/files/json/json_writer.h"
#include "model/map/checks/level_check.h"
#include "model/map/wide_doors.h"
#include "model/shapes/outlines.h"
#include "model/sight/light.h"
#include "model/sight/light_sources.h"
#include "widgets/render/cell_light.h"
#include "widgets/render/export/palette_image.h"
#include "widgets/render/scene_renderer.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace mattock {

namespace {

/// The pixels to a cell: `wanted`, unless that makes the picture too large. Whole sprites are sharpest, so it
/// goes down by those as far as `leastSharp`.
int cellSizeFor(const MapExport& job, int wanted, WrittenMap& written, int leastSharp = 1)
{
    const Map& map = job.level.map;
    const int spriteSize = job.spriteSize();
    // Many programs, Qt among them, refuse to open a picture of more pixels than this.
    constexpr std::int64_t mostPixels = 32'000'000;
    int size = wanted;
    while (std::int64_t{map.size().area()} * size * size > mostPixels) {
        const int sharp = (size - 1) / spriteSize * spriteSize;
        size = sharp >= leastSharp ? sharp : size - 1;
    }
    if (size < wanted) {
        addWarning(written, fmt::format("the level is large, so each cell is drawn {} pixels wide", size));
    }
    return size;
}

std::string pngOf(Level level, const MapExport& job, int cellSize, WrittenMap& written)
{
    requireWholeArt(level.map, job.themes);
    if (job.lit) {
        std::ranges::copy(checkLights(level), std::back_inserter(written.warnings));
    }
    const Scene scene = sceneOf(std::make_shared<const Level>(std::move(level)),
                                std::make_shared<const ThemeArt>(job.themes));
    const Rect cells = scene.map->bounds();
    return encoded(withPalette(pictureOf(scene, cells, std::min(cellSize, scene.spriteSize()), job.lit)
                                   .scaled(cells.width * cellSize, cells.height * cellSize)));
}

Level asFirstSeen(const MapExport& job)
{
    const Level& level = job.level;
    return {.origin = level.origin,
            .ambient = level.ambient,
            .tileSet = level.tileSet,
            .map = job.concealment().visible()};
}

/// A tint as the colour that an engine multiplies by. To cut each channel off at white would turn torchlight
/// green.
QRgb multiplierOf(QRgb tint)
{
    const int peak = std::max({int{fullTint}, qRed(tint), qGreen(tint), qBlue(tint)});
    const auto scaled = [peak](int factor) { return ((factor * 255) + (peak / 2)) / peak; };
    return qRgb(scaled(qRed(tint)), scaled(qGreen(tint)), scaled(qBlue(tint)));
}

JsonText jsonOf(QPointF point)
{
    return JsonObject{}.add("x", point.x()).add("y", point.y()).line();
}

/// As `AARRGGBB`.
std::string opaque(Color color)
{
    return "ff" + color.text().substr(1);
}

JsonText wallsOf(const Mask& open)
{
    JsonList walls;
    for (const std::vector<Point>& outline : outlinesOf(open)) {
        walls.add(JsonList::of(outline, [](Point corner) { return jsonOf(cornerOf(corner)); }).line());
    }
    return walls.block();
}

/// A line across the middle of a cell, from one side to the other. One that is not closed is a window.
JsonText portalAt(Point cell, bool isUpright, bool isClosed)
{
    const QPointF half = isUpright ? QPointF{0, 0.5} : QPointF{0.5, 0};
    return JsonObject{}
        .add("position", jsonOf(centreOf(cell)))
        .add("bounds",
             JsonList{}.add(jsonOf(centreOf(cell) - half)).add(jsonOf(centreOf(cell) + half)).line())
        .add("rotation", isUpright ? std::numbers::pi / 2 : 0.0)
        .add("closed", isClosed)
        .add("freestanding", false)
        .line();
}

JsonText doorPortalAt(Point cell, const Level& level)
{
    return portalAt(cell, wayThrough(level.map.tiles, cell, level.tileSet).x != 0, true);
}

/// Doors, and a fence of windows through the bars and the rims of pits, which stop a token but not its sight.
JsonList portalsOf(const Level& level, const Mask& walkable, const Mask& blocksSight)
{
    JsonList portals;
    for (const Point cell : walkable.bounds()) {
        const auto isOpen = [&](Point step) -> bool { return walkable.valueOr(cell + step, false); };
        if (walkable[cell] && blocksSight[cell]) {
            portals.add(doorPortalAt(cell, level));
        } else if (!walkable[cell] && !blocksSight[cell] && std::ranges::any_of(eightSteps, isOpen)) {
            const bool goesUpOrDown = !isOpen({0, 1}) || !isOpen({0, -1});
            if (goesUpOrDown) {
                portals.add(portalAt(cell, true, false));
            }
            if (!goesUpOrDown || !isOpen({1, 0}) || !isOpen({-1, 0})) {
                portals.add(portalAt(cell, false, false));
            }
        }
    }
    return portals;
}

JsonText writeLights(const Level& level)
{
    JsonList lights;
    for (const Light& light : asPlainLamps(lightsOf(level), level.opaque())) {
        const Glow& glow = light.glow;
        lights.add(JsonObject{}
                       .add("position", jsonOf(lampOf(light).centre))
                       .add("range", glow.radius)
                       .add("intensity", glow.intensity / 100.0)
                       .add("color", opaque(glow.color))
                       .add("shadows", true)
                       .line());
    }
    return lights.block();
}

} // namespace

WrittenMap writePng(const MapExport& job)
{
    WrittenMap written;
    written.bytes = pngOf(asFirstSeen(job), job,
                          cellSizeFor(job, job.cellSize.value_or(job.spriteSize()), written), written);
    return written;
}

std::string lightPictureOf(const MapExport& job)
{
    // Any graphics card takes a texture of this side.
    constexpr int largestSide = 4096;
    const Scene scene = sceneOf(std::make_shared<const Level>(asFirstSeen(job)),
                                std::make_shared<const ThemeArt>(job.themes));
    const Rect cells = scene.map->bounds();
    const int detail =
        std::clamp(largestSide / std::max(cells.width, cells.height), 1, lightDetailFor(scene.spriteSize()));
    QImage picture{cells.width * detail, cells.height * detail, QImage::Format_RGB32};
    if (picture.isNull()) {
        throw std::bad_alloc{};
    }
    // On this grey, the light leaves its own tints.
    picture.fill(qRgb(fullTint, fullTint, fullTint));
    LightPass{}.apply(picture, {cells, detail}, {scene.ambient, lampsOn(cells, scene)},
                      scene.tiles.opaque(scene.map->tiles), TilePass{scene}.heightsIn(cells, *scene.map));
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row{rowOf(picture, y), static_cast<std::size_t>(picture.width())};
        std::ranges::transform(row, row.begin(), multiplierOf);
    }
    return encoded(picture);
}

WrittenMap writeUniversalVtt(const MapExport& job)
{
    constexpr int leastUsualSize = 64;
    const int usualCellSize = (leastUsualSize + job.spriteSize() - 1) / job.spriteSize() * job.spriteSize();
    constexpr int leastForFoundry = 20;
    const Map& map = job.level.map;
    // The players see the picture and the doors, so those show only what stays where it is and is no secret.
    Level scenery = asFirstSeen(job);
    const Mask walkable = scenery.walkable();
    const Mask blocksSight = scenery.opaque();
    Mask open{map.size()};
    JsonList secrets;
    for (const Point cell : map.bounds()) {
        open[cell] = walkable[cell] || !blocksSight[cell];
        if (scenery.map.tiles[cell] != map.tiles[cell]) {
            secrets.add(doorPortalAt(cell, job.level));
        }
    }
    const JsonList portals = portalsOf(scenery, walkable, blocksSight);
    std::erase_if(scenery.map.entities, [&job](const Entity& entity) {
        return !entity.kind->isSolid && !isProp(entity, job.themes) && !shines(entity.kind->glow)
               && !contains(std::array{kinds::decor, kinds::light, kinds::start, kinds::exit, kinds::site},
                            entity.kind);
    });
    WrittenMap written;
    WrittenMap unasked;
    const int cellSize = cellSizeFor(job, job.cellSize.value_or(usualCellSize),
                                     job.cellSize ? written : unasked, leastForFoundry);
    if (cellSize < leastForFoundry) {
        addWarning(written,
                   fmt::format("a cell has {} pixels, and Foundry needs {}", cellSize, leastForFoundry));
    }
    const QByteArray image =
        QByteArray::fromStdString(pngOf(std::move(scenery), job, cellSize, written)).toBase64();
    written.bytes =
        JsonObject{}
            .add("format", 0.3)
            .add("resolution", JsonObject{}
                                   .add("map_origin", jsonOf({}))
                                   .add("map_size", jsonOf(cornerOf({map.size().width, map.size().height})))
                                   .add("pixels_per_grid", cellSize)
                                   .line())
            .add("line_of_sight", wallsOf(open))
            .add("objects_line_of_sight", JsonList{}.line())
            .add("portals", portals.block())
            .add("secret_portals", secrets.block())
            .add("environment", JsonObject{}
                                    .add("baked_lighting", job.lit)
                                    .add("ambient_light", opaque(job.level.ambient))
                                    .line())
            .add("lights", writeLights(job.level))
            .add("image", image.toStdString())
            .file();
    return written;
}

} // namespace mattock
