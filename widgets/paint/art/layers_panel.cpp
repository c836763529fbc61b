#include "widgets/paint/art/layers_panel.h"

#include "model/project/edits/layer_edits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

LayersPanel::LayersPanel(PaintSession& session, QMenu& menu)
    : m_session{session},
      m_list{new LayerList},
      m_opacity{new NumberField{"layer_opacity", tr("Opacity"), 0, 100, "%"}},
      m_shutJoints{named(new QCheckBox{tr("For shut joints")}, "layer_shut_joints", tr("For shut joints"))},
      m_settings{
          layOut(new QWidget, {4, 0, 2, 0},
                 makeColumn({makeRow({makeLabel(tr("Opacity")), {m_opacity, 1}}, 8), m_shutJoints}, 2))},
      m_gesture{session.document().newGesture()}
{
    m_shutJoints->setToolTip(tr("Shows this layer only where a joint goes unused and is closed."));
    layOut(this, {6, 2, 4, 6}, makeColumn({m_list, m_settings, addCommands(menu)}, 4));
    connectControls();
    connect(&session, &PaintSession::opened, this, &LayersPanel::display);
    connect(&session, &PaintSession::rowChanged, this, &LayersPanel::display);
    connect(&session, &PaintSession::rowChanged, this,
            [this] { m_gesture = m_session.document().newGesture(); });
    display();
}

QLayout* LayersPanel::addCommands(QMenu& menu)
{
    constexpr Qt::Modifiers both = Qt::CTRL | Qt::SHIFT;
    m_add = makeAction(this, {"add_layer", tr("Add an art layer"), "add", {Qt::CTRL | Qt::Key_L}}, [this] {
        add(tr("Add an art layer"), {.name = "layer", .cells = Grid<Sprite>{m_session.piece()->map.size()}});
    });
    QAction* duplicate =
        makeAction(this, {"duplicate_layer", tr("Duplicate layer"), "duplicate", {both | Qt::Key_D}},
                   [this] { add(tr("Duplicate a layer"), *m_session.layer()); });
    QAction* renaming = makeAction(this, {"rename_layer", tr("Rename layer")}, [this] { startRenaming(); });
    QAction* removal = makeAction(this, {"delete_layer", tr("Delete layer"), "delete"}, [this] { remove(); });
    m_raise = makeAction(this, {"raise_layer", tr("Raise layer"), "chevron-up", {both | Qt::Key_Up}},
                         [this] { moveTo(m_list->currentRow() - 1); });
    m_lower = makeAction(this, {"lower_layer", tr("Lower layer"), "chevron-down", {both | Qt::Key_Down}},
                         [this] { moveTo(m_list->currentRow() + 1); });
    m_hide = makeAction(this, {"hide_layer", tr("Hide layer"), {}, {both | Qt::Key_H}},
                        [this] { toggleHidden(LayerRow{m_session.row()}); });
    m_lock = makeAction(this, {"lock_layer", tr("Lock layer"), {}, {both | Qt::Key_L}},
                        [this] { toggleLocked(LayerRow{m_session.row()}); });
    m_forShutJoints = makeAction(this, {"shut_joints_layer", tr("Layer is for shut joints")},
                                 [this] { toggleShutJoints(); });
    for (QAction* toggle : {m_hide, m_lock, m_forShutJoints}) {
        toggle->setCheckable(true);
    }
    m_ofLayer = {duplicate, renaming, removal, m_lock, m_forShutJoints};
    m_ofStack = {
        makeAction(this, {"layer_above", tr("Choose the layer above"), {}, {Qt::CTRL | Qt::Key_PageUp}},
                   [this] { chooseNeighbour(-1); }),
        makeAction(this, {"layer_below", tr("Choose the layer below"), {}, {Qt::CTRL | Qt::Key_PageDown}},
                   [this] { chooseNeighbour(1); })};

    QMenu* layers = menu.addMenu(tr("Layers"));
    for (const QList<QAction*>& group :
         {QList<QAction*>{m_add, duplicate, renaming, removal},
          QList<QAction*>{m_hide, m_lock, m_forShutJoints}, QList<QAction*>{m_raise, m_lower}, m_ofStack}) {
        layers->addSeparator();
        layers->addActions(group);
    }
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this, layers](QPoint at) { layers->popup(m_list->viewport()->mapToGlobal(at)); });
    connect(m_list, &LayerList::deleteWanted, removal, &QAction::trigger);

    m_buttons = layOut(
        new QWidget, {},
        makeRow({makeButton(m_raise), makeButton(m_lower), makeButton(duplicate), makeButton(removal)}, 2));
    return makeRow({makeButton(m_add, Qt::ToolButtonTextBesideIcon), emptySpace, m_buttons}, 2);
}

void LayersPanel::connectControls()
{
    const auto endGesture = [this] { m_gesture = m_session.document().newGesture(); };
    connect(m_list, &LayerList::chosen, &m_session, &PaintSession::chooseRow);
    connect(m_list, &LayerList::eyeClicked, this, &LayersPanel::toggleHidden);
    connect(m_list, &LayerList::lockClicked, this, &LayersPanel::toggleLocked);
    connect(m_list, &LayerList::renamed, this, &LayersPanel::rename);
    connect(m_list, &LayerList::dragStarted, this, endGesture);
    connect(m_list, &LayerList::dragged, this, [this](int row) { moveTo(row, "move " + m_gesture); });
    connect(m_opacity, &NumberField::edited, this, [this](int percent) {
        change(
            tr("Change a layer's opacity"), m_session.row(),
            [percent](ArtLayer& layer) { layer.style.opacity = percent / 100.; }, m_gesture);
    });
    connect(m_opacity, &NumberField::finished, this, endGesture);
    connect(m_shutJoints, &QCheckBox::clicked, this, &LayersPanel::toggleShutJoints);
}

void LayersPanel::display()
{
    const MapArt none;
    const MapArt& art = m_session.piece() ? m_session.piece()->map.art : none;
    const ArtLayer* layer = m_session.layer();
    const bool isLayer = layer != nullptr;
    const bool isTiles = m_session.row() == LayerRow::tiles();
    m_list->display(art, m_session.row());
    m_opacity->display(isLayer ? qRound(layer->style.opacity * 100) : 100);
    m_shutJoints->setChecked(isLayer && layer->isForShutJoints);
    m_forShutJoints->setChecked(m_shutJoints->isChecked());
    m_lock->setChecked(isLayer && layer->isLocked);
    m_hide->setChecked(isLayer ? layer->style.isHidden : isTiles && !art.hidesDerived.empty());

    m_add->setEnabled(m_session.piece() != nullptr);
    m_add->setIconText(art.isPainted() ? tr("Add") : m_add->text());
    m_hide->setEnabled(isLayer || (isTiles && art.isPainted()));
    m_raise->setEnabled(isLayer && m_list->currentRow() > 0);
    m_lower->setEnabled(isLayer && m_list->currentRow() < m_list->count() - 1);
    m_settings->setEnabled(isLayer);
    for (QAction* action : std::as_const(m_ofLayer)) {
        action->setEnabled(isLayer);
    }
    for (QAction* action : std::as_const(m_ofStack)) {
        action->setEnabled(art.isPainted());
    }
    // The height follows only the number of rows, so that none moves away from under the pointer.
    for (QWidget* part : {static_cast<QWidget*>(m_list), m_settings, m_buttons}) {
        part->setVisible(art.isPainted());
    }
    layout()->invalidate();
    setFixedHeight(sizeHint().height());
}

void LayersPanel::add(const QString& title, ArtLayer layer)
{
    const Map& map = m_session.piece()->map;
    if (roomForLayers(map) <= 0) {
        Q_EMIT m_session.message(tr("This piece may have at most %1 art layers.").arg(map.art.layers.size()));
        return;
    }
    const auto underEntities = std::ranges::count_if(
        map.art.layers, [](const ArtLayer& other) { return other.style.place != ArtPlace::Above; });
    const ArtLayer* chosen = m_session.layer();
    const int under = chosen != nullptr ? heightOfLayer(map.art, *chosen) : static_cast<int>(underEntities);
    std::string name;
    m_session.changeArt(title,
                        [&](Map& changed) { name = insertLayer(changed.art, std::move(layer), under + 1); });
    m_session.chooseRow(LayerRow::art(name));
}

void LayersPanel::remove()
{
    const std::string name = m_session.row().name;
    m_session.changeArt(tr("Delete a layer"), [&name](Map& map) {
        takeLayer(map.art, name);
        dropUnusedSheets(map.art);
    });
    Q_EMIT m_session.message(tr("Deleted the layer “%1”. Undo takes that back.").arg(qt(name)));
}

void LayersPanel::startRenaming()
{
    // Its dock may be hidden, or behind another.
    parentWidget()->show();
    parentWidget()->raise();
    m_list->setFocus();
    m_list->editItem(m_list->currentItem());
}

void LayersPanel::rename(const LayerRow& row, const QString& name)
{
    const std::string wanted = name.toStdString();
    if (name.isEmpty()) {
        Q_EMIT m_session.message(tr("A layer needs a name."));
    } else if (wanted != row.name && m_session.piece()
               && findNamed(m_session.piece()->map.art.layers, wanted) != nullptr) {
        Q_EMIT m_session.message(tr("Another layer is called %1 already.").arg(name));
    } else {
        change(tr("Rename a layer"), row, [&wanted](ArtLayer& layer) { layer.name = wanted; });
    }
    display();
}

void LayersPanel::moveTo(int row, const QString& gesture)
{
    if (m_session.layer() != nullptr) {
        m_session.changeArt(
            tr("Move a layer"),
            [this, row](Map& map) {
                insertLayer(map.art, takeLayer(map.art, m_session.row().name), m_list->count() - 1 - row);
            },
            gesture);
    }
}

void LayersPanel::chooseNeighbour(int step)
{
    m_session.chooseRow(m_list->rows().at(std::clamp(m_list->currentRow() + step, 0, m_list->count() - 1)));
}

void LayersPanel::toggleHidden(const LayerRow& row)
{
    if (row == LayerRow::tiles()) {
        m_session.changeArt(tr("Show or hide the tiles' art"), [](Map& map) {
            map.art.hidesDerived = map.art.hidesDerived.empty() ? Mask{map.size(), true} : Mask{};
        });
    } else {
        change(tr("Show or hide a layer"), row,
               [](ArtLayer& layer) { layer.style.isHidden = !layer.style.isHidden; });
    }
}

void LayersPanel::toggleLocked(const LayerRow& row)
{
    change(tr("Lock or unlock a layer"), row, [](ArtLayer& layer) { layer.isLocked = !layer.isLocked; });
}

void LayersPanel::toggleShutJoints()
{
    change(tr("Change what a layer is for"), m_session.row(),
           [](ArtLayer& layer) { layer.isForShutJoints = !layer.isForShutJoints; });
}

void LayersPanel::change(const QString& title, const LayerRow& row,
                         const std::function<void(ArtLayer&)>& edit, const QString& gesture)
{
    if (m_session.piece() && findNamed(m_session.piece()->map.art.layers, row.name) != nullptr) {
        m_session.changeArt(
            title, [&](Map& map) { edit(*std::ranges::find(map.art.layers, row.name, &ArtLayer::name)); },
            gesture);
    }
}

} // namespace mattock
