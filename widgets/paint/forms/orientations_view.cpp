#include "widgets/paint/forms/orientations_view.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/render/thumbnail.h"

#include <QGridLayout>
#include <QPainter>

namespace mattock {
namespace {

constexpr int poseSide = 80;

/// Dimmed and struck through.
void markForbidden(QImage& picture)
{
    QPainter painter{&picture};
    painter.fillRect(picture.rect(), marks::faded(marks::backdrop, 170));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{marks::bad, 2});
    painter.drawLine(picture.rect().bottomLeft(), picture.rect().topRight());
}

} // namespace

OrientationsView::OrientationsView(PaintSession& session) : m_session{session}
{
    named(this, "orientations_view", tr("All orientations"));
    makeFloating(*this);
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(5, 5, 5, 5);
    grid->setSpacing(2);
    for (const Orientation orientation : allOrientations) {
        const QString name = nameOf(orientation);
        QToolButton* button =
            named(new QToolButton, QStringLiteral("oriented_%1").arg(orientation.code), name);
        button->setToolTip(tr("%1. Click to allow or forbid it.").arg(name));
        button->setCheckable(true);
        button->setIconSize({poseSide, poseSide});
        button->setProperty("tight", true);
        grid->addWidget(m_buttons.at(orientation.code) = button, orientation.code / 2, orientation.code % 2);
        connect(button, &QToolButton::clicked, this, [this, orientation] {
            toggleOrientation(m_session, orientation);
            display();
        });
    }
    connect(&session, &PaintSession::opened, this, &OrientationsView::display);
    connect(&session, &PaintSession::painted, this, &OrientationsView::display);
    connect(&session, &PaintSession::restyled, this, &OrientationsView::display);
}

void OrientationsView::display()
{
    const PiecePtr& piece = m_session.piece();
    if (!isVisible() || !piece || piece->kind == PieceKind::Level) {
        return;
    }
    Scene scene = m_session.sceneOf(piece);
    for (const Orientation orientation : allOrientations) {
        scene.map = std::make_shared<const Map>(piece->map.oriented(orientation));
        QImage picture = thumbnailOf(scene, QSize{poseSide, poseSide} * devicePixelRatioF());
        if (!piece->allows(orientation)) {
            markForbidden(picture);
        }
        picture.setDevicePixelRatio(devicePixelRatioF());
        m_buttons.at(orientation.code)->setIcon(QPixmap::fromImage(picture));
        m_buttons.at(orientation.code)->setChecked(piece->allows(orientation));
        m_buttons.at(orientation.code)->setVisible(piece->possibleOrientations()[orientation.code]);
    }
}

QString nameOf(Orientation orientation)
{
    using View = OrientationsView;
    const QStringList names{View::tr("As painted"),
                            View::tr("Flipped left to right"),
                            View::tr("Flipped top to bottom"),
                            View::tr("Turned half way"),
                            View::tr("Transposed"),
                            View::tr("Turned clockwise"),
                            View::tr("Turned anticlockwise"),
                            View::tr("Transposed and turned half way")};
    return names.at(orientation.code);
}

void toggleOrientation(PaintSession& session, Orientation orientation)
{
    Piece piece = *session.piece();
    piece.orientations.flip(orientation.code);
    if (piece.allowedOrientations().any()) {
        session.changePiece(OrientationsView::tr("Change orientations"), std::move(piece));
    } else {
        Q_EMIT session.message(OrientationsView::tr("A piece must allow at least one orientation."));
    }
}

} // namespace mattock
