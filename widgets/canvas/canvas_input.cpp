#include "widgets/canvas/canvas.h"
#include "widgets/canvas/preferences.h"
#include "widgets/common/controls/keys.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>

// How the canvas turns input into camera moves and calls to its layers.
namespace mattock {

namespace {

bool isTyping()
{
    const QWidget* focused = QApplication::focusWidget();
    return focused != nullptr && focused->testAttribute(Qt::WA_InputMethodEnabled)
           && qobject_cast<const QAbstractItemView*>(focused) == nullptr;
}

} // namespace

CanvasLayer* Canvas::offer(const std::function<bool(CanvasLayer&)>& takes) const
{
    std::vector<CanvasLayer*> layers = allLayers();
    std::ranges::reverse(layers);
    const auto taker =
        std::ranges::find_if(layers, [&](CanvasLayer* layer) { return hasScene() && takes(*layer); });
    return taker == layers.end() ? nullptr : *taker;
}

Pointer Canvas::pointerOf(const QSinglePointEvent& event) const
{
    const QPointF position = camera().toMap(event.position());
    return {position, cellAt(position), event.button(), event.modifiers()};
}

void Canvas::movePointer(std::optional<Pointer> pointer)
{
    for (const std::optional<Pointer>& each : {std::exchange(m_pointer, pointer), pointer}) {
        if (each) {
            updateRound(Rect::at(each->cell));
        }
    }
    Q_EMIT pointerMoved();
}

void Canvas::zoomAt(double steps, QPointF anchor)
{
    m_zoomOwed += steps;
    if (const int whole = static_cast<int>(m_zoomOwed); whole != 0) {
        m_zoomOwed -= whole;
        m_view.camera.zoomBy(whole, anchor);
        cameraChanged(true);
    }
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::Leave && m_grabber == nullptr) {
        movePointer(std::nullopt);
    } else if (event->type() == QEvent::Enter && !isTyping()) {
        // Space must pan as soon as the pointer is here, also straight after a click in a panel.
        setFocus(Qt::MouseFocusReason);
    } else if (event->type() == QEvent::FocusOut) {
        m_spaceHeld = false;
        unsetCursor();
    } else if (event->type() == QEvent::NativeGesture) {
        constexpr double stepsPerDoubling = 4;
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->value() * stepsPerDoubling, gesture->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_grabber != nullptr || m_panFrom) {
        return;
    }
    const Pointer pointer = pointerOf(*event);
    movePointer(pointer);
    if (event->button() != Qt::MiddleButton && !m_spaceHeld) {
        m_grabber = offer([&](CanvasLayer& layer) { return layer.press(*this, pointer); });
        dropLostGrab();
    }
    // A drag that no layer wants moves the map.
    if (m_grabber == nullptr) {
        m_panFrom = event->position();
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    if (offer([&](CanvasLayer& layer) { return layer.doubleClick(*this, pointer); }) == nullptr) {
        mousePressEvent(event);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom) {
        m_view.camera.panBy(event->position() - *m_panFrom);
        m_panFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
        cameraChanged(true);
    }
    const Pointer pointer = pointerOf(*event);
    movePointer(pointer);
    if (m_grabber != nullptr) {
        m_grabber->drag(*this, pointer);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    m_panFrom.reset();
    setCursor(m_spaceHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (CanvasLayer* layer = std::exchange(m_grabber, nullptr)) {
        layer->release(*this, pointerOf(*event));
        update();
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = QWheelEvent::DefaultDeltasPerStep;
    const bool isBareWheel = event->modifiers() == Qt::NoModifier && event->angleDelta().x() == 0;
    if (event->modifiers().testFlag(Qt::ControlModifier)
        || (isBareWheel && prefers(Preference::WheelZooms))) {
        zoomAt(event->angleDelta().y() / notch, event->position());
    } else {
        const QPointF delta =
            event->pixelDelta().isNull() ? QPointF{event->angleDelta()} / 2 : QPointF{event->pixelDelta()};
        m_view.camera.panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta);
        cameraChanged(true);
    }
    movePointer(pointerOf(*event));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (!hasScene() || offer([&](CanvasLayer& layer) { return layer.key(*this, *event); }) != nullptr) {
        update();
        return;
    }
    const Rect map = scene().map->bounds();
    const Point cell = m_pointer ? m_pointer->cell : cellAt(camera().centre());
    if (const auto step = arrowStep(event->key())) {
        const Point next = cell + *step;
        pointAt({std::clamp(next.x, 0, map.width - 1), std::clamp(next.y, 0, map.height - 1)});
    } else if (isEnterKey(event->key()) && m_grabber == nullptr) {
        const Pointer click{centreOf(cell), cell, Qt::LeftButton, event->modifiers()};
        if (CanvasLayer* taker = offer([&](CanvasLayer& layer) { return layer.press(*this, click); })) {
            taker->release(*this, click);
        } else {
            offer([&](CanvasLayer& layer) { return layer.doubleClick(*this, click); });
        }
        update();
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        unsetCursor();
    }
}

} // namespace mattock
