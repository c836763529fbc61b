#pragma once

#include "widgets/flow/session/flow_preview.h"
#include "widgets/flow/view/flow_painter.h"

#include <QWidget>

namespace mattock {

class TextField;

/// The open flow's nodes and links, to draw on with the mouse and the keys.
class FlowView : public QWidget {
    Q_OBJECT

public:
    FlowView(FlowSession& session, const FlowPreview& preview);

    const FlowShapes& shapes() const { return m_shapes; }
    QPointF toView(QPointF inDrawing) const
    {
        return ((inDrawing - m_centre) * m_scale) + QRectF{rect()}.center();
    }
    QPointF toDrawing(QPointF inView) const
    {
        return ((inView - QRectF{rect()}.center()) / m_scale) + m_centre;
    }
    /// Where something new should go: under the pointer, or else in the middle.
    Point placeInHand() const;

    double scale() const { return m_scale; }
    void setScale(double scale) { zoomAt(scale, QRectF{rect()}.center()); }
    void zoomBy(double steps);
    void fit();

    /// Opens a field over its card.
    void startRenaming(int node);
    /// The arrows and Enter, or a click, then choose the other end.
    void startLinking(int node);
    /// Selects the next or the previous node, in the order of the file.
    void stepThroughNodes(int steps);
    /// The same for the links of the node that was last selected.
    void stepThroughLinks(int steps);

Q_SIGNALS:
    void menuWanted(QPoint onScreen, mattock::Point inDrawing);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    // These are in flow_view_input.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Action { None, Panning, Moving, Banding, PullingLink, ChoosingTarget };

    /// What is under way.
    struct Gesture {
        Action action = Action::None;
        /// In the drawing.
        QPointF from;
        QPointF to;
        bool hasMoved = false;
        /// The node that was pressed, or that the link comes from.
        int node = 0;
        std::optional<int> target;
        /// What a band adds to.
        FlowParts kept;
    };

    void refresh();
    void markProblems();
    void announceSelection();
    void reveal(const QRectF& area);
    void zoomAt(double scale, QPointF anchor);
    void moveCamera(QPointF centre);
    void finishRenaming();
    QString tipAt(QPointF inView) const;
    void paintFlow(FlowPainter& painter) const;
    void paintGesture(FlowPainter& painter) const;
    QString hint() const;

    // These are in flow_view_input.cpp.
    static Point snapped(QPointF inDrawing);
    FlowParts partAt(QPointF inDrawing) const;
    std::optional<int> rimAt(QPointF inDrawing) const;
    void pressOn(const FlowParts& part, bool toggles);
    void hover();
    Point dragOffset() const { return snapped(m_gesture.to - m_gesture.from); }
    void finishLink(const Gesture& ended);
    void endGesture();
    void pressArrow(Point step, Qt::KeyboardModifiers modifiers);
    void pressEnter();

    FlowSession& m_session;
    const FlowPreview& m_preview;
    FlowShapes m_shapes;
    /// Each problem, and the parts of this flow that it speaks of.
    std::vector<std::pair<Problem, FlowParts>> m_problems;
    TextField* m_nameField;
    std::string m_renamed;

    QPointF m_centre;
    double m_scale = 1;
    /// Until the user pans or zooms, the whole flow is kept in view.
    bool m_isFitted = true;

    Gesture m_gesture;
    /// In the view; nothing while it is outside.
    std::optional<QPointF> m_pointer;
    /// The node that was last selected, from which the keys go on.
    int m_anchor = 0;
    bool m_isSpaceHeld = false;
};

} // namespace mattock
