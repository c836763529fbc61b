#include "widgets/play/drawing/play_marks.h"

#include "model/art/autotiler.h"
#include "model/game/rules/planning.h"
#include "model/game/wording/naming.h"
#include "model/map/tile_effects.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/run_sprites.h"
#include "widgets/play/session/player_choices.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace mattock {

void PlayMarks::paintHealth() const
{
    for (const Creature* creature : creaturesShown(m_run, m_camera.visibleCells(), m_effects)) {
        if (creature->isPlayer() || !creature->alive() || creature->health == creature->stats.health) {
            continue;
        }
        const double side = m_camera.cellSize() * creature->footprint().width;
        const QRectF bar{m_camera.toView(m_effects.positionOf(*creature)) + QPointF{side * 0.1, side},
                         QSizeF{side * 0.8, 3}};
        m_painter.fillRect(bar.adjusted(-1, -1, 1, 1), marks::backdrop);
        m_painter.fillRect(
            QRectF{bar.topLeft(),
                   QSizeF{bar.width() * creature->health / creature->stats.health, bar.height()}},
            creature->team == Team::Foe ? marks::bad : marks::good);
    }
}

void PlayMarks::paintPlan() const
{
    if (const std::vector<Point> route = plannedRoute(m_run); route.size() > 1) {
        drawRoute(m_painter, m_camera, route, marks::cool, Qt::DashLine);
        drawOutline(m_painter, m_camera.toView(Rect::at(route.back())), marks::cool);
    }
    for (const PlannedAction& planned : planOf(m_run)) {
        if (planned.foe && m_run[*planned.foe].alive()) {
            drawOutline(m_painter, m_camera.toView(m_run[*planned.foe].footprint()), marks::bad,
                        Qt::DashLine);
        }
    }
}

void PlayMarks::paintAim(const Aim& aim) const
{
    const std::vector<Point> struck = aim.struckCells(m_run);
    drawCells(m_painter, m_camera, aim.allowedCells(m_run), marks::faded(marks::cool, 48));
    drawCells(m_painter, m_camera, struck, marks::faded(marks::bad, 96));
    drawOutline(m_painter, m_camera.toView(Rect::at(aim.cursor)), struck.empty() ? marks::text : marks::bad,
                struck.empty() ? Qt::DotLine : Qt::SolidLine);
    nameWhatIsAt(aim.cursor);
}

void PlayMarks::paintPointer(Point cell) const
{
    if (m_run.knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Unknown) {
        return;
    }
    m_painter.setPen(QPen{marks::faded(marks::text, 110), 1});
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(m_camera.toView(Rect::at(cell)));
    nameWhatIsAt(cell);
}

void PlayMarks::nameWhatIsAt(Point cell) const
{
    QStringList lines;
    if (const Creature* creature = m_run.creatureAt(cell);
        creature != nullptr && !creature->isPlayer() && (m_run.sees(*creature) || m_run.reveal)) {
        const QString doing =
            creature->team == Team::Foe ? ", " + qt(moodNames[creature->mind.mood]) : QString{};
        lines += tr("%1: health %2 of %3, strength %4%5")
                     .arg(labelFor(creature->name()))
                     .arg(creature->health)
                     .arg(creature->stats.health)
                     .arg(creature->stats.strength)
                     .arg(doing);
        lines += creature->team == Team::Captive ? QStringList{tr("Walk up to them, and they will join you")}
                                                 : QStringList{};
        for (const Condition& condition : creature->conditions) {
            lines += tr("%1 for %2")
                         .arg(labelFor(condition.effect.name), qt(counted(condition.turnsLeft, "turn")));
        }
    }
    for (const RunObject* object : m_run.objects.overlapping(Rect::at(cell))) {
        if (object->kind->isCustom && m_run.shows(*object)) {
            lines += capitalised(qt(describeOwn(*object)));
        } else if (object->kind == kinds::item && m_run.shows(*object)) {
            lines += capitalised(qt(stackName(object->stack(), m_run)));
        } else if (object->kind == kinds::trap && m_run.shows(*object)) {
            lines += tr("Trap: %1").arg(qt(spokenName(object->type)));
        } else if (const std::string passage = describePassage(*object, m_run);
                   !passage.empty() && m_run.shows(*object)) {
            lines += capitalised(qt(passage));
        }
    }
    if (m_run.knowledge.valueOr(cell, Knowledge::Unknown) != Knowledge::Unknown
        && hurtsOrSlows(m_run.tileSet[m_run.tiles[cell]])) {
        lines += capitalised(qt(describeGround(m_run.tileSet[m_run.tiles[cell]])));
    }
    const QRectF box = m_camera.toView(Rect::at(cell));
    const double lineHeight = m_painter.fontMetrics().height() + 7;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        drawTag(
            m_painter,
            {box.center().x(), box.top() - 4 - (lineHeight * static_cast<double>(lines.size() - 1 - line))},
            lines[line], marks::text, Qt::AlignBottom);
    }
}

void PlayMarks::paintSparks() const
{
    const ThemeArt& art = *m_canvas.scene().art;
    const double side = m_camera.cellSize();
    for (const PlayEffects::Spark& spark : m_effects.sparks()) {
        const double age = m_effects.ageOf(spark);
        const std::span<const Sprite> frames = framesOf(art.theme(), "effect", spark.sprite);
        if (age >= 1 || frames.empty()
            || m_run.knowledge.valueOr(spark.to, Knowledge::Unknown) != Knowledge::Seen) {
            continue;
        }
        const QPointF way = cornerOf(spark.to - spark.from);
        m_painter.save();
        m_painter.translate(m_camera.toView(centreOf(spark.from) + (way * age)));
        m_painter.rotate(qRadiansToDegrees(std::atan2(way.y(), way.x())));
        m_painter.drawImage(QRectF{-side / 2, -side / 2, side, side},
                            art.imageOf(frames.subspan(static_cast<std::size_t>(age * countOf(frames)), 1)));
        m_painter.restore();
    }
}

void PlayMarks::paintCaptions() const
{
    QFont font = m_painter.font();
    font.setBold(true);
    font.setPixelSize(static_cast<int>(std::clamp(m_camera.cellSize() * 0.45, 12., 24.)));
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const PlayEffects::Caption& caption : m_effects.captions()) {
        const double age = m_effects.ageOf(caption);
        QPainterPath letters;
        letters.addText(m_camera.toView(caption.at - QPointF{0, age * 0.7})
                            - QPointF{QFontMetricsF{font}.horizontalAdvance(caption.text) / 2, 0},
                        font, caption.text);
        m_painter.setOpacity(1 - (age * age * age));
        m_painter.strokePath(letters, QPen{marks::backdrop, 3});
        m_painter.fillPath(letters, caption.color);
    }
    m_painter.restore();
}

void PlayMarks::paintPrompt() const
{
    QString text =
        m_run.turn == 0 ? tr("Move with the arrows, WASD or a click. ? lists the keys.") : QString{};
    if (m_session.aim()) {
        text = tr("F, Enter or a click strikes. Space: next monster. Esc: cancel.");
    } else if (const QString interaction = describeObviousAction(m_run); !interaction.isEmpty()) {
        text = tr("Enter: %1").arg(interaction);
    }
    if (!text.isEmpty()) {
        drawTag(m_painter, {m_canvas.width() / 2., m_run.arena ? 40. : m_canvas.height() - 16.}, text,
                marks::text, Qt::AlignBottom);
    }
}

} // namespace mattock
