#include "widgets/themes/theme_preview.h"

#include "widgets/common/controls/controls.h"
#include "widgets/render/tile_dye.h"

#include <QPainter>

namespace mattock {

namespace {

/// `?` is for the subject, if that is a tile other than wall, floor and door.
constexpr std::array<std::string_view, 16> sampleRows{
    "############", "############", "####.#######", "####+####..#", "#.......&..#", "#.#.....#..#",
    "#.......+..#", "#..???..####", "#..????..###", "#...??...###", "#........#.#", "#.###......#",
    "#..#..##.~~#", "#..#..##~~~#", "#......#~~##", "############"};
constexpr Size sampleSize{12, 16};
constexpr Point sampleStage{4, 8};

Map sampleMap(const TileSet& tiles, const ThemePart& subject)
{
    const TileId named =
        tiles.find(subject.kind == ThemePart::Kind::Tile ? subject.name : "").value_or(TileId::Floor);
    const std::map<char, TileId> legend{
        {'#', TileId::Wall},  {'.', TileId::Floor},
        {'+', TileId::Door},  {'&', TileId::CrackedWall},
        {'~', TileId::Water}, {'?', named > TileId::CrackedWall ? named : TileId::Floor}};
    Map map{sampleSize, TileId::Floor};
    for (const Point cell : map.bounds()) {
        map.tiles[cell] = legend.at(sampleRows.at(cell.y)[cell.x]);
    }
    return map;
}

} // namespace

ThemePreview::ThemePreview()
{
    constexpr int frameMilliseconds = 110;
    named(this, "theme_preview", tr("Preview"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(&m_frames, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    m_frames.start(frameMilliseconds);
    m_clock.start();
}

void ThemePreview::display(std::shared_ptr<const ThemeArt> art, const TileSet& tiles,
                           const ThemePart& subject)
{
    m_subject = subject;
    m_renderer = std::make_unique<SceneRenderer>(
        Scene{std::make_shared<const Map>(sampleMap(tiles, subject)), tiles, std::move(art)});
    update();
}

QSize ThemePreview::sizeHint() const
{
    return QSize{sampleSize.width, sampleSize.height} * usualSpriteSize * 2;
}

void ThemePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_renderer) {
        return;
    }
    Frame frame{.cells = Rect::at({}, sampleSize), .seconds = static_cast<double>(m_clock.elapsed()) / 1000};
    const Theme& theme = m_renderer->scene().art->theme();
    const std::string placed = m_subject.kind == ThemePart::Kind::Entity ? m_subject.name : "player";
    if (std::optional<Entity> sample = m_subject.sample) {
        sample->at = sampleStage;
        addSprites(frame, m_renderer->scene(), std::span{&*sample, 1});
    } else {
        frame.sprites.push_back(
            {idleSprite(framesOf(theme, placed), frame.seconds, 0), cornerOf(sampleStage)});
    }
    const QImage& picture = m_renderer->render(frame);

    // Whole device pixels, so that the art's pixels stay even.
    const double ratio = devicePixelRatioF();
    const double zoom = std::max(1.0, std::floor(width() * ratio / picture.width())) / ratio;
    QPainter{this}.drawImage(QRectF{{}, QSizeF{picture.size()} * zoom}, picture);
}

QImage pictureOfPart(const ThemePart& part, const ThemeArt& art, const TileSet& tiles)
{
    if (part.sample) {
        return imageOf(*part.sample, art);
    }
    if (part.kind == ThemePart::Kind::Entity) {
        return art.imageOf(std::array{idleSprite(framesOf(art.theme(), part.name), 0, 0)});
    }
    const TileId tile = tiles.find(part.name).value_or(TileId::Wall);
    const bool isFace = part.kind == ThemePart::Kind::Face;
    // A face shows under a thick wall, walls and doors in a thin one, and the rest in a patch of their own.
    Map sample{{3, 5}, tiles[tile].walkable && tile != TileId::Door ? tile : TileId::Floor};
    sample.tiles.fill(isFace ? Rect{0, 0, 3, 4} : Rect{0, 3, 3, 1},
                      tile == TileId::Door ? TileId::Wall : tile);
    sample.tiles[{1, 3}] = tile;
    QImage image = art.imageOf(Autotiler{art.theme(), tiles, 1}.artAt(sample, {1, 3}));
    if (const std::optional<TileDye> dye = TileDye::of(tile, tiles, art.theme())) {
        dye->apply({rowOf(image, 0), static_cast<std::size_t>(image.width()) * image.height()},
                   image.width());
    }
    return image;
}

} // namespace mattock
