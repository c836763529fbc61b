#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/paint/art/layer_list.h"
#include "widgets/paint/session/paint_session.h"

#include <QCheckBox>
#include <QMenu>

namespace mattock {

/// The open piece's art layers, and the commands that change them. Without any it is one button.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    LayersPanel(PaintSession& session, QMenu& menu);

private:
    /// Returns their row of buttons.
    QLayout* addCommands(QMenu& menu);
    void connectControls();
    void display();

    /// Adds it above the chosen layer, or else just under the entities, and chooses it.
    void add(const QString& title, ArtLayer layer);
    void remove();
    void startRenaming();
    void rename(const LayerRow& row, const QString& name);
    /// Takes the chosen layer to that row of the list.
    void moveTo(int row, const QString& gesture = {});
    void chooseNeighbour(int step);
    void toggleHidden(const LayerRow& row);
    void toggleLocked(const LayerRow& row);
    void toggleShutJoints();
    void change(const QString& title, const LayerRow& row, const std::function<void(ArtLayer&)>& edit,
                const QString& gesture = {});

    PaintSession& m_session;
    LayerList* m_list;
    NumberField* m_opacity;
    QCheckBox* m_shutJoints;
    QWidget* m_settings;
    QWidget* m_buttons = nullptr;
    QAction* m_add = nullptr;
    QAction* m_hide = nullptr;
    QAction* m_lock = nullptr;
    QAction* m_forShutJoints = nullptr;
    QAction* m_raise = nullptr;
    QAction* m_lower = nullptr;
    /// Those that need a layer to be chosen, and those that need the piece to have one.
    QList<QAction*> m_ofLayer;
    QList<QAction*> m_ofStack;
    /// Of the drag of a row, or of the slider.
    QString m_gesture;
};

} // namespace mattock
