#include "widgets/paint/forms/resize_dialog.h"

#include "model/project/edits/reshaping.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/thumbnail.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QDialog>
#include <QGridLayout>

namespace mattock {
namespace {

constexpr Rect anchors{-1, -1, 3, 3};
constexpr int previewSide = 240;

class ResizeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ResizeDialog)

public:
    ResizeDialog(const PaintSession& session, QWidget* parent)
        : QDialog{parent},
          m_piece{session.piece()},
          m_picture{
              thumbnailOf(session.sceneOf(m_piece), QSize{previewSide, previewSide} * devicePixelRatioF())},
          m_width{makeSpinBox("resize_width", tr("Width"), m_leastSide, limits::mapSide)},
          m_height{makeSpinBox("resize_height", tr("Height"), m_leastSide, limits::mapSide)},
          m_preview{makeLabel()},
          m_loss{makeHint()}
    {
        setWindowTitle(tr("Resize %1").arg(qt(m_piece->name)));
        const Size size = m_piece->map.size();
        for (const auto& [box, cells] : {std::pair{m_width, size.width}, {m_height, size.height}}) {
            box->setValue(cells);
            connect(box, &QSpinBox::valueChanged, this, [this] { display(); });
        }
        auto* fields = new QWidget;
        QFormLayout* form = makeForm(fields);
        form->addRow(tr("Width"), m_width);
        form->addRow(tr("Height"), m_height);
        form->addRow(tr("Anchor"), makeAnchors());
        form->addRow(m_loss);
        auto* buttons = makeDialogButtons(*this);
        auto* grid = new QGridLayout{this};
        grid->setHorizontalSpacing(16);
        grid->addWidget(fields, 0, 0);
        grid->addWidget(m_preview, 0, 1);
        grid->addWidget(buttons, 1, 0, 1, 2);
        m_width->selectAll();
        display();
    }

    Rect area() const
    {
        return anchoredArea(m_piece->map.size(), {m_width->value(), m_height->value()}, m_anchor);
    }

private:
    QLayout* makeAnchors()
    {
        const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                                tr("Left"),        tr("Middle"), tr("Right"),
                                tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
        const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
        auto* group = new QButtonGroup{this};
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        for (int index = 0; const Point anchor : anchors) {
            QToolButton* button =
                named(new QToolButton, QStringLiteral("resize_anchor_%1").arg(index), names[index]);
            button->setToolTip(names[index]);
            button->setText(arrows.mid(index++, 1));
            button->setFixedSize(30, 30);
            button->setCheckable(true);
            button->setChecked(anchor == m_anchor);
            group->addButton(button);
            grid->addWidget(button, anchor.y + 1, anchor.x + 1);
            connect(button, &QToolButton::clicked, this, [this, anchor] {
                m_anchor = anchor;
                display();
            });
        }
        return grid;
    }

    QString describeLoss() const
    {
        const Map& map = m_piece->map;
        const Rect kept = area();
        const auto entities = std::ranges::count_if(
            map.entities, [&](const Entity& each) { return isCutOff(each, map, kept); });
        const bool cutsSprites = !kept.contains(m_sprites);
        if (entities > 0) {
            return (cutsSprites ? tr("Cuts off %1 and painted sprites.") : tr("Cuts off %1."))
                .arg(entities == 1 ? tr("one entity") : tr("%1 entities").arg(entities));
        }
        if (cutsSprites) {
            return tr("Cuts off painted sprites.");
        }
        return kept.contains(m_painted) ? tr("Nothing is cut off.") : tr("Cuts off painted cells.");
    }

    void display()
    {
        const Rect map = m_piece->map.bounds();
        const Rect both = map.united(area());
        const double scale = (previewSide - 16.) / std::max(both.width, both.height);
        const QPointF origin =
            QPointF{previewSide - (both.width * scale), previewSide - (both.height * scale)} / 2;
        const auto inView = [&](Rect cells) {
            return QRectF{origin + (cornerOf(cells.corner() - both.corner()) * scale),
                          QSizeF{cells.width * scale, cells.height * scale}};
        };
        QPixmap pixmap{QSize{previewSide, previewSide} * devicePixelRatioF()};
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        pixmap.fill(marks::backdrop);
        QPainter painter{&pixmap};
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.fillRect(inView(area()), marks::faded(marks::accent, 40));
        painter.setOpacity(0.3);
        painter.drawImage(inView(map), m_picture);
        painter.setOpacity(1);
        painter.setClipRect(inView(area()));
        painter.drawImage(inView(map), m_picture);
        painter.setClipping(false);
        drawOutline(painter, inView(area()), marks::accent);
        painter.end();
        m_preview->setPixmap(pixmap);
        m_loss->setText(describeLoss());
    }

    PiecePtr m_piece;
    int m_leastSide = m_piece->kind == PieceKind::Room ? 2 : 3;
    Rect m_painted = paintedArea(m_piece->map);
    Rect m_sprites = spriteArea(m_piece->map.art);
    QImage m_picture;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QLabel* m_preview;
    QLabel* m_loss;
    Point m_anchor;
};

} // namespace

void resizeByDialog(PaintSession& session, QWidget* parent)
{
    ResizeDialog dialog{session, parent};
    if (dialog.exec() == QDialog::Accepted && session.piece()) {
        session.changePiece(ResizeDialog::tr("Resize"), resized(*session.piece(), dialog.area()));
    }
}

} // namespace mattock
