#include "widgets/paint/art/layer_list.h"

#include "model/collections.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/list_rows.h"
#include "widgets/common/controls/look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mattock {
namespace {

/// Of a row, and of the eye and the lock at its ends.
constexpr int layerRowSide = 26;
constexpr int hiddenRole = Qt::UserRole;
constexpr int lockedRole = Qt::UserRole + 1;
constexpr int noteRole = Qt::UserRole + 2;

/// A row has an eye or a lock only where its item has a value for that.
class LayerDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {layerRowSide, layerRowSide};
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setAccessibleName(LayerList::tr("Name of the layer"));
        editor->setGeometry(option.rect.adjusted(layerRowSide - 4, 0, 0, 0));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr double faint = 0.55;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QVariant hidden = index.data(hiddenRole);
        const QVariant locked = index.data(lockedRole);
        const auto drawIcon = [&](const QIcon& picture, int left, double opacity) {
            painter->setOpacity(opacity);
            picture.paint(painter,
                          QRect{left, option.rect.top(), layerRowSide, layerRowSide}.adjusted(5, 5, -5, -5));
        };
        painter->save();
        if (hidden.isValid()) {
            drawIcon(hidden.toBool() ? m_shutEye : m_eye, option.rect.left(), hidden.toBool() ? faint : 1);
        }
        if (locked.isValid()) {
            drawIcon(locked.toBool() ? m_lock : m_openLock, option.rect.right() - layerRowSide,
                     locked.toBool() ? 1 : faint / 2);
        }
        QRect area = option.rect.adjusted(layerRowSide + 2, 0, -layerRowSide - 2, 0);
        const QString note = index.data(noteRole).toString();
        painter->setPen(option.palette.color(QPalette::Text));
        painter->setOpacity(faint);
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, note);
        area.setRight(area.right() - option.fontMetrics.horizontalAdvance(note) - 6);
        QFont font = option.font;
        font.setBold(!locked.isValid());
        painter->setFont(font);
        painter->setOpacity(hidden.toBool() ? faint : 1);
        painter->drawText(
            area, Qt::AlignLeft | Qt::AlignVCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, area.width()));
        painter->restore();
    }

private:
    QIcon m_eye = icon("eye");
    QIcon m_shutEye = icon("eye-shut");
    QIcon m_lock = icon("lock");
    QIcon m_openLock = icon("lock-open");
};

std::vector<LayerRow> layerRowsOf(const MapArt& art)
{
    std::vector<LayerRow> rows;
    const auto addLayers = [&](ArtPlace place) {
        for (const ArtLayer& layer : art.layers) {
            if (layer.style.place == place) {
                rows.push_back(LayerRow::art(layer.name));
            }
        }
    };
    addLayers(ArtPlace::Under);
    rows.push_back(LayerRow::tiles());
    addLayers(ArtPlace::Over);
    rows.push_back(LayerRow::entities());
    addLayers(ArtPlace::Above);
    std::ranges::reverse(rows);
    return rows;
}

struct LayerLook {
    QString name;
    QString help;
    QString note;
    QVariant hidden;
    QVariant locked;
};

LayerLook lookOfRow(const LayerRow& row, const MapArt& art)
{
    if (const ArtLayer* layer = row.isArt() ? findNamed(art.layers, row.name) : nullptr) {
        const int percent = qRound(layer->style.opacity * 100);
        const QString opacity = percent < 100 ? LayerList::tr("%1%").arg(percent) : QString{};
        return {qt(layer->name), LayerList::tr("Drag it up or down, or double-click to rename it."),
                layer->isForShutJoints ? LayerList::tr("shut joints") : opacity, layer->style.isHidden,
                layer->isLocked};
    }
    if (row == LayerRow::entities()) {
        return {LayerList::tr("Entities"),
                LayerList::tr("Layers above this row are drawn over the entities.")};
    }
    const bool hidesSome = !art.hidesDerived.empty();
    return {LayerList::tr("Tiles"),
            LayerList::tr("What the cells mean. The eye hides the art that the theme derives from that."),
            hidesSome && !art.hidesAllDerived() ? LayerList::tr("in part") : QString{}, hidesSome};
}

void showLayerLook(QListWidgetItem& item, const LayerLook& look)
{
    QStringList spoken{look.name, look.note, look.hidden.toBool() ? LayerList::tr("hidden") : QString{},
                       look.locked.toBool() ? LayerList::tr("locked") : QString{}};
    spoken.removeAll(QString{});
    item.setToolTip(plainTip(look.name + '\n' + look.help));
    item.setData(Qt::AccessibleTextRole, spoken.join(", "));
    item.setData(hiddenRole, look.hidden);
    item.setData(lockedRole, look.locked);
    item.setData(noteRole, look.note);
    item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, look.locked.isValid()));
}

} // namespace

LayerList::LayerList()
{
    named(this, "layers", tr("Layers"));
    setAccessibleDescription(tr("Space hides or shows a layer, and F2 renames it."));
    setItemDelegate(new LayerDelegate{this});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    // Each signal carries a copy of its row, since whoever hears it may have the list shown afresh.
    connect(this, &QListWidget::currentRowChanged, this, [this](int index) {
        if (index >= 0) {
            Q_EMIT chosen(LayerRow{m_rows.at(index)});
        }
    });
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* changed) {
        Q_EMIT renamed(LayerRow{m_rows.at(row(changed))}, changed->text().trimmed());
    });
}

void LayerList::display(const MapArt& art, const LayerRow& current)
{
    constexpr int mostShown = 7;
    m_rows = layerRowsOf(art);
    const std::vector<LayerLook> looks =
        transformed(m_rows, [&art](const LayerRow& each) { return lookOfRow(each, art); });
    const QSignalBlocker quiet{this};
    displayRows(*this, transformed(looks, [](const LayerLook& look) { return look.name.toStdString(); }));
    for (int index = 0; index < count(); ++index) {
        showLayerLook(*item(index), looks[index]);
    }
    setCurrentRow(static_cast<int>(std::ranges::find(m_rows, current) - m_rows.begin()),
                  QItemSelectionModel::ClearAndSelect);
    fitToRows(*this, mostShown);
}

bool LayerList::event(QEvent* event)
{
    // Anywhere else, F2 renames the piece.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

void LayerList::keyPressEvent(QKeyEvent* event)
{
    if (isDeleteKey(event->key())) {
        Q_EMIT deleteWanted();
    } else if (event->key() == Qt::Key_Space && currentRow() >= 0) {
        Q_EMIT eyeClicked(LayerRow{m_rows.at(currentRow())});
    } else {
        QListWidget::keyPressEvent(event);
    }
}

bool LayerList::clickSwitch(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.pos());
    if (event.button() != Qt::LeftButton || !index.isValid()) {
        return false;
    }
    const LayerRow clicked = m_rows.at(index.row());
    if (event.pos().x() < layerRowSide && index.data(hiddenRole).isValid()) {
        Q_EMIT eyeClicked(clicked);
    } else if (event.pos().x() >= viewport()->width() - layerRowSide && clicked.isArt()) {
        Q_EMIT lockClicked(clicked);
    } else {
        return false;
    }
    return true;
}

void LayerList::mousePressEvent(QMouseEvent* event)
{
    m_holdsLayer = false;
    if (!clickSwitch(*event)) {
        const int pressed = indexAt(event->pos()).row();
        m_holdsLayer = event->button() == Qt::LeftButton && pressed >= 0 && m_rows.at(pressed).isArt();
        QListWidget::mousePressEvent(event);
        Q_EMIT dragStarted();
    }
}

void LayerList::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_holdsLayer = false;
    if (!clickSwitch(*event)) {
        QListWidget::mouseDoubleClickEvent(event);
    }
}

void LayerList::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton) {
        QListWidget::mouseMoveEvent(event);
    } else if (m_holdsLayer) {
        const int down = event->pos().y() - visualItemRect(item(0)).top();
        if (const int target = std::clamp(down / layerRowSide, 0, count() - 1); target != currentRow()) {
            Q_EMIT dragged(target);
        }
    }
}

} // namespace mattock
