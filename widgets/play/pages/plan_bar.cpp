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

QLabel* markOfMonsters()
{
    constexpr int side = 16;
    const QString text = PlanBar::tr("The monsters act here");
    QLabel* mark = named(makeLabel(), "plan_monsters", text);
    mark->setPixmap(icon("skull", marks::bad).pixmap(side));
    mark->setToolTip(text);
    return mark;
}

} // namespace

PlanBar::PlanBar()
    : m_points{named(makeLabel(), "plan_points", tr("Action points"))},
      m_hint{makeCaption(tr("Move, attack or use items to plan them"))},
      m_icons{makeRow({}, 0)},
      m_go{named(new QPushButton{tr("Go (Enter)")}, "plan_go", tr("Carry out the plan"))},
      m_flee{named(new QPushButton{tr("Flee (U)")}, "plan_flee", tr("Flee from the fight"))},
      m_terms{named(makeCaption(), "plan_terms", {})}
{
    auto* frame = named(new QFrame, "plan_bar", tr("The plan"));
    makeFloating(*frame);
    frame->setMinimumHeight(56);
    m_go->setFocusPolicy(Qt::NoFocus);
    m_flee->setFocusPolicy(Qt::NoFocus);
    layOut(frame, {14, 6, 8, 6},
           makeColumn({makeRow({m_points, m_hint, m_icons, emptySpace, m_go, m_flee}, 12), m_terms}, 2));
    connect(m_flee, &QPushButton::clicked, this, [this] { session()->act(action::Flee{}); });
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
    const bool commits = run.rules().roundTurns > 0;
    const std::vector<int> monsterTurns = monsterTurnsOf(run);
    // A seasoned hero's long plan must still fit the canvas.
    constexpr std::size_t mostLargeIcons = 8;
    const QSize size = monsterTurns.size() > mostLargeIcons ? iconSize / 2 : iconSize;
    for (int place = 0; const PlannedAction& planned : planOf(run)) {
        const QString text =
            tr("%1: %2. Click to take it back.")
                .arg(qt(textOf(planned.action)),
                     qt(counted(pointsFor(planned.action, run.rules()).value_or(0), "point")));
        auto* button = named(new QToolButton, QStringLiteral("planned_%1").arg(place + 1), text);
        button->setIcon(iconOf(run, planned));
        button->setIconSize(size);
        button->setToolTip(plainTip(text));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this,
                [this, place] { session()->act(action::Unplan{place}); });
        m_icons->addWidget(button);
        for (int turn = 0; commits && turn < monsterTurns[place]; ++turn) {
            m_icons->addWidget(markOfMonsters());
        }
        ++place;
    }
    m_points->setText(tr("Points %1 / %2").arg(pointsLeft(run)).arg(pointsPerRound(run)));
    m_hint->setVisible(planOf(run).empty());
    m_go->setEnabled(!planOf(run).empty());
    m_flee->setVisible(run.rules().fleeSteps > 0);
    m_flee->setEnabled(!run.arena || !run.arena->underWay);
    m_flee->setToolTip(tr("Each monster beside you strikes once, and you get a start of %1")
                           .arg(qt(counted(run.rules().fleeSteps, "step"))));
    m_terms->setVisible(commits);
    m_terms->setText(termsOf(run));
}

QString PlanBar::termsOf(const Run& run)
{
    const QString turns = qt(counted(run.rules().roundTurns, "turn"));
    if (planOf(run).empty()) {
        return tr("The monsters get %1 a round, however little you plan.").arg(turns);
    }
    const QString monsters = tr("The monsters act at each skull.");
    return pointsLeft(run) > 0 ? tr("Go ends the round, and loses %1. %2")
                                     .arg(qt(counted(pointsLeft(run), "unspent point")), monsters)
                               : monsters;
}

} // namespace mattock
