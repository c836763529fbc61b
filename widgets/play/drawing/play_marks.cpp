#include "widgets/play/drawing/play_marks.h"

#include "model/art/autotiler.h"
#include "model/game/rules/planning.h"
#include "model/game/wording/looking.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/label_place.h"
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
    label(aim.cursor, describeCell(m_run, aim.cursor));
}

void PlayMarks::paintPointer(Point cell) const
{
    if (m_run.knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Unknown) {
        return;
    }
    m_painter.setPen(QPen{marks::faded(marks::text, 110), 1});
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(m_camera.toView(Rect::at(cell)));
    label(cell, describeCell(m_run, cell));
}

void PlayMarks::paintLook(Point cell) const
{
    const QRectF box = m_camera.toView(Rect::at(cell));
    drawOutline(m_painter, box, marks::accent);
    if (const std::vector<std::string> lines = describeCell(m_run, cell); !lines.empty()) {
        label(cell, lines);
    } else {
        // Below, since a site has its signpost above.
        drawTag(m_painter, {box.center().x(), box.bottom() + 4}, labelFor(nameOfPlace(m_run, cell)),
                marks::text, Qt::AlignTop);
    }
}

void PlayMarks::label(Point cell, const std::vector<std::string>& lines) const
{
    constexpr int padding = 14;
    const std::vector<QString> texts =
        transformed(lines, [](const std::string& line) { return capitalised(qt(line)); });
    int width = 0;
    for (const QString& text : texts) {
        width = std::max(width, m_painter.fontMetrics().horizontalAdvance(text) + padding);
    }
    const double lineHeight = m_painter.fontMetrics().height() + 5;
    const QRectF place = placeOfLabels(QSizeF(width, lineHeight * countOf(texts)),
                                       m_camera.toView(Rect::at(cell)), m_canvas.rect());
    for (int line = 0; const QString& text : texts) {
        drawTag(m_painter, {place.center().x(), place.top() + (lineHeight * (line + 0.5))}, text,
                marks::text);
        ++line;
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
    } else if (m_session.look()) {
        text = tr("Arrows move the cursor. Space: next thing in sight. Enter: go there. Esc: done.");
    } else if (m_session.chore()) {
        text = tr("Any key or click stops.");
    } else if (const QString interaction = describeObviousAction(m_run); !interaction.isEmpty()) {
        text = tr("Enter: %1").arg(interaction);
    }
    if (!text.isEmpty()) {
        drawTag(m_painter, {m_canvas.width() / 2., m_run.arena ? 40. : m_canvas.height() - 16.}, text,
                marks::text, Qt::AlignBottom);
    }
}

} // namespace mattock
