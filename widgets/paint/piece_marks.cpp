#include "widgets/paint/piece_marks.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"

namespace mattock {

namespace {

/// A small arrowhead just outside the joint, pointing out.
void drawJoint(QPainter& painter, const Camera& camera, Joint joint, const QColor& color)
{
    const QPointF out = cornerOf(stepTo(joint.side));
    const QPointF across = cornerOf(turned(stepTo(joint.side)));
    const double size = std::clamp(camera.cellSize() * 0.25, 2., 8.);
    const QPointF base = camera.toView(centreOf(joint.at) + (out / 2)) + (out * 3);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{base + (across * size), base + (out * size), base - (across * size)}});
}

} // namespace

bool PieceMarks::study()
{
    const PiecePtr& piece = m_session.piece();
    const auto& content = m_session.document().project().content;
    if (m_studied == piece && m_studiedWith == content) {
        return false;
    }
    m_studied = piece;
    m_studiedWith = content;
    const Joints before = std::exchange(
        m_joints, piece->kind == PieceKind::Level ? Joints{} : findJoints(*piece, content->tiles));
    return before.usable != m_joints.usable || before.uncertain != m_joints.uncertain
           || before.cutOff != m_joints.cutOff;
}

void PieceMarks::paint(const Canvas& canvas, QPainter& painter)
{
    study();
    const PiecePtr& piece = m_session.piece();
    const Camera& camera = canvas.camera();
    painter.setPen(QPen{marks::faded(marks::text, 60), 0});
    painter.drawRect(camera.toView(piece->map.bounds()));
    for (const Problem& problem : m_checks.problems()) {
        if (problem.piece == piece->name && problem.cell) {
            const QColor color = problem.severity == Severity::Error ? marks::bad : marks::accent;
            const QRectF cell = camera.toView(Rect::at(*problem.cell));
            drawOutline(painter, cell, color);
            drawTag(painter, cell.topRight(), "!", color);
        }
    }
    if (!m_highlighted.empty()) {
        drawOutline(painter, camera.toView(m_highlighted).adjusted(-2, -2, 2, 2), marks::text);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Joint joint : m_joints.usable) {
        drawJoint(painter, camera, joint, marks::good);
    }
    for (const Joint joint : m_joints.uncertain) {
        drawJoint(painter, camera, joint, marks::accent);
    }
    for (const Joint joint : m_joints.cutOff) {
        drawJoint(painter, camera, joint, marks::bad);
    }
}

} // namespace mattock
