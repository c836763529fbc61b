#include "widgets/canvas/canvas.h"

#include "model/collections.h"
#include "widgets/canvas/marks.h"

#include <QGridLayout>
#include <QPaintEvent>
#include <QPainter>

namespace mattock {

Canvas::Canvas(QWidget* parent) : QWidget{parent}
{
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("The arrow keys move the pointer, and Enter clicks."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    auto* overlays = new QGridLayout{this};
    overlays->setSizeConstraint(QLayout::SetNoConstraint);
}

void Canvas::setScene(Scene scene)
{
    const bool resized = !hasScene() || this->scene().map->size() != scene.map->size()
                         || camera().spriteSize() != scene.spriteSize();
    m_renderer = std::make_unique<SceneRenderer>(std::move(scene));
    if (resized) {
        cameraChanged(false);
    }
    update();
}

void Canvas::clearScene(const QString& hint)
{
    m_renderer.reset();
    m_grabber = nullptr;
    m_hint = hint;
    update();
}

void Canvas::updateMap(std::shared_ptr<const Map> map, Rect changed)
{
    m_renderer->update(std::move(map), changed);
    if (camera().spriteSize() != scene().spriteSize()) {
        cameraChanged(false);
    }
    updateRound(changed, m_renderer->artReach());
}

std::optional<int> Canvas::dragReach() const
{
    return m_grabber != nullptr && m_view.topLayers.empty() ? m_grabber->dragReach() : std::nullopt;
}

void Canvas::updateRound(Rect cells, int leastReach)
{
    constexpr int outline = 4;
    if (const std::optional<int> reach = dragReach()) {
        update(camera()
                   .toView(cells.grown(std::max(*reach, leastReach)))
                   .toAlignedRect()
                   .adjusted(-outline, -outline, outline, outline));
    } else {
        update();
    }
}

void Canvas::openDoor(Point cell)
{
    m_renderer->openDoor(cell);
    update();
}

void Canvas::setView(View view)
{
    m_view = std::move(view);
    dropLostGrab();
    cameraChanged(false);
}

void Canvas::setLayers(std::vector<CanvasLayer*> layers)
{
    m_view.layers = std::move(layers);
    dropLostGrab();
}

void Canvas::setTopLayers(std::vector<CanvasLayer*> layers)
{
    m_view.topLayers = std::move(layers);
    dropLostGrab();
}

void Canvas::dropLostGrab()
{
    m_grabber = contains(allLayers(), m_grabber) ? m_grabber : nullptr;
    update();
}

void Canvas::setGridVisible(bool visible)
{
    m_view.grid = visible;
    update();
}

void Canvas::addOverlay(QWidget* widget, Qt::Alignment alignment)
{
    static_cast<QGridLayout*>(layout())->addWidget(widget, 0, 0, alignment);
}

std::vector<CanvasLayer*> Canvas::allLayers() const
{
    std::vector<CanvasLayer*> layers = m_view.layers;
    layers.insert(layers.end(), m_view.topLayers.begin(), m_view.topLayers.end());
    return layers;
}

void Canvas::fit()
{
    m_view.fitted = true;
    cameraChanged(false);
}

void Canvas::setSurround(int cells)
{
    m_view.surround = cells;
    cameraChanged(false);
}

void Canvas::zoomBy(int steps)
{
    zoomAt(steps, QRectF{rect()}.center());
}

void Canvas::setScale(double devicePixelsPerCell)
{
    m_view.camera.setScale(devicePixelsPerCell, QRectF{rect()}.center());
    cameraChanged(true);
}

void Canvas::lookAt(QPointF onMap)
{
    m_view.camera.lookAt(onMap);
    cameraChanged(true);
}

void Canvas::pointAt(Point cell)
{
    if (!m_view.fitted && !camera().visibleCells().grown(-1).contains(cell)) {
        lookAt(centreOf(cell));
    }
    movePointer(Pointer{centreOf(cell), cell});
}

void Canvas::cameraChanged(bool byUser)
{
    m_view.fitted = m_view.fitted && !byUser;
    m_view.camera.setView(size(), devicePixelRatioF());
    if (hasScene()) {
        m_view.camera.setSpriteSize(scene().spriteSize());
    }
    if (hasScene() && m_view.fitted) {
        const Rect map = scene().map->bounds();
        m_view.camera.fit(map.grown(m_view.surround).size());
        m_view.camera.lookAt({map.width / 2., map.height / 2.});
    } else if (hasScene()) {
        m_view.camera.keepNear(scene().map->bounds());
    }
    update();
    Q_EMIT cameraMoved();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    cameraChanged(false);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    // The window may have moved to a screen of another density.
    m_view.camera.setView(size(), devicePixelRatioF());
    QPainter painter{this};
    if (!hasScene()) {
        painter.fillRect(rect(), marks::backdrop);
        painter.setPen(marks::faded(marks::text, 170));
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        return;
    }
    const QRectF dirty = event->rect();
    const Rect dirtyCells =
        Rect::spanning(cellAt(camera().toMap(dirty.topLeft())), cellAt(camera().toMap(dirty.bottomRight())));
    // Smoothing reads a little beyond what it draws.
    drawScene(painter, dragReach() ? dirtyCells.grown(2).intersected(camera().visibleCells())
                                   : camera().visibleCells());
    if (m_view.grid) {
        drawGrid(painter, camera(), scene().map->bounds());
    }
    // This tells the layers how much is being redrawn.
    painter.setClipRect(dirty.adjusted(-1, -1, 1, 1));
    for (CanvasLayer* layer : allLayers()) {
        painter.save();
        layer->paint(*this, painter);
        painter.restore();
    }
}

void Canvas::drawScene(QPainter& painter, Rect cells)
{
    const std::vector<CanvasLayer*> layers = allLayers();
    Frame frame{cells.intersected(scene().map->bounds()), camera().detail()};
    for (CanvasLayer* layer : layers) {
        layer->compose(*this, frame);
    }
    if (frame.lighting) {
        constexpr int largestFarDetail = 4;
        constexpr int largestSmallLevel = 256 * 256;
        frame.lighting->fromAfar =
            frame.detail <= largestFarDetail && scene().map->size().area() > largestSmallLevel;
    }
    std::vector<PlacedSprite> above = std::exchange(frame.sprites, {});
    addSprites(frame, scene(), m_renderer->entitiesNear(frame.cells), [&layers](const Entity& entity) {
        return std::ranges::none_of(layers,
                                    [&entity](const CanvasLayer* layer) { return layer->hides(entity); });
    });
    std::ranges::move(above, std::back_inserter(frame.sprites));

    const QRectF target = camera().toView(frame.cells);
    const QColor surround = frame.lighting ? QColor{Qt::black} : marks::backdrop;
    for (const QRect& margin : QRegion{rect()}.subtracted(target.toAlignedRect().adjusted(1, 1, -1, -1))) {
        painter.fillRect(margin, surround);
    }
    const QImage& picture = m_renderer->render(frame);
    const double enlargement = camera().scale() / frame.detail;
    // From this size up, pixels that differ by one in width look even.
    constexpr double leastUnsmoothed = 3;
    if (enlargement == std::floor(enlargement) || enlargement > leastUnsmoothed) {
        painter.drawImage(target, picture);
        return;
    }
    // Between whole sizes, doubling first keeps the pixels sharp and smoothing then keeps them even.
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, enlargement > 1 ? picture.scaled(picture.size() * 2) : picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

} // namespace mattock
