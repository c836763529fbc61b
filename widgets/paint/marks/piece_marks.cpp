#include "widgets/paint/marks/piece_marks.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/paint/marks/dirty_cells.h"
#include "widgets/paint/marks/joint_marks.h"

namespace mattock {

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
    static const QImage marker = jointMarkerImage();
    for (const Entity& entity : entitiesInRowsOf(piece->map.entities, dirtyCellsOf(canvas, painter))) {
        if (entity.kind == kinds::joint) {
            painter.drawImage(camera.toView(Rect::at(entity.at)), marker);
        } else if (entity.facing.value_or(Side::Down) != Side::Down && !isFreeForm(entity.kind)
                   && !entity.kind->hasFacing) {
            // The art may not show decor that looks another way.
            drawOutline(painter, camera.toView(Rect::at(entity.at)), marks::faded(marks::text, 120),
                        Qt::DotLine);
        }
    }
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
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    for (const Joint& joint : m_joints.usable) {
        drawJoint(painter, camera, joint, marks::good);
    }
    for (const Joint& joint : m_joints.uncertain) {
        drawJoint(painter, camera, joint, marks::accent);
    }
    for (const Joint& joint : m_joints.cutOff) {
        drawJoint(painter, camera, joint, marks::bad);
    }
}

} // namespace mattock
