#include "widgets/play/drawing/rule_overlays.h"

#include "model/game/run/reach.h"
#include "model/game/run/senses.h"
#include "model/game/run/spread.h"
#include "model/game/wording/naming.h"
#include "model/sight/field_of_view.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QPainter>

namespace mattock {

namespace {

std::vector<const Creature*> monstersNear(const Run& run, Rect cells)
{
    std::vector<const Creature*> monsters;
    for (const CreatureId id : run.creaturesWithin(cells)) {
        if (run[id].team == Team::Foe) {
            monsters.push_back(&run[id]);
        }
    }
    return monsters;
}

/// Washes the cells, and draws a line round the lot.
void paintArea(QPainter& painter, const Camera& camera, const std::vector<Point>& cells, const QColor& color)
{
    drawCells(painter, camera, cells, marks::faded(color, 30));
    const std::set<Point> inside{cells.begin(), cells.end()};
    painter.setPen(QPen{marks::faded(color, 190), 1.5});
    for (const Point cell : cells) {
        for (const Point step : fourSteps) {
            if (!inside.contains(cell + step)) {
                painter.drawLine(edgeOf(camera, cell, step));
            }
        }
    }
}

void paintNumber(QPainter& painter, const Camera& camera, Point cell, int number, const QColor& color,
                 Qt::Alignment corner)
{
    painter.setPen(color);
    painter.drawText(camera.toView(Rect::at(cell)).adjusted(2, 0, -2, 0), static_cast<int>(corner),
                     QString::number(number));
}

void paintSight(const Run& run, QPainter& painter, const Camera& camera)
{
    const bool isLit = playerIsLit(run);
    for (const Creature* monster : monstersNear(run, camera.visibleCells())) {
        const int range = sightRangeOf(*monster, isLit);
        std::set<Point> cells;
        for (const Point eye : range > 0 ? monster->footprint() : Rect{}) {
            std::ranges::copy_if(fieldOfView(run.opaque, eye, range), std::inserter(cells, cells.end()),
                                 [&run](Point cell) { return !run.opaque[cell]; });
        }
        paintArea(painter, camera, {cells.begin(), cells.end()}, marks::bad);
    }
}

void paintNoise(const Run& run, QPainter& painter, const Camera& camera)
{
    std::map<Point, int> loudest;
    for (const Noise& noise : run.noises.empty() ? run.lastNoises : run.noises) {
        const Spread spread = Spread::sound(run, noise.at, noise.loudness);
        for (const Point cell : spread.area()) {
            if (spread.costAt(cell) <= noise.loudness) {
                loudest[cell] = std::max(loudest[cell], noise.loudness - spread.costAt(cell));
            }
        }
    }
    for (const auto& [cell, left] : loudest) {
        painter.fillRect(camera.toView(Rect::at(cell)),
                         marks::faded(marks::accent, std::min(130, 24 + (9 * left))));
        paintNumber(painter, camera, cell, left, marks::accent, Qt::AlignTop | Qt::AlignRight);
    }
}

void paintScent(const Run& run, QPainter& painter, const Camera& camera)
{
    for (const auto& [cell, scent] : run.scent) {
        const int left = scent.lastTurn - run.turn + 1;
        painter.fillRect(camera.toView(Rect::at(cell)),
                         marks::faded(marks::good, std::clamp(20 + (4 * left), 0, 110)));
        paintNumber(painter, camera, cell, left, marks::good, Qt::AlignBottom | Qt::AlignLeft);
    }
}

void paintMinds(const Run& run, QPainter& painter, const Camera& camera)
{
    for (const Creature* monster : monstersNear(run, camera.visibleCells())) {
        const Mind& mind = monster->mind;
        QString text = qt(spokenName(monster->name()) + ", " + describe(mind));
        if (mind.isAlert()) {
            text += QStringLiteral(" (%1)").arg(mind.patience);
            drawRoute(painter, camera, std::array{monster->at, mind.goal}, marks::faded(marks::text, 150),
                      Qt::DotLine);
        }
        if (const std::optional<Fact> sway = swayOn(run, *monster)) {
            text += qt("; " + describe(*sway));
        }
        const QRectF box = camera.toView(monster->footprint());
        if (!run.sees(*monster)) {
            drawOutline(painter, box, marks::text, Qt::DashLine);
        }
        drawTag(painter, {box.center().x(), box.bottom() + 5}, text,
                mind.isAlert() ? marks::accent : marks::text, Qt::AlignTop);
    }
}

} // namespace

RuleOverlays::RuleOverlays()
    : m_reach{makeAction(this, {"overlay_reach", tr("Weapon &reach"), "sword"})},
      m_sight{makeAction(this, {"overlay_sight", tr("Monsters' &sight"), "eye"})},
      m_noise{makeAction(this, {"overlay_noise", tr("&Noise"), "ear"})},
      m_scent{makeAction(this, {"overlay_scent", tr("S&cent"), "nose"})},
      m_minds{makeAction(this, {"overlay_minds", tr("What monsters are &doing"), "footsteps"})}
{
    for (QAction* action : actions()) {
        action->setCheckable(true);
    }
}

void RuleOverlays::paint(const Canvas& canvas, QPainter& painter)
{
    const Run& run = m_session->run();
    if (m_sight->isChecked()) {
        paintSight(run, painter, canvas.camera());
    }
    if (m_noise->isChecked()) {
        paintNoise(run, painter, canvas.camera());
    }
    if (m_scent->isChecked()) {
        paintScent(run, painter, canvas.camera());
    }
    if (m_reach->isChecked()) {
        paintArea(painter, canvas.camera(), cellsInReach(run, run.player().at, weaponOf(run, run.player())),
                  marks::cool);
    }
    if (m_minds->isChecked()) {
        paintMinds(run, painter, canvas.camera());
    }
}

} // namespace mattock
