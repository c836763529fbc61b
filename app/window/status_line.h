#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/common/document/document.h"

#include <QLabel>
#include <QStatusBar>

namespace mattock {

/// The cell under the pointer, the zoom, and whether the project is saved.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document);

    /// In play, `secretive` keeps it from naming what the player has not seen.
    void watch(const Canvas& canvas, bool secretive);
    void say(const QString& text);

private:
    void showCanvas();
    void showSaved();

    Document& m_document;
    const Canvas* m_canvas = nullptr;
    bool m_secretive = false;
    QLabel* m_cell;
    QLabel* m_zoom;
    QLabel* m_saved;
};

} // namespace mattock
