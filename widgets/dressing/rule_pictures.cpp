#include "widgets/dressing/rule_pictures.h"

#include "generators/dressing/dressing_choices.h"
#include "generators/dressing/rule_matching.h"
#include "model/art/entity_art.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/marks/ink_art.h"

#include <cmath>

namespace mattock {

namespace {

constexpr QColor blankCell{0x2b, 0x2a, 0x35};

QPixmap paintedIcon(int side, double ratio, const std::function<void(QPainter&)>& draw)
{
    QPixmap pixmap{QSize{side, side} * ratio};
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter{&pixmap};
    draw(painter);
    painter.end();
    return pixmap;
}

/// The largest block of whole cells that goes in the middle of a square.
QRectF centredCells(Size cells, int side)
{
    const int cell = std::max(1, side / std::max(cells.width, cells.height));
    return QRect{(side - (cell * cells.width)) / 2, (side - (cell * cells.height)) / 2, cell * cells.width,
                 cell * cells.height};
}

QImage missingPicture()
{
    constexpr int side = 64;
    return icon("question", marks::bad).pixmap(QSize{side, side}, 1.0).toImage();
}

void drawCross(QPainter& painter, const QRectF& cell)
{
    const double inset = cell.width() / 5;
    const QRectF inner = cell.adjusted(inset, inset, -inset, -inset);
    const QList<QLineF> lines{{inner.topLeft(), inner.bottomRight()}, {inner.topRight(), inner.bottomLeft()}};
    const double width = std::max(1.5, cell.width() / 12);
    painter.fillRect(cell, marks::faded(marks::backdrop, 90));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{marks::backdrop, width * 1.7, Qt::SolidLine, Qt::RoundCap});
    painter.drawLines(lines);
    painter.setPen(QPen{marks::bad, width, Qt::SolidLine, Qt::RoundCap});
    painter.drawLines(lines);
    painter.restore();
}

} // namespace

RulePictures::RulePictures(const DressingSession& session)
    : RulePictures{session.document(), session.preset()}
{
    if (session.dressing() != nullptr) {
        m_sheets = session.dressing()->sheets;
    }
}

RulePictures::RulePictures(const Document& document, const Preset* preset)
    : m_art{document.snapshot()->artOf(preset != nullptr ? preset->theme : "")},
      m_content{document.project().content}
{
}

std::optional<TileId> RulePictures::tileOf(const PatternCell& cell) const
{
    if (cell.test == PatternCell::Test::Walkable) {
        return TileId::Floor;
    }
    return cell.test == PatternCell::Test::Tile ? m_content->tiles.find(cell.tile) : std::nullopt;
}

QImage RulePictures::tilesOf(const Grid<PatternCell>& pattern) const
{
    // A tile's art follows from its neighbours. Those that are not named are floor, so that every wall shows
    // its face, but rows run on to either side.
    const Point corner{1, 1};
    auto sample = std::make_shared<Map>(pattern.bounds().grown(1).size(), TileId::Floor);
    for (const Point cell : Rect{-1, 0, pattern.width() + 2, pattern.height()}) {
        const PatternCell& asked = pattern[{std::clamp(cell.x, 0, pattern.width() - 1), cell.y}];
        const TileId tile = asked.isNegated ? TileId::Floor : tileOf(asked).value_or(TileId::Floor);
        sample->tiles[cell + corner] = tile == TileId::Door && !pattern.contains(cell) ? TileId::Wall : tile;
    }
    const int side = spriteSize();
    const QImage joined =
        mattock::pictureOf({sample, m_content->tiles, m_art}, pattern.bounds().moved(corner), side);

    QImage image{joined.size(), QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    for (const Point cell : pattern.bounds()) {
        const QRect area{cell.x * side, cell.y * side, side, side};
        if (const std::optional<TileId> tile = tileOf(pattern[cell]); tile && pattern[cell].isNegated) {
            painter.drawImage(area, imageOf(Ink{*tile}, *m_art, m_content->tiles));
        } else if (tile) {
            painter.drawImage(area, joined, area);
        } else if (pattern[cell].test == PatternCell::Test::Tile) {
            drawPixelArt(painter, area, missingPicture());
        }
    }
    painter.end();
    return image;
}

ChoicePicture RulePictures::pictureOf(const DressingChoice& choice, const DressingRule& rule) const
{
    if (choice.kind.empty()) {
        const std::vector<int> places = m_art->themes().placesOf(m_sheets);
        Grid<Sprite> sprites = choice.sprites;
        for (Sprite& sprite : sprites.cells()) {
            sprite = sprite == noSprite ? sprite : sprite.inSheet(places.at(sprite.sheet()));
        }
        return {m_art->imageOf(sprites), sprites.bounds()};
    }
    const Entity entity = entityOfChoice(choice, stepToFloor(rule, m_content->tiles), *m_content);
    if (entity.kind->isUnknown || !m_content->missingFor(entity).empty()) {
        return {missingPicture()};
    }
    if (const std::optional<PropPicture> prop = propPictureOf(entity, {}, m_art->themes())) {
        return {m_art->imageOf(prop->cells), prop->cells.bounds().moved(prop->corner)};
    }
    const std::span turned = facingFramesOf(m_art->theme(), entity);
    const QImage image = turned.empty() ? imageOf(entity, *m_art) : m_art->imageOf(turned.first(1));
    // Its one sprite stands in the middle of all the cells that it covers.
    const Rect cells = entity.footprint();
    const QSize whole =
        QSize{cells.width, cells.height} * image.width() / std::min(cells.width, cells.height);
    return {image.copy({QPoint{image.width() - whole.width(), image.height() - whole.height()} / 2, whole}),
            cells};
}

QPixmap RulePictures::iconOf(const Grid<PatternCell>& pattern, int side, double ratio) const
{
    return paintedIcon(side, ratio, [&](QPainter& painter) {
        drawPattern(painter, centredCells(pattern.size(), side), pattern, tilesOf(pattern));
    });
}

QPixmap RulePictures::iconOf(const DressingRule& rule, int side, double ratio) const
{
    QPixmap pixmap = iconOf(rule.pattern, side, ratio);
    QRectF origin = centredCells(rule.pattern.size(), side);
    origin.setSize({origin.width() / rule.pattern.width(), origin.height() / rule.pattern.height()});
    QPainter painter{&pixmap};
    painter.setPen(marks::accent);
    painter.drawRect(areaOfCells(origin, Rect::at(rule.at)).adjusted(0, 0, -1, -1));
    painter.end();
    return pixmap;
}

QPixmap RulePictures::iconOf(const DressingChoice& choice, int side, double ratio) const
{
    const QImage image = pictureOf(choice).image;
    const double fitting = side * ratio / std::max({1, image.width(), image.height()});
    const QSizeF size = QSizeF{image.size()} * (fitting >= 1 ? std::floor(fitting) : fitting) / ratio;
    return paintedIcon(side, ratio, [&](QPainter& painter) {
        const QPointF spare{side - size.width(), side - size.height()};
        painter.fillRect(0, 0, side, side, blankCell);
        drawPixelArt(painter, {(spare / 2).toPoint(), size}, image);
    });
}

QString RulePictures::titleOf(const PatternCell& cell) const
{
    if (cell.test == PatternCell::Test::Anything) {
        return DressingSession::tr("Anything");
    }
    const QString asked =
        cell.test == PatternCell::Test::Walkable ? DressingSession::tr("Walkable") : labelFor(cell.tile);
    const QString title = cell.isNegated ? DressingSession::tr("Not %1").arg(asked.toLower()) : asked;
    return tileOf(cell) ? title : DressingSession::tr("%1 (missing)").arg(title);
}

QString RulePictures::titleOf(const DressingChoice& choice) const
{
    if (!choice.kind.empty()) {
        return labelFor(choice.type.empty() ? choice.kind : choice.type);
    }
    const std::span sprites = choice.sprites.cells();
    const auto first = std::ranges::find_if(sprites, [](Sprite sprite) { return sprite != noSprite; });
    if (first == sprites.end()) {
        return DressingSession::tr("Nothing");
    }
    const SheetName& sheet = m_sheets.at(first->sheet());
    const QString name = qt(sheet.sheet == mainSheetName ? sheet.theme : sheet.sheet);
    return sprites.size() == 1 ? DressingSession::tr("A sprite of %1").arg(name)
                               : DressingSession::tr("%1×%2 sprites of %3")
                                     .arg(choice.sprites.width())
                                     .arg(choice.sprites.height())
                                     .arg(name);
}

void drawPattern(QPainter& painter, const QRectF& area, const Grid<PatternCell>& pattern, const QImage& tiles)
{
    const QRectF origin{area.topLeft(),
                        QSizeF{area.width() / pattern.width(), area.height() / pattern.height()}};
    static const QIcon footsteps = icon("footsteps", marks::good);
    painter.fillRect(area, blankCell);
    drawPixelArt(painter, area, tiles);
    for (const Point cell : pattern.bounds()) {
        const QRectF square = areaOfCells(origin, Rect::at(cell));
        if (pattern[cell].test == PatternCell::Test::Walkable) {
            const double inset = square.width() > 32 ? square.width() / 4 : square.width() / 10;
            painter.fillRect(square, marks::faded(marks::backdrop, 130));
            footsteps.paint(&painter, square.adjusted(inset, inset, -inset, -inset).toRect());
        }
        if (pattern[cell].test == PatternCell::Test::Anything) {
            const int dot = std::max(1, qRound(square.width() / 24));
            painter.fillRect(QRect{square.center().toPoint() - QPoint{dot / 2, dot / 2}, QSize{dot, dot}},
                             marks::faded(marks::text, 90));
        }
        if (pattern[cell].isNegated) {
            drawCross(painter, square);
        }
    }
}

void drawPixelArt(QPainter& painter, const QRectF& area, const QImage& image)
{
    const QSize pixels = (area.size() * painter.device()->devicePixelRatioF()).toSize();
    painter.drawImage(area, pixels.width() < image.width()
                                ? image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                : image);
}

QIcon untinted(const QPixmap& picture)
{
    QIcon result{picture};
    result.addPixmap(picture, QIcon::Selected);
    return result;
}

QRectF areaOfCells(const QRectF& origin, Rect cells)
{
    const double side = origin.width();
    return {origin.topLeft() + (cornerOf(cells.corner()) * side),
            QSizeF{cells.width * side, cells.height * side}};
}

} // namespace mattock
