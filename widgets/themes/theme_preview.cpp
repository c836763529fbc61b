#include "widgets/themes/theme_preview.h"

#include "model/art/entity_art.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/render/tile_dye.h"

#include <QPainter>
#include <QScrollBar>

namespace mattock {

namespace {

/// `?` is for the subject, if that is a tile other than wall, floor and door.
constexpr std::array<std::string_view, 16> sampleRows{
    "############", "############", "####.#######", "####+####..#", "#.......&..#", "#.#.....#..#",
    "#.......+..#", "#..???..####", "#..????..###", "#...??...###", "#........#.#", "#.###......#",
    "#..#..##.~~#", "#..#..##~~~#", "#......#~~##", "############"};
constexpr Size sampleSize{12, 16};
constexpr Point sampleStage{4, 8};
/// What the view has room for.
constexpr int previewCellSide = 32;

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
    if (subject.sample && subject.kind == ThemePart::Kind::Prop) {
        map.entities.push_back(*subject.sample);
        map.entities.back().at = sampleStage;
    }
    return map;
}

} // namespace

ThemePreview::ThemePreview()
{
    constexpr int frameMilliseconds = 110;
    named(this, "theme_preview", tr("Preview"));
    setFrameShape(NoFrame);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(&m_frames, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    m_frames.start(frameMilliseconds);
    m_clock.start();
}

void ThemePreview::display(std::shared_ptr<const ThemeArt> art, const TileSet& tiles,
                           const ThemePart& subject)
{
    m_subject = subject;
    m_renderer = std::make_unique<SceneRenderer>(
        Scene{std::make_shared<const Map>(sampleMap(tiles, subject)), tiles, std::move(art)});
    if (const int size = m_renderer->scene().spriteSize(); std::exchange(m_spriteSize, size) != size) {
        fitScrollBars();
    }
    viewport()->update();
}

QSize ThemePreview::sizeHint() const
{
    return QSize{sampleSize.width, sampleSize.height} * previewCellSide;
}

double ThemePreview::cellSide() const
{
    // Whole device pixels, so that the art's pixels stay even.
    const double ratio = devicePixelRatioF();
    return m_spriteSize * std::max(1.0, std::floor(previewCellSide * ratio / m_spriteSize)) / ratio;
}

void ThemePreview::fitScrollBars()
{
    const auto fit = [this](QScrollBar& bar, int cells, int subject, int room) {
        bar.setRange(0, std::max(0, qRound(cells * cellSide()) - room));
        bar.setPageStep(room);
        bar.setSingleStep(previewCellSide);
        bar.setValue(qRound((subject + 0.5) * cellSide()) - (room / 2));
    };
    fit(*horizontalScrollBar(), sampleSize.width, sampleStage.x, viewport()->width());
    fit(*verticalScrollBar(), sampleSize.height, sampleStage.y, viewport()->height());
}

void ThemePreview::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
}

void ThemePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_renderer) {
        return;
    }
    const double side = cellSide();
    const QSize spare =
        (viewport()->size() - (QSize{sampleSize.width, sampleSize.height} * side)).expandedTo({0, 0});
    const QPoint origin{(spare.width() / 2) - horizontalScrollBar()->value(),
                        (spare.height() / 2) - verticalScrollBar()->value()};
    const auto cellAt = [&](QPoint at) {
        return Point{static_cast<int>((at - origin).x() / side), static_cast<int>((at - origin).y() / side)};
    };
    Frame frame{.cells = Rect::spanning(cellAt({}), cellAt(viewport()->rect().bottomRight()))
                             .intersected(Rect::at({}, sampleSize)),
                .detail = m_spriteSize,
                .seconds = static_cast<double>(m_clock.elapsed()) / 1000};
    const Theme& theme = m_renderer->scene().art->theme();
    const std::string placed = m_subject.kind == ThemePart::Kind::Entity ? m_subject.name : "player";
    if (std::optional<Entity> sample = m_subject.sample) {
        sample->at = sampleStage;
        addSprites(frame, m_renderer->scene(), std::span{&*sample, 1});
    } else {
        frame.sprites.push_back(
            {idleSprite(framesOf(theme, placed), frame.seconds, 0), cornerOf(sampleStage)});
    }
    QPainter painter{viewport()};
    painter.fillRect(viewport()->rect(), marks::backdrop);
    const double ratio = devicePixelRatioF();
    const QPointF corner =
        ((origin + (cornerOf(frame.cells.corner()) * side)) * ratio).toPoint().toPointF() / ratio;
    painter.drawImage(QRectF{corner, QSize{frame.cells.width, frame.cells.height}.toSizeF() * side},
                      m_renderer->render(frame));
}

QImage pictureOfPart(const ThemePart& part, const ThemeArt& art, const TileSet& tiles)
{
    if (part.sample) {
        if (const std::optional<PropPicture> prop = propPictureOf(*part.sample, {}, art.themes())) {
            return art.imageOf(prop->cells);
        }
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
