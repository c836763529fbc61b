#include "widgets/play/play_layer.h"

#include "model/play/narration.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/strings.h"
#include "widgets/play/play_keys.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace mattock {

namespace {
constexpr int movingMilliseconds = 16;
constexpr int idleMilliseconds = 70;
} // namespace

PlayLayer::PlayLayer(PlaySession& session, Canvas& canvas) : m_session{session}, m_canvas{canvas}
{
    const Run& run = session.run();
    if (!run.opaque[run.player().at] && canvas.opaque()[run.player().at]) {
        canvas.openDoor(run.player().at);
    }
    connect(&session, &PlaySession::turned, this, &PlayLayer::showTurn);
    connect(&canvas, &Canvas::pointerMoved, this, [this] { m_pointing = true; });
    connect(&m_frames, &QTimer::timeout, this, &PlayLayer::tick);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.start(idleMilliseconds);
    canvas.lookAt(centreOf(run.player().at));
}

void PlayLayer::showTurn(const Events& events)
{
    for (const Event& happened : events) {
        if (const auto* opened = std::get_if<event::Open>(&happened)) {
            m_canvas.openDoor(opened->at);
        }
    }
    m_effects.add(events, m_session.run());
    if (m_frames.interval() != movingMilliseconds) {
        m_frames.start(movingMilliseconds);
    }
    m_canvas.update();
}

void PlayLayer::tick()
{
    if (m_frames.interval() == movingMilliseconds) {
        // On whole pixels of the art, as the player's sprite is, or the one would shiver against the other.
        const double grain = m_canvas.camera().detail();
        const QPointF position = m_effects.positionOf(m_session.run().player(), false);
        m_canvas.lookAt((QPointF{(position * grain).toPoint()} / grain) + QPointF{0.5, 0.5});
        m_frames.setInterval(m_effects.busy() ? movingMilliseconds : idleMilliseconds);
    }
    m_canvas.update();
}

bool PlayLayer::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (pointer.button == Qt::LeftButton) {
        m_session.goTo(pointer.cell);
    }
    return pointer.button == Qt::LeftButton;
}

bool PlayLayer::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    m_pointing = false;
    return playKey(m_session, event);
}

bool PlayLayer::isShown(const Creature& creature) const
{
    const bool isThere = creature.alive() || m_effects.flashOf(creature.id) > 0;
    return isThere && m_session.run().sees(creature);
}

void PlayLayer::compose(const Canvas& canvas, Frame& frame)
{
    const Run& run = m_session.run();
    const Theme& theme = canvas.scene().art->theme();
    frame.seconds = m_effects.now();
    addFigures(frame, theme, run.things, [&run](const Entity& thing) {
        return run.knowledge[thing.at] != Knowledge::Unknown && thing.kind != EntityKind::Sealed;
    });
    const auto addCreature = [&](const Creature& creature, std::span<const Sprite> frames) {
        frame.figures.push_back({idleSprite(frames, frame.seconds, static_cast<int>(creature.id)),
                                 m_effects.positionOf(creature), creature.footprint().width,
                                 m_effects.facesLeft(creature.id), m_effects.flashOf(creature.id)});
    };
    for (const Creature& monster : std::span{run.creatures}.subspan(1)) {
        if (isShown(monster)) {
            addCreature(monster, framesOf(theme, "monster", monster.type));
        }
    }
    addCreature(run.player(),
                run.player().alive() ? framesOf(theme, "player") : framesOf(theme, "decor", "bones"));
    // Only lights that reach something in sight can show.
    Rect inSight;
    for (const Point cell : run.seen) {
        inSight = inSight.united(Rect::at(cell));
    }
    Lighting lighting{run.level->ambient, lampsAmong(run.things, inSight.grown(1).intersected(frame.cells)),
                      &run.knowledge};
    const QPointF sliding = m_effects.positionOf(run.player(), false) + QPointF{0.5, 0.5};
    lighting.lamps.push_back({run.opaque.valueOr(cellAt(sliding), true) ? centreOf(run.player().at) : sliding,
                              run.playerLight().glow, true});
    frame.lighting = std::move(lighting);
}

void PlayLayer::paint(const Canvas& canvas, QPainter& painter)
{
    const Run& run = m_session.run();
    for (const Creature& monster : std::span{run.creatures}.subspan(1)) {
        if (monster.alive() && monster.health < monster.stats.health && isShown(monster)) {
            paintHealth(monster, painter);
        }
    }
    if (const auto& pointer = canvas.pointer(); pointer && m_pointing && !run.over()) {
        paintPointer(*pointer, painter);
    }
    paintCaptions(painter);
    if (const QString text = prompt(); !text.isEmpty()) {
        drawTag(painter, {canvas.width() / 2., canvas.height() - 16.}, text, marks::text, Qt::AlignBottom);
    }
}

void PlayLayer::paintHealth(const Creature& monster, QPainter& painter) const
{
    const Camera& camera = m_canvas.camera();
    const double side = camera.cellSize() * monster.footprint().width;
    const QRectF bar{camera.toView(m_effects.positionOf(monster)) + QPointF{side * 0.1, side},
                     QSizeF{side * 0.8, 3}};
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), marks::backdrop);
    painter.fillRect(
        QRectF{bar.topLeft(), QSizeF{bar.width() * monster.health / monster.stats.health, bar.height()}},
        marks::bad);
}

void PlayLayer::paintPointer(const Pointer& pointer, QPainter& painter) const
{
    const Run& run = m_session.run();
    const Camera& camera = m_canvas.camera();
    if (run.knowledge.valueOr(pointer.cell, Knowledge::Unknown) == Knowledge::Unknown) {
        return;
    }
    const QRectF cell = camera.toView(Rect::at(pointer.cell));
    painter.setPen(QPen{marks::faded(marks::text, 110), 1});
    painter.drawRect(cell);
    QString text;
    if (const auto id = run.occupants[pointer.cell]; id && *id != CreatureId::Player && isShown(run[*id])) {
        const Creature& monster = run[*id];
        text = tr("%1: health %2 of %3, strength %4")
                   .arg(labelFor(monster.type))
                   .arg(monster.health)
                   .arg(monster.stats.health)
                   .arg(monster.stats.strength);
    } else if (const Entity* item = run.thingAt(pointer.cell, EntityKind::Item)) {
        text = labelFor(item->type);
    }
    if (!text.isEmpty()) {
        drawTag(painter, {cell.center().x(), cell.top() - 4}, text, marks::text, Qt::AlignBottom);
    }
}

void PlayLayer::paintCaptions(QPainter& painter) const
{
    const Camera& camera = m_canvas.camera();
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(static_cast<int>(std::clamp(camera.cellSize() * 0.45, 12., 24.)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlayEffects::Caption& caption : m_effects.captions()) {
        const double age = m_effects.ageOf(caption);
        QPainterPath letters;
        letters.addText(camera.toView(caption.at - QPointF{0, age * 0.7})
                            - QPointF{QFontMetricsF{font}.horizontalAdvance(caption.text) / 2, 0},
                        font, caption.text);
        painter.setOpacity(1 - (age * age * age));
        painter.strokePath(letters, QPen{marks::backdrop, 3});
        painter.fillPath(letters, caption.color);
    }
    painter.restore();
}

QString PlayLayer::prompt() const
{
    const Run& run = m_session.run();
    if (run.over()) {
        return {};
    }
    if (const Entity* item = run.thingAt(run.player().at, EntityKind::Item)) {
        return tr("Enter: take the %1").arg(qt(spokenName(item->type)));
    }
    if (run.thingAt(run.player().at, EntityKind::Exit) != nullptr) {
        return tr("Enter: take the stairs down");
    }
    return run.turn == 0 ? tr("Move with the arrows, WASD or a click. ? lists the keys. Esc stops.")
                         : QString{};
}

} // namespace mattock
