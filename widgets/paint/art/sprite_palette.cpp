#include "widgets/paint/art/sprite_palette.h"

#include "model/project/edits/layer_edits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/paint/forms/orientations_view.h"
#include "widgets/paint/marks/ink_art.h"
#include "widgets/themes/prop_dialog.h"

#include <QScopedValueRollback>

namespace mattock {
namespace {

constexpr QSize inkPictureSize{32, 32};

/// The block of its sheet that the sprites come from, or only the cell of `first` if they lie far apart.
Rect sourceBlockOf(const Grid<Sprite>& sprites, Sprite first)
{
    Rect block;
    for (const Sprite sprite : sprites.cells()) {
        if (sprite.sheet() == first.sheet()) {
            block = block.united(Rect::at(sprite.cell()));
        }
    }
    return block.size().area() <= sprites.size().area() ? block : Rect::at(first.cell());
}

/// The first that the piece is painted from, or else the designer's own in its theme.
std::optional<SheetName> likeliestSheetFor(const MapArt& art, const Theme& theme)
{
    if (!art.sheets.empty()) {
        return art.sheets.front();
    }
    const auto own = std::ranges::find_if(
        theme.sheets, [](const Sheet& sheet) { return !sheet.isComposed && sheet.name != mainSheetName; });
    return own != theme.sheets.end() ? std::optional{SheetName{theme.name, own->name}} : std::nullopt;
}

QString hintForLayer(const ArtLayer& layer, const MapArt& art)
{
    if (layer.isForShutJoints) {
        return SpritePalette::tr("Paint each joint as it looks when shut. A level shows this layer only "
                                 "where a joint goes unused.");
    }
    return layer.style.place == ArtPlace::Under && !art.hidesAllDerived()
               ? SpritePalette::tr("This layer lies under the tiles, and shows only where their art is clear "
                                   "or hidden.")
               : QString{};
}

} // namespace

SpritePalette::SpritePalette(PaintSession& session)
    : m_session{session},
      m_sheets{new SheetPalette{session.document()}},
      m_picture{makeLabel()},
      m_name{makeHint()},
      m_hint{makeHint()}
{
    m_name->setObjectName("sprite_name");
    m_hint->setObjectName("layer_hint");
    m_picture->setFixedSize(inkPictureSize);
    m_picture->setAlignment(Qt::AlignCenter);
    layOut(this, {}, makeColumn({m_hint, {m_sheets, 1}, makeRow({m_picture, {m_name, 1}}, 8)}, 4));

    m_sheets->addButton(makeAction(this, {"make_prop", tr("Prop…"), "own-kinds"}, [this] {
        if (const std::optional<std::string> name =
                editProp(m_session.document(), {}, *window(), m_sheets->block())) {
            const Content& content = m_session.document().content();
            m_session.setInk(entityOfType(content.findKind(*name).value_or(kinds::decor), {}, content));
        }
    }));
    connect(m_sheets, &SheetPalette::picked, this, [this](const SheetBlock& block) {
        const QScopedValueRollback picking{m_picking, true};
        if (!block.sprites.empty()) {
            m_session.setInk(stampOfSprites({block.sheet}, block.sprites));
        }
    });
    for (const auto signal : {&PaintSession::inkChanged, &PaintSession::rowChanged}) {
        connect(&session, signal, this, &SpritePalette::showSource);
    }
    for (const auto signal : {&PaintSession::inkChanged, &PaintSession::rowChanged, &PaintSession::opened,
                              &PaintSession::restyled}) {
        connect(&session, signal, this, &SpritePalette::describe);
    }
    showSource();
    describe();
}

void SpritePalette::showSource()
{
    const Stamp* stamp = spritesIn(m_session.ink());
    if (stamp == nullptr || m_picking || !m_session.piece()) {
        return;
    }
    const Piece& piece = *m_session.piece();
    const MapArt& art = stamp->map.art;
    if (const Sprite first = stamp->firstSprite(); first != noSprite) {
        m_sheets->choose(art.sheets.at(first.sheet()), sourceBlockOf(art.layers.front().cells, first));
    } else if (std::exchange(m_suggestedFor, piece.name) != piece.name) {
        m_sheets->choose(
            likeliestSheetFor(piece.map.art, m_session.art()->theme()).value_or(m_sheets->block().sheet));
    }
}

void SpritePalette::describe()
{
    const Stamp* stamp = spritesIn(m_session.ink());
    const ArtLayer* layer = m_session.layer();
    if (stamp == nullptr || layer == nullptr) {
        return;
    }
    m_hint->setText(hintForLayer(*layer, m_session.piece()->map.art));
    m_hint->setVisible(!m_hint->text().isEmpty());
    const Sprite first = stamp->firstSprite();
    if (first == noSprite) {
        m_picture->setPixmap(
            icon("brush").pixmap(inkPictureSize * 0.6, devicePixelRatioF(), QIcon::Disabled));
        m_name->setText(tr("Click a sprite, or drag over a block of them."));
        return;
    }
    const TileSet& tiles = m_session.document().content().tiles;
    const QImage picture = imageOf(m_session.ink(), *m_session.art(), tiles);
    const QSize pixels = inkPictureSize * devicePixelRatioF();
    QPixmap pixmap = QPixmap::fromImage(
        picture.scaled(pixels, Qt::KeepAspectRatio,
                       picture.width() > pixels.width() ? Qt::SmoothTransformation : Qt::FastTransformation));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(pixmap);
    m_name->setText(nameOf(m_session.ink(), tiles) + '\n'
                    + (first.turn() == Orientation{} ? tr("X and Y flip, Z turns") : nameOf(first.turn())));
}

} // namespace mattock
