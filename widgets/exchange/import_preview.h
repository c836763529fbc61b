#pragma once

#include "model/exchange/import/map_import.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/document/snapshot.h"

#include <QListWidget>
#include <QWidget>

namespace mattock {

/// The pieces and themes that an import would add: a list to pick from, and the chosen one on a canvas.
class ImportPreview : public QWidget, private CanvasLayer {
    Q_OBJECT

public:
    explicit ImportPreview(std::shared_ptr<const Snapshot> snapshot);

    /// Keeps the place in the list, and which entries are ticked, while their number stays the same.
    void display(Import found);
    void displayNothing(const QString& hint);
    /// Those that are ticked.
    Import chosen() const;

Q_SIGNALS:
    void choiceChanged();

private:
    void showCurrent();
    void paint(const Canvas& canvas, QPainter& painter) override;

    std::shared_ptr<const Snapshot> m_snapshot;
    Import m_found;
    /// The project with all that the pieces need.
    std::unique_ptr<Snapshot> m_prepared;
    QListWidget* m_list;
    Canvas* m_canvas;
    std::vector<Point> m_unclear;
};

} // namespace mattock
