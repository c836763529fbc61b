#include "app/window/status_line.h"

#include "model/map/outcome.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

StatusLine::StatusLine(Document& document)
    : m_document{document}, m_cell{makeLabel()}, m_zoom{makeLabel()}, m_saved{named(makeLabel(), "saved", {})}
{
    setSizeGripEnabled(false);
    m_cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_cell, 1);
    addPermanentWidget(m_zoom);
    addPermanentWidget(m_saved);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &StatusLine::showSaved);
    connect(&document, &Document::saved, this, &StatusLine::showSaved);
    connect(&document, &Document::replaced, this, &StatusLine::showSaved);
    showSaved();
}

void StatusLine::watch(const Canvas& canvas, bool secretive)
{
    if (m_canvas != nullptr) {
        disconnect(m_canvas, nullptr, this, nullptr);
    }
    m_canvas = &canvas;
    m_secretive = secretive;
    connect(&canvas, &Canvas::pointerMoved, this, &StatusLine::showCanvas);
    connect(&canvas, &Canvas::cameraMoved, this, &StatusLine::showCanvas);
    showCanvas();
}

void StatusLine::say(const QString& text)
{
    constexpr int milliseconds = 6000;
    showMessage(text, milliseconds);
}

void StatusLine::showCanvas()
{
    const double percent = m_canvas->camera().scale() * 100 / m_canvas->camera().spriteSize();
    m_zoom->setText(m_canvas->hasScene() ? QStringLiteral("%1%").arg(percent, 0, 'f', percent < 10 ? 1 : 0)
                                         : QString{});
    const auto& pointer = m_canvas->pointer();
    if (!pointer || !m_canvas->hasScene() || !m_canvas->scene().map->tiles.contains(pointer->cell)) {
        m_cell->clear();
        return;
    }
    const Scene& scene = m_canvas->scene();
    const Chance* chance = scene.map->chanceAt(pointer->cell);
    QStringList things{qt(chance != nullptr ? describe(*chance, scene.tiles)
                                            : scene.tiles[scene.map->tiles[pointer->cell]].name)};
    for (const Entity& entity : m_canvas->entitiesNear(Rect::at(pointer->cell))) {
        if (entity.footprint().contains(pointer->cell)) {
            things.append(qt(entity.type.empty() ? entity.kind->name : entity.type));
        }
    }
    m_cell->setText(QStringLiteral("%1, %2   %3")
                        .arg(pointer->cell.x)
                        .arg(pointer->cell.y)
                        .arg(m_secretive ? QString{} : things.join(", ")));
}

void StatusLine::showSaved()
{
    if (m_document.isModified()) {
        m_saved->setText(tr("Unsaved changes"));
    } else {
        m_saved->setText(m_document.folder().isEmpty() ? tr("Not saved yet") : tr("Saved"));
    }
}

} // namespace mattock
