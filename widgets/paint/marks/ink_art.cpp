#include "widgets/paint/marks/ink_art.h"

#include "model/map/outcome.h"
#include "model/project/edits/layer_edits.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/marks/joint_marks.h"
#include "widgets/render/tile_dye.h"

namespace mattock {
namespace {

QString titleOfInk(const Stamp& stamp)
{
    const Size size = stamp.map.size();
    if (!stamp.isSprites) {
        return Canvas::tr("A stamp of %1×%2").arg(size.width).arg(size.height);
    }
    const Sprite first = stamp.firstSprite();
    if (first == noSprite) {
        return Canvas::tr("No sprite");
    }
    return size.area() == 1 ? Canvas::tr("Sprite %1,%2").arg(first.cell().x).arg(first.cell().y)
                            : Canvas::tr("%1×%2 sprites").arg(size.width).arg(size.height);
}

QString titleOfInk(const Entity& entity)
{
    const EntityKind& kind = entity.kind;
    QString type = labelFor(entity.type);
    if (kind == kinds::joint && !type.isEmpty()) {
        return Canvas::tr("Joint marker “%1”").arg(qt(entity.type));
    }
    if (kind == kinds::site) {
        return Canvas::tr("%1 site").arg(type);
    }
    if (kind == kinds::trap && !qt(entity.type).contains("trap")) {
        return Canvas::tr("%1 trap").arg(type).trimmed();
    }
    const std::map<EntityKind, QString> untyped{
        {kinds::monster, Canvas::tr("Random monster")},    {kinds::item, Canvas::tr("Random treasure")},
        {kinds::sealed, Canvas::tr("Sealed on purpose")},  {kinds::joint, Canvas::tr("Joint marker")},
        {kinds::secret, Canvas::tr("Secret door")},        {kinds::oneWay, Canvas::tr("One-way passage")},
        {kinds::linkedStairs, Canvas::tr("Linked stairs")}};
    if (!type.isEmpty()) {
        return type;
    }
    return untyped.contains(kind) ? untyped.at(kind) : labelFor(kind->name);
}

QImage tileImage(TileId tile, const ThemeArt& art, const TileSet& tiles)
{
    // A piece of a wall that runs east and west shows more of a tile's character than a lone pillar does.
    Map sample{{3, 3}, TileId::Floor};
    sample.tiles.fill({0, 1, 3, 1}, tile == TileId::Door ? TileId::Wall : tile);
    sample.tiles.fill(tiles[tile].walkable && tile != TileId::Door ? sample.bounds() : Rect{1, 1, 1, 1},
                      tile);
    QImage image = art.imageOf(Autotiler{art.theme(), tiles, 1}.artAt(sample, {1, 1}));
    if (const std::optional<TileDye> dye = TileDye::of(tile, tiles, art.theme())) {
        dye->apply({rowOf(image, 0), static_cast<std::size_t>(image.width()) * image.height()},
                   image.width());
    }
    return image;
}

QImage chanceImage(const Chance& chance, const ThemeArt& art, const TileSet& tiles)
{
    QImage image = tileImage(chance.usualTile(), art, tiles);
    const QImage other = tileImage(possibleTiles(chance).front(), art, tiles);
    for (const Point pixel : Rect{0, 0, image.width(), image.height()}) {
        if (const int along = pixel.x + pixel.y + 1; along <= image.width()) {
            image.setPixelColor(pixel.x, pixel.y,
                                along == image.width() ? chanceColor : other.pixelColor(pixel.x, pixel.y));
        }
    }
    return image;
}

QImage stampImage(const Stamp& stamp, const ThemeArt& art, const TileSet& tiles)
{
    if (!stamp.isSprites) {
        return tileImage(stamp.map.tiles[stamp.map.bounds().centre()], art, tiles);
    }
    constexpr Rect mostShown{0, 0, 8, 8};
    const std::vector<int> places = art.themes().placesOf(stamp.map.art.sheets);
    Grid<Sprite> sprites =
        stamp.map.art.layers.front().cells.cropped(mostShown.intersected(stamp.map.bounds()));
    for (Sprite& sprite : sprites.cells()) {
        sprite = sprite == noSprite ? sprite : sprite.inSheet(places[sprite.sheet()]);
    }
    const QImage whole = art.imageOf(sprites);
    const int side = std::max(whole.width(), whole.height());
    return whole.copy((whole.width() - side) / 2, (whole.height() - side) / 2, side, side);
}

} // namespace

QImage imageOf(const Ink& ink, const ThemeArt& art, const TileSet& tiles)
{
    return std::visit(Overloaded{[&](TileId tile) { return tileImage(tile, art, tiles); },
                                 [&](const Chance& chance) { return chanceImage(chance, art, tiles); },
                                 [&](const Stamp& stamp) { return stampImage(stamp, art, tiles); },
                                 [&](const Entity& entity) {
                                     return entity.kind == kinds::joint ? jointMarkerImage()
                                                                        : imageOf(entity, art);
                                 }},
                      ink);
}

QString nameOf(const Ink& ink, const TileSet& tiles)
{
    return std::visit(Overloaded{[&](TileId tile) { return labelFor(tiles[tile].name); },
                                 [&](const Chance& chance) { return labelFor(describe(chance, tiles)); },
                                 [](const auto& other) { return titleOfInk(other); }},
                      ink);
}

void drawArtLayer(QPainter& painter, const Canvas& canvas, std::vector<SheetName> sheets, ArtLayer layer,
                  Point corner)
{
    const Scene& scene = canvas.scene();
    Map alone{layer.cells.size(), TileId::Void};
    layer.style.place = ArtPlace::Above;
    layer.style.isHidden = layer.isForShutJoints = false;
    alone.art.sheets = std::move(sheets);
    alone.art.layers.push_back(std::move(layer));
    const CellStacks stacks{LevelArt{scene.art->themes(), alone, scene.tiles, 0}, alone, alone.bounds()};
    // A sheet that the piece has yet to use may be finer than all its art.
    const int side = std::max(canvas.camera().detail(), std::min(scene.art->themes().spriteSizeFor(alone),
                                                                 static_cast<int>(canvas.camera().scale())));
    for (const Point cell : alone.bounds()) {
        for (const DrawnSprite& drawn : stacks.aboveEntities(cell)) {
            const std::span pixels = scene.art->pixels(drawn, side);
            painter.drawImage(canvas.camera().toView(Rect::at(cell + corner)),
                              QImage{reinterpret_cast<const uchar*>(pixels.data()), side, side,
                                     QImage::Format_ARGB32_Premultiplied});
        }
    }
}

void drawStamping(QPainter& painter, const Canvas& canvas, Stamp stamp, std::vector<Point> cells)
{
    const Camera& camera = canvas.camera();
    const Map& map = *canvas.scene().map;
    Rect shown = Rect::spanning(cells);
    const QRectF outline = camera.toView(shown.intersected(map.bounds()));
    shown = shown.intersected(camera.visibleCells()).intersected(map.bounds());
    // Any larger, and the picture would lag behind the pointer.
    constexpr int largestPreviewed = 160 * 160;
    if (!shown.empty() && shown.size().area() <= largestPreviewed) {
        // A cell's art depends on the cells near it.
        const Rect around = shown.grown(4).intersected(map.bounds());
        const bool isSprites = stamp.isSprites;
        auto trial = std::make_shared<Piece>(
            Piece{.map = isSprites ? Map{around.size(), TileId::Void} : map.cropped(around, TileId::Void)});
        addLayersOf(trial->map, stamp.map.art);
        stamp.corner = stamp.corner - around.corner();
        std::ranges::transform(cells, cells.begin(), [around](Point cell) { return cell - around.corner(); });
        paintCells(*trial, std::move(cells), std::move(stamp)).applyTo(trial->map);
        painter.setOpacity(0.9);
        if (!isSprites) {
            Scene scene = canvas.scene();
            scene.map = {trial, &trial->map};
            painter.drawImage(camera.toView(shown),
                              pictureOf(scene, shown.moved(around.corner() * -1), camera.detail()));
        } else if (const MapArt& art = trial->map.art; !art.layers.empty()) {
            drawArtLayer(painter, canvas, art.sheets, art.layers.front(), around.corner());
        }
        painter.setOpacity(1);
    }
    if (!shown.empty()) {
        drawOutline(painter, outline, marks::faded(marks::accent, 170), Qt::DotLine);
    }
}

} // namespace mattock
