// What the mouse and the keys do in the drawing of a flow.

#include "widgets/canvas/preferences.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/keys.h"
#include "widgets/flow/session/flow_editing.h"
#include "widgets/flow/view/flow_view.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace mattock {

namespace {

// In the view's pixels.
constexpr double rimOutside = 8;
constexpr double rimInside = 5;
constexpr double linkReach = 7;

void addAbsent(std::vector<int>& numbers, const std::vector<int>& more)
{
    const std::vector<int> before = numbers;
    std::ranges::copy_if(more, std::back_inserter(numbers),
                         [&before](int number) { return !contains(before, number); });
}

FlowParts unitedParts(FlowParts parts, const FlowParts& more)
{
    addAbsent(parts.nodes, more.nodes);
    addAbsent(parts.links, more.links);
    return parts;
}

} // namespace

Point FlowView::snapped(QPointF inDrawing)
{
    return Point{qRound(inDrawing.x() / flowSnap), qRound(inDrawing.y() / flowSnap)} * flowSnap;
}

FlowParts FlowView::partAt(QPointF inDrawing) const
{
    if (!m_session.isPlaced()) {
        return {};
    }
    const std::optional<int> node = m_shapes.nodeAt(inDrawing);
    if (const std::optional<int> found = node ? node : rimAt(inDrawing)) {
        return {.nodes = {*found}};
    }
    const std::optional<int> link = m_shapes.linkAt(inDrawing, linkReach / m_scale);
    return link ? FlowParts{.links = {*link}} : FlowParts{};
}

std::optional<int> FlowView::rimAt(QPointF inDrawing) const
{
    // From afar, the rim must not take up the whole card or the gaps between cards.
    const double unit = 1 / std::max(m_scale, 0.7);
    return m_shapes.nodeAt(inDrawing, -rimInside * unit) ? std::nullopt
                                                         : m_shapes.nodeAt(inDrawing, rimOutside * unit);
}

void FlowView::mousePressEvent(QMouseEvent* event)
{
    const QPointF at = toDrawing(event->position());
    m_pointer = event->position();
    if (m_gesture.action == Action::ChoosingTarget) {
        Gesture ended = m_gesture;
        ended.target = event->button() == Qt::LeftButton ? m_shapes.nodeAt(at, flowSnap) : std::nullopt;
        endGesture();
        finishLink(ended);
        return;
    }
    if (m_gesture.action != Action::None || !m_session.isPlaced()) {
        return;
    }
    const bool toggles = (event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)) != Qt::NoModifier;
    const FlowParts part = partAt(at);
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        m_gesture = {.action = Action::Panning, .from = at, .to = at};
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (part.empty()) {
        m_gesture = {
            .action = Action::Banding, .from = at, .to = at, .kept = toggles ? m_session.selection() : part};
        m_session.select(m_gesture.kept);
    } else {
        pressOn(part, toggles);
        if (!toggles && !part.nodes.empty()) {
            m_gesture = {.action = rimAt(at) ? Action::PullingLink : Action::Moving,
                         .from = at,
                         .to = at,
                         .node = part.nodes.front()};
        }
    }
    hover();
}

void FlowView::pressOn(const FlowParts& part, bool toggles)
{
    FlowParts selection = m_session.selection();
    const bool isNode = !part.nodes.empty();
    std::vector<int>& numbers = isNode ? selection.nodes : selection.links;
    const int number = isNode ? part.nodes.front() : part.links.front();
    if (!toggles) {
        // Several can be dragged together.
        m_session.select(isNode && contains(numbers, number) ? selection : part);
        return;
    }
    if (std::erase(numbers, number) == 0) {
        numbers.push_back(number);
    }
    m_session.select(selection);
}

void FlowView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier || m_isSpaceHeld
        || !m_session.isPlaced()) {
        mousePressEvent(event);
        return;
    }
    endGesture();
    const QPointF at = toDrawing(event->position());
    if (const FlowParts part = partAt(at); !part.nodes.empty()) {
        startRenaming(part.nodes.front());
    } else if (!part.links.empty()) {
        splitLinkAt(m_session, part.links.front(), snapped(at));
    } else {
        addNodeAt(m_session, snapped(at));
    }
}

void FlowView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const QPointF at = toDrawing(event->position());
    m_gesture.hasMoved =
        m_gesture.hasMoved
        || (at - m_gesture.from).manhattanLength() * m_scale >= QApplication::startDragDistance() / 2.;
    m_gesture.to = m_gesture.hasMoved ? at : m_gesture.from;
    switch (m_gesture.action) {
    case Action::None: break;
    case Action::Panning: moveCamera(m_centre + m_gesture.from - at); break;
    case Action::Moving:
        m_shapes = FlowShapes{m_session.drawn(), m_session.selection().nodes, dragOffset()};
        break;
    case Action::Banding:
        m_session.select(
            unitedParts(m_gesture.kept, m_shapes.partsIn(QRectF{m_gesture.from, m_gesture.to}.normalized())));
        break;
    case Action::PullingLink:
    case Action::ChoosingTarget: m_gesture.target = m_shapes.nodeAt(at, flowSnap * 2); break;
    }
    hover();
}

void FlowView::hover()
{
    const QPointF at = toDrawing(m_pointer.value_or(QPointF{}));
    const bool isIdle = m_pointer && m_gesture.action == Action::None;
    if (m_gesture.target) {
        m_session.point({.nodes = {*m_gesture.target}});
    } else {
        m_session.point(isIdle ? partAt(at) : FlowParts{});
    }
    if (m_gesture.action == Action::Panning || m_isSpaceHeld) {
        setCursor(m_gesture.action == Action::Panning ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else if (m_gesture.action == Action::PullingLink || (isIdle && rimAt(at))) {
        setCursor(Qt::CrossCursor);
    } else {
        unsetCursor();
    }
    if (m_gesture.action != Action::None) {
        update();
    }
}

void FlowView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton || m_gesture.action == Action::None
        || m_gesture.action == Action::ChoosingTarget) {
        return;
    }
    const Gesture ended = m_gesture;
    const Point offset = dragOffset();
    endGesture();
    if (ended.action == Action::Moving && ended.hasMoved) {
        moveSelection(m_session, offset, FlowSession::Step::Own);
    } else if (ended.action == Action::PullingLink && ended.hasMoved) {
        finishLink(ended);
    } else if (ended.action == Action::Moving || ended.action == Action::PullingLink) {
        m_session.select({.nodes = {ended.node}});
    }
    hover();
}

void FlowView::finishLink(const Gesture& ended)
{
    if (ended.target && ended.target != ended.node) {
        linkInTurn(m_session, {ended.node, *ended.target});
    } else if (!ended.target && ended.action == Action::PullingLink) {
        addLinkedNode(m_session, ended.node, snapped(ended.to));
    }
}

void FlowView::endGesture()
{
    m_gesture = {};
    m_shapes = FlowShapes{m_session.drawn()};
    update();
}

void FlowView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_gesture.action != Action::None) {
        return;
    }
    if (event->reason() != QContextMenuEvent::Mouse) {
        const QRectF chosen = m_shapes.boundsOf(m_session.selection());
        const QPointF at = chosen.isNull() ? m_centre : chosen.center();
        Q_EMIT menuWanted(mapToGlobal(toView(at).toPoint()), snapped(at));
        return;
    }
    const QPointF at = toDrawing(event->pos());
    if (const FlowParts part = partAt(at);
        part.empty() || unitedParts(m_session.selection(), part) != m_session.selection()) {
        m_session.select(part);
    }
    Q_EMIT menuWanted(event->globalPos(), snapped(at));
}

void FlowView::wheelEvent(QWheelEvent* event)
{
    constexpr double notchesToDouble = 4. * static_cast<int>(QWheelEvent::DefaultDeltasPerStep);
    const bool isBareWheel = event->modifiers() == Qt::NoModifier && event->angleDelta().x() == 0;
    if (event->modifiers().testFlag(Qt::ControlModifier)
        || (isBareWheel && prefers(Preference::WheelZooms))) {
        zoomAt(m_scale * std::exp2(event->angleDelta().y() / notchesToDouble), event->position());
    } else {
        const QPointF delta =
            event->pixelDelta().isNull() ? QPointF{event->angleDelta()} / 2 : QPointF{event->pixelDelta()};
        moveCamera(
            m_centre
            - ((event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta) / m_scale));
    }
    m_pointer = event->position();
    hover();
}

void FlowView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_nameField->isVisible()) {
        // The field passes these on.
        if (key == Qt::Key_Escape) {
            m_nameField->setModified(false);
        }
        if (key == Qt::Key_Escape || isEnterKey(key)) {
            finishRenaming();
        }
    } else if (key == Qt::Key_Escape) {
        if (m_gesture.action == Action::None && !m_session.isTidying()) {
            m_session.select({});
        }
        m_session.cancelTidying();
        endGesture();
        hover();
    } else if (key == Qt::Key_Space) {
        m_isSpaceHeld = true;
        hover();
    } else if (const std::optional<Point> step = arrowStep(key); step && m_session.isPlaced()) {
        pressArrow(*step, event->modifiers());
    } else if (isEnterKey(key) && m_session.isPlaced()) {
        pressEnter();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FlowView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceHeld = false;
        hover();
    }
}

void FlowView::pressArrow(Point step, Qt::KeyboardModifiers modifiers)
{
    const FlowParts selection = m_session.selection();
    if (m_gesture.action == Action::ChoosingTarget) {
        const int current = m_gesture.target.value_or(m_gesture.node);
        const int next = m_shapes.nodeTowards(m_shapes.cards()[current].center(), step).value_or(current);
        m_gesture.target = next;
        reveal(m_shapes.cards()[next]);
        hover();
    } else if (m_gesture.action != Action::None) {
        return;
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        moveSelection(m_session, step * flowSnap * (modifiers.testFlag(Qt::ShiftModifier) ? 4 : 1),
                      FlowSession::Step::Merged);
        reveal(m_shapes.boundsOf(selection));
    } else if (selection.empty()) {
        stepThroughNodes(1);
    } else {
        const QRectF origin =
            selection.nodes.empty() ? m_shapes.boundsOf(selection) : m_shapes.cards()[m_anchor];
        if (const std::optional<int> next = m_shapes.nodeTowards(origin.center(), step)) {
            FlowParts chosen = modifiers.testFlag(Qt::ShiftModifier) ? selection : FlowParts{};
            std::erase(chosen.nodes, *next);
            chosen.nodes.push_back(*next);
            m_session.select(chosen);
            reveal(m_shapes.cards()[*next]);
        }
    }
}

void FlowView::pressEnter()
{
    if (const Gesture ended = m_gesture; ended.action == Action::ChoosingTarget) {
        endGesture();
        finishLink(ended);
    } else if (ended.action == Action::None && !m_session.selection().nodes.empty()) {
        startRenaming(m_anchor);
    }
}

} // namespace mattock
