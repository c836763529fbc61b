#include "widgets/workspace/workspace.h"

#include "widgets/common/controls/layouts.h"

namespace mattock {

Workspace::Workspace(const QString& menuTitle)
    : m_canvas{new Canvas{this}}, m_menu{new QMenu{menuTitle, this}}
{
}

void Workspace::zoom(Zoom step)
{
    switch (step) {
    case Zoom::In: m_canvas->zoomBy(1); break;
    case Zoom::Out: m_canvas->zoomBy(-1); break;
    case Zoom::LifeSize: m_canvas->setScale(m_canvas->camera().spriteSize()); break;
    case Zoom::Fit: m_canvas->fit(); break;
    }
}

void Workspace::goToCause(const Problem& problem)
{
    if (!problem.piece.empty()) {
        Q_EMIT pieceChosen(problem.piece, problem.cell);
    } else if (!problem.inFlow.flow.empty()) {
        Q_EMIT flowChosen(problem.inFlow);
    } else {
        Q_EMIT recordWanted(problem);
    }
}

void Workspace::setPlaying(bool playing)
{
    m_playing = playing;
    for (QWidget* bar : std::as_const(m_bars)) {
        bar->setVisible(!playing);
    }
    restoreCanvas();
}

void Workspace::arrange(QWidget* header, QWidget* middle, QWidget* footer)
{
    QBoxLayout* column = makeColumn({header, {middle, 1}}, 0);
    layOut(this, {}, column);
    m_bars = {header};
    if (footer != nullptr) {
        column->addWidget(footer);
        m_bars.append(footer);
    }
}

} // namespace mattock
