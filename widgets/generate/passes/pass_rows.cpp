#include "widgets/generate/passes/pass_rows.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/list_rows.h"
#include "widgets/common/controls/look.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace mattock {

namespace {

constexpr int passRowHeight = PassPreviews::thumbnailSize.height() + 6;
constexpr int passSummaryRole = Qt::AccessibleDescriptionRole;
constexpr int thumbnailRole = Qt::UserRole;
/// The name of an icon, if any.
constexpr int passMarkRole = Qt::UserRole + 1;
constexpr auto faultMark = "error";

class PassDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {passRowHeight, passRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const QStyle& style = *row.widget->style();
        QRect area =
            style.subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget).adjusted(3, 0, -5, 0);
        const QString name = std::exchange(row.text, {});
        style.drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);

        const QRect picture{{area.left(), row.rect.top() + 3}, PassPreviews::thumbnailSize};
        const auto image = index.data(thumbnailRole).value<QImage>();
        const QSize spare = picture.size() - image.deviceIndependentSize().toSize();
        painter->fillRect(picture, marks::faded(marks::backdrop, image.isNull() ? 40 : 255));
        if (image.isNull()) {
            painter->setPen(QPen{row.palette.color(QPalette::Mid), 1, Qt::DashLine});
            painter->drawRect(picture.adjusted(0, 0, -1, -1));
        }
        painter->drawImage(picture.topLeft() + QPoint{spare.width() / 2, spare.height() / 2}, image);

        const int lineHeight = row.fontMetrics.height();
        const QColor muted = row.palette.color(QPalette::PlaceholderText);
        const QString mark = index.data(passMarkRole).toString();
        const QString number = QString::number(index.row() + 1);
        painter->setPen(muted);
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, number);
        area.adjust(picture.width() + 8, 0, -row.fontMetrics.horizontalAdvance("00") - 2, 0);
        if (!mark.isEmpty()) {
            constexpr int side = 18;
            area.setRight(area.right() - side);
            icon(mark, mark == faultMark ? marks::bad : row.palette.color(QPalette::Link))
                .paint(painter, {area.right(), area.center().y() - (side / 2) + 1, side, side});
        }
        const auto write = [&](int top, const QString& text, const QColor& color) {
            painter->setPen(color);
            painter->drawText(QRect{area.left(), top, area.width(), lineHeight}, Qt::AlignVCenter,
                              row.fontMetrics.elidedText(text, Qt::ElideRight, area.width() - 2));
        };
        write(area.center().y() - lineHeight, name,
              row.checkState == Qt::Checked ? row.palette.color(QPalette::Text) : muted);
        write(area.center().y() + 1, index.data(passSummaryRole).toString(), muted);
    }
};

/// "in cave, outside keep".
QString wordsForFilter(std::string_view filter, const QString& inside, const QString& outside)
{
    QStringList terms;
    for (const std::string_view piece : split(filter, ',')) {
        if (const QString term = qt(trimmed(piece)); !term.isEmpty()) {
            terms += term.startsWith('-') ? outside.arg(term.mid(1)) : inside.arg(term);
        }
    }
    return terms.join(", ");
}

} // namespace

PassRows::PassRows(PassStack& stack, const PassPreviews& previews) : m_stack{stack}, m_previews{previews}
{
    named(this, "passes", tr("Passes"));
    setItemDelegate(new PassDelegate{this});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(InternalMove);
    setViewportMargins(4, 0, 2, 2);

    connect(this, &QListWidget::currentRowChanged, &stack, &PassStack::choose);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* ticked) {
        m_stack.setOn(row(ticked), ticked->checkState() == Qt::Checked);
    });
    connect(model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex& /*parent*/, int from, int /*last*/, const QModelIndex& /*target*/,
                   int before) { m_stack.move(from, before > from ? before - 1 : before); });
    connect(&stack, &PassStack::changed, this, &PassRows::display);
    connect(&stack.session(), &GenerateSession::finished, this, &PassRows::display);
    connect(&previews, &PassPreviews::changed, this, &PassRows::display);
}

void PassRows::display()
{
    const PassList& passes = m_stack.passes();
    const std::optional<int> atFault = m_stack.fault().place;
    const QSignalBlocker quiet{this};
    displayRows(*this, transformed(passes, [](const ListedPass& entry) { return entry.label(); }));
    int shownRows = 0;
    for (int place = 0; place < countOf(passes); ++place) {
        const ListedPass& entry = passes[place];
        const Pass* pass = passWithId(entry.pass);
        QListWidgetItem& shown = *item(place);
        shown.setCheckState(entry.isOn ? Qt::Checked : Qt::Unchecked);
        shown.setData(thumbnailRole, entry.isOn ? m_previews.thumbnailAt(place) : QImage{});
        if (place == atFault) {
            shown.setData(passSummaryRole, tr("the level fails here"));
            shown.setData(passMarkRole, faultMark);
            shown.setToolTip(
                plainTip(capitalised(qt(m_stack.session().failure().value_or(Problem{}).message))));
        } else {
            shown.setData(passSummaryRole, summaryOf(entry));
            shown.setData(passMarkRole, m_previews.stopsAtChosen() && place == m_stack.chosen() ? "eye" : "");
            shown.setToolTip(pass != nullptr ? plainTip(qt(pass->summary)) : QString{});
        }
        setRowHidden(place, !m_stack.offers(entry.pass) && place != atFault);
        shownRows += isRowHidden(place) ? 0 : 1;
    }
    // What a short list does not need goes to the form.
    setMaximumHeight((std::max(shownRows, 2) * passRowHeight) + 4);
    if (currentRow() != m_stack.chosen() || selectedItems().isEmpty()) {
        setCurrentRow(m_stack.chosen());
    }
    if (std::exchange(m_scrolledTo, m_stack.chosen()) != m_stack.chosen()) {
        scrollTo(currentIndex());
    }
}

QString PassRows::summaryOf(const ListedPass& entry) const
{
    const PassScope& scope = entry.scope;
    QStringList limits;
    if (scope.area) {
        limits += tr("%1×%2 at %3,%4")
                      .arg(scope.area->width)
                      .arg(scope.area->height)
                      .arg(scope.area->x)
                      .arg(scope.area->y);
    }
    if (!scope.mask.empty()) {
        limits += contains(scope.mask.cells(), true) ? tr("painted mask") : tr("empty mask");
    }
    limits += wordsForFilter(scope.part, tr("in %1"), tr("outside %1"));
    limits += wordsForFilter(scope.rooms, tr("%1 rooms"), tr("no %1 rooms"));
    limits.removeAll(QString{});
    const QString where = limits.isEmpty() ? tr("whole map") : limits.join(", ");
    const QString state = entry.isOn ? where : tr("off");
    return entry.label().starts_with(entry.pass) ? state : tr("%1, %2").arg(qt(entry.pass), state);
}

} // namespace mattock
