#include "widgets/play/pages/plan_bar.h"

#include "model/game/rules/items.h"
#include "model/game/rules/planning.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/run_sprites.h"

#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QtMath>

namespace mattock {

namespace {

constexpr QSize iconSize{32, 32};

QIcon arrowIcon(Point step, const QColor& color)
{
    QPixmap pixmap{iconSize * 3};
    pixmap.fill(Qt::transparent);
    QPainter painter{&pixmap};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF{pixmap.rect()}.center());
    painter.rotate(qRadiansToDegrees(std::atan2(step.y, step.x)));
    painter.setPen(QPen{color, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.drawLine(-26, 0, 26, 0);
    painter.drawPolyline(QPolygon{{8, -18}, {26, 0}, {8, 18}});
    return pixmap;
}

} // namespace

PlanBar::PlanBar()
    : m_points{named(makeLabel(), "plan_points", tr("Action points"))},
      m_hint{makeCaption(tr("Move, attack or use items to plan them"))},
      m_icons{makeRow({}, 0)},
      m_go{named(new QPushButton{tr("Go (Enter)")}, "plan_go", tr("Carry out the plan"))}
{
    auto* frame = named(new QFrame, "plan_bar", tr("The plan"));
    makeFloating(*frame);
    frame->setMinimumHeight(56);
    m_go->setFocusPolicy(Qt::NoFocus);
    layOut(frame, {14, 6, 8, 6}, makeRow({m_points, m_hint, m_icons, m_go}, 12));
    setLayout(makeRow({frame}));
    connect(m_go, &QPushButton::clicked, this, [this] { session()->interact(); });
}

QIcon PlanBar::iconOf(const Run& run, const PlannedAction& planned) const
{
    const auto itemIcon = [&](const Carried& item) {
        const Stack* stack = run.hero.inventory.at(findCarried(run, item).value_or(-1));
        return pixelIcon(itemImage(art(), run, stack != nullptr ? stack->item : ""));
    };
    return std::visit(Overloaded{[&](const action::Move& move) {
                                     return arrowIcon(move.step, palette().color(QPalette::WindowText));
                                 },
                                 [&](const action::Attack&) { return icon("sword", marks::bad); },
                                 [&](const action::Use& use) { return itemIcon(use.item); },
                                 [&](const action::Equip& equip) { return itemIcon(equip.item); },
                                 [](const auto&) { return icon("pause"); }},
                      planned.action);
}

void PlanBar::display(const Run& run)
{
    while (const std::unique_ptr<QLayoutItem> item{m_icons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName("");
        item->widget()->deleteLater();
    }
    for (int place = 0; const PlannedAction& planned : planOf(run)) {
        const QString text =
            tr("%1: %2. Click to take it back.")
                .arg(qt(textOf(planned.action)),
                     qt(counted(pointsFor(planned.action, run.rules()).value_or(0), "point")));
        auto* button = named(new QToolButton, QStringLiteral("planned_%1").arg(place + 1), text);
        button->setIcon(iconOf(run, planned));
        button->setIconSize(iconSize);
        button->setToolTip(plainTip(text));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this,
                [this, place] { session()->act(action::Unplan{place}); });
        m_icons->addWidget(button);
        ++place;
    }
    m_points->setText(tr("Points %1 / %2").arg(pointsLeft(run)).arg(pointsPerRound(run)));
    m_hint->setVisible(planOf(run).empty());
    m_go->setEnabled(!planOf(run).empty());
}

} // namespace mattock
