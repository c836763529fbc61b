#include "widgets/workspace/workspace.h"

#include "widgets/common/controls/layouts.h"

namespace mattock {

Workspace::Workspace(const QString& menuTitle)
    : m_canvas{new Canvas{this}}, m_menu{new QMenu{menuTitle, this}}
{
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
