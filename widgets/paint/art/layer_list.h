#pragma once

#include "model/map/map_art.h"
#include "widgets/paint/session/layer_row.h"

#include <QListWidget>

namespace mattock {

/// A piece's art layers, top first, with its entities and tiles between them. Each row has an eye and a lock.
/// It only says what is wanted, and changes nothing itself.
class LayerList : public QListWidget {
    Q_OBJECT

public:
    LayerList();

    void display(const MapArt& art, const LayerRow& current);
    const std::vector<LayerRow>& rows() const { return m_rows; }

Q_SIGNALS:
    void chosen(const mattock::LayerRow& row);
    void eyeClicked(const mattock::LayerRow& row);
    void lockClicked(const mattock::LayerRow& row);
    void renamed(const mattock::LayerRow& row, const QString& name);
    void dragStarted();
    /// The chosen layer is being dragged over that row.
    void dragged(int row);
    void deleteWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// False if there is no eye or lock at that place.
    bool clickSwitch(const QMouseEvent& event);

    std::vector<LayerRow> m_rows;
    bool m_holdsLayer = false;
};

} // namespace mattock
