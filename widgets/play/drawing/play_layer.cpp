#include "widgets/play/drawing/play_layer.h"

#include "model/map/wide_doors.h"
#include "widgets/play/drawing/play_marks.h"
#include "widgets/play/drawing/run_sprites.h"
#include "widgets/play/session/play_keys.h"

#include <QKeyEvent>

namespace mattock {

namespace {

constexpr int movingMilliseconds = 16;
constexpr int idleMilliseconds = 70;

} // namespace

PlayLayer::PlayLayer(PlaySession& session, Canvas& canvas, std::shared_ptr<const ThemeArt> art)
    : m_session{session}, m_canvas{canvas}, m_art{std::move(art)}
{
    connect(&session, &PlaySession::acted, this, &PlayLayer::showEvents);
    connect(&session, &PlaySession::jumped, this, &PlayLayer::showAfresh);
    connect(&session, &PlaySession::modeChanged, &canvas, qOverload<>(&QWidget::update));
    connect(&session, &PlaySession::looked, this, &PlayLayer::followPlayer);
    connect(&canvas, &Canvas::pointerMoved, this, &PlayLayer::followPointer);
    connect(&m_frames, &QTimer::timeout, this, &PlayLayer::tick);
    canvas.installEventFilter(this);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.start(idleMilliseconds);
    showAfresh();
}

void PlayLayer::showAfresh()
{
    m_effects.clear();
    m_canvas.setScene(sceneOf(m_session.run(), m_art));
    reopenDoors(m_session.run().tiles.bounds());
    followPlayer();
}

void PlayLayer::reopenDoors(Rect cells)
{
    const Run& run = m_session.run();
    for (const Point cell : cells.intersected(run.tiles.bounds())) {
        if (!run.opaque[cell] && m_canvas.opaque()[cell]) {
            m_canvas.openDoor(cell);
        }
    }
}

void PlayLayer::showEvents(const Events& events)
{
    const Run& run = m_session.run();
    const bool hasMoved = std::ranges::any_of(events, [](const Event& each) {
        return std::holds_alternative<event::EnterArena>(each)
               || std::holds_alternative<event::LeaveArena>(each)
               || std::holds_alternative<event::Climb>(each);
    });
    if (hasMoved) {
        showAfresh();
        return;
    }
    const auto redraw = [&](Point cell) {
        const Rect changed = doorAt(run.tiles, cell, run.tileSet).grown(1);
        m_canvas.updateMap(sceneOf(run, m_art).map, changed);
        reopenDoors(changed);
    };
    const auto open = [&](Point cell) {
        if (run.level->map.art.hidesDerivedAt(cell) && !run.opaque[cell] && m_canvas.opaque()[cell]) {
            redraw(cell);
        }
        reopenDoors(Rect::at(cell));
    };
    for (const Event& happened : events) {
        std::visit(Overloaded{[&](const event::Open& e) { open(e.at); },
                              [&](const event::Move& e) { open(e.to); },
                              [&](const event::Close& e) { redraw(e.at); },
                              [&](const event::Dig& e) { redraw(e.at); },
                              [&](const event::Spot& e) { redraw(e.at); }, [](const auto&) {}},
                   happened);
    }
    m_effects.add(events, run);
    if (m_frames.interval() != movingMilliseconds) {
        m_frames.start(movingMilliseconds);
    }
    m_canvas.update();
}

void PlayLayer::followPlayer()
{
    // On whole pixels of the art, as the player's sprite is, or the one would shiver against the other.
    const Run& run = m_session.run();
    const double grain = m_canvas.camera().detail();
    const QPointF position =
        run.arena ? cornerOf(run.tiles.bounds().centre()) : m_effects.positionOf(run.player(), false);
    QPointF centre = (QPointF{(position * grain).toPoint()} / grain) + QPointF{0.5, 0.5};
    if (const std::optional<Point>& cursor = m_session.look()) {
        const auto keptInView = [this](double middle, double cell, int pixels) {
            constexpr double margin = 2;
            const double reach = std::max(0., (pixels / m_canvas.camera().cellSize() / 2) - margin);
            return std::clamp(middle, cell - reach, cell + reach);
        };
        centre = {keptInView(centre.x(), centreOf(*cursor).x(), m_canvas.width()),
                  keptInView(centre.y(), centreOf(*cursor).y(), m_canvas.height())};
    }
    m_canvas.lookAt(centre);
}

void PlayLayer::followPointer()
{
    // The map also moves under a pointer that lies still.
    if (std::exchange(m_pointerOnScreen, QCursor::pos()) == QCursor::pos() && m_effects.busy()) {
        return;
    }
    m_pointing = true;
    const std::optional<Pointer>& pointer = m_canvas.pointer();
    if (const std::optional<Aim> aim = m_session.aim(); aim && pointer) {
        m_session.setAim(Aim{aim->item, pointer->cell});
    }
}

void PlayLayer::tick()
{
    if (m_frames.interval() == movingMilliseconds) {
        followPlayer();
        m_frames.setInterval(m_effects.busy() ? movingMilliseconds : idleMilliseconds);
    }
    m_canvas.update();
}

bool PlayLayer::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const std::optional<Aim> aim = m_session.aim();
    if (pointer.button != Qt::LeftButton) {
        m_session.setAim(std::nullopt);
    } else if (aim) {
        m_session.act(Aim{aim->item, pointer.cell}.action(m_session.run()));
    } else {
        m_session.goTo(pointer.cell);
    }
    return pointer.button == Qt::LeftButton;
}

bool PlayLayer::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    m_pointing = false;
    return playKey(m_session, event);
}

bool PlayLayer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool claims = event->type() == QEvent::ShortcutOverride && (m_session.aim() || m_session.look())
                        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (claims) {
        event->accept();
    }
    return claims;
}

void PlayLayer::compose(const Canvas& /*canvas*/, Frame& frame)
{
    composeRun(frame, m_session.run(), m_art->themes(), m_effects);
}

void PlayLayer::paint(const Canvas& canvas, QPainter& painter)
{
    const PlayMarks marks{m_session, canvas, m_effects, painter};
    const std::optional<Pointer>& pointer = canvas.pointer();
    marks.paintPlan();
    marks.paintHealth();
    marks.paintSparks();
    if (const std::optional<Aim>& aim = m_session.aim()) {
        marks.paintAim(*aim);
    } else if (const std::optional<Point>& cursor = m_session.look()) {
        marks.paintLook(*cursor);
    } else if (pointer && m_pointing && !m_session.run().over()) {
        marks.paintPointer(pointer->cell);
    }
    marks.paintCaptions();
    if (canvas.isEnabled()) {
        marks.paintPrompt();
    }
}

} // namespace mattock
