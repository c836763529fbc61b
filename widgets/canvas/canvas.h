#pragma once

#include "widgets/canvas/camera.h"
#include "widgets/canvas/canvas_layer.h"
#include "widgets/render/scene_renderer.h"

#include <QSinglePointEvent>
#include <QWidget>

namespace mattock {

/// Shows a scene through one camera and a stack of layers. It pans and zooms; all else is the layers' work.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// How the canvas was set up, so that it can be lent to the game and put back.
    struct View {
        Camera camera;
        /// Until the user pans or zooms, the whole map is kept in view.
        bool fitted = true;
        bool grid = false;
        /// Cells round the map that fitting keeps in view too.
        int surround = 0;
        /// The workspace's own, and above them those that work over any workspace.
        std::vector<CanvasLayer*> layers;
        std::vector<CanvasLayer*> topLayers;
    };

    explicit Canvas(QWidget* parent = nullptr);

    void setScene(Scene scene);
    /// Shows `hint` in place of a map.
    void clearScene(const QString& hint);
    /// Moves on to a map of the same size that differs only within `changed`.
    void updateMap(std::shared_ptr<const Map> map, Rect changed);
    void openDoor(Point cell);
    bool hasScene() const { return m_renderer != nullptr; }
    /// These need a scene.
    const Scene& scene() const { return m_renderer->scene(); }
    const Mask& opaque() const { return m_renderer->opaque(); }

    std::span<const Entity> entitiesNear(Rect cells) const { return m_renderer->entitiesNear(cells); }

    const View& view() const { return m_view; }
    void setView(View view);
    void setLayers(std::vector<CanvasLayer*> layers);
    void setTopLayers(std::vector<CanvasLayer*> layers);
    void setGridVisible(bool visible);
    /// Floats a widget over the canvas.
    void addOverlay(QWidget* widget, Qt::Alignment alignment);

    const Camera& camera() const { return m_view.camera; }
    void fit();
    void setSurround(int cells);
    void zoomBy(int steps);
    void setScale(double devicePixelsPerCell);
    void lookAt(QPointF onMap);
    /// Brings a cell into view and points at it.
    void pointAt(Point cell);

    /// Nothing while it is outside the canvas.
    const std::optional<Pointer>& pointer() const { return m_pointer; }

Q_SIGNALS:
    void pointerMoved();
    void cameraMoved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    std::vector<CanvasLayer*> allLayers() const;
    /// The topmost layer for which `takes` is true, or null.
    CanvasLayer* offer(const std::function<bool(CanvasLayer&)>& takes) const;
    Pointer pointerOf(const QSinglePointEvent& event) const;
    void movePointer(std::optional<Pointer> pointer);
    void zoomAt(double steps, QPointF anchor);
    void cameraChanged(bool byUser);
    void dropLostGrab();
    /// That of the drag under way; nothing if there is none, or if a layer over the workspace's own may
    /// follow it.
    std::optional<int> dragReach() const;
    /// During a drag that has a reach, redraws only that far round `cells`; otherwise everything.
    void updateRound(Rect cells, int leastReach = 0);
    void drawScene(QPainter& painter, Rect cells);

    std::unique_ptr<SceneRenderer> m_renderer;
    QString m_hint;
    View m_view;
    std::optional<Pointer> m_pointer;
    /// The layer that took the press, for as long as the button is down.
    CanvasLayer* m_grabber = nullptr;
    std::optional<QPointF> m_panFrom;
    bool m_spaceHeld = false;
    /// Touchpads zoom in fractions of a step.
    double m_zoomOwed = 0;
};

} // namespace mattock
