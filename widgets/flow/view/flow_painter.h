#pragma once

#include "widgets/flow/view/flow_labels.h"
#include "widgets/flow/view/flow_shapes.h"
#include "widgets/render/theme_art.h"

#include <QPainter>

namespace mattock {

/// How one node or link stands out.
struct FlowEmphasis {
    bool isSelected = false;
    bool isPointed = false;
    std::optional<Severity> problem;
};

/// Draws the parts of a flow, in the drawing's own pixels. The further out it is seen from, the less it says.
class FlowPainter {
public:
    /// `scale` is that of the painter's transform.
    FlowPainter(QPainter& painter, double scale, const ThemeArt& art);

    /// Dots that show panning and zooming.
    void drawGround(const QRectF& area);
    /// `target` is the card that it ends at.
    void drawLink(const FlowLink& link, const LinkCurve& curve, const QRectF& target, FlowEmphasis emphasis);
    void drawLinkLabels(const FlowLink& link, const LinkCurve& curve, FlowEmphasis emphasis);
    void drawNode(const FlowNode& node, const QRectF& card, FlowEmphasis emphasis);
    /// Shows that a link can be pulled from the rim.
    void drawHandles(const QRectF& card);
    /// A link that is being made. Without a target, it ends in a node that is yet to be.
    void drawNewLink(QPointF from, QPointF to, bool hasTarget);
    void drawBand(const QRectF& area);

private:
    bool showsText() const;
    bool showsDetail() const;
    /// From afar, labels grow against their cards.
    double chipScale() const;
    /// So many pixels of the drawing, but never thinner on screen than at 60%.
    double stroke(double width) const;
    void setFont(double pixels, bool isBold);

    void drawCard(const FlowNode& node, const QRectF& card, FlowEmphasis emphasis);
    void drawCardText(const FlowNode& node, const QRectF& card);
    /// In the middle of `area` if they are alone there, and else at its right. Returns how wide they are.
    double drawEntities(const FlowNode& node, const QRectF& area, bool isAlone);
    void drawArrow(const LinkCurve& curve, const QRectF& target, const QColor& color);
    double widthOf(const FlowChip& chip);
    /// In one row, of which `alignment` says the part that lies at `at`.
    void drawChips(const std::vector<FlowChip>& chips, QPointF at,
                   Qt::Alignment alignment = Qt::AlignHCenter);
    void drawIcon(const QString& name, const QColor& color, const QRectF& area);
    void drawProblem(Severity severity, QPointF at);

    QPainter& m_painter;
    double m_scale;
    const ThemeArt& m_art;
};

} // namespace mattock
