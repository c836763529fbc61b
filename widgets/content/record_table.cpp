#include "widgets/content/record_table.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/content/property_editor.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace mattock {

namespace {

constexpr int sortRole = Qt::UserRole;
constexpr int widestColumn = 230;
constexpr auto cellEditorName = "cell_editor";

std::vector<std::string> keysInUse(const Records& records, bool all)
{
    const Record blank = records.blank();
    std::vector<bool> used(blank.properties.size(), all);
    for (int index = 0; index < records.count(); ++index) {
        const Record record = records.at(index);
        for (std::size_t column = 0; column < used.size(); ++column) {
            used[column] =
                used[column] || summaryOf(record.properties[column]) != summaryOf(blank.properties[column]);
        }
    }
    std::vector<std::string> keys;
    for (std::size_t column = 0; column < used.size(); ++column) {
        if (used[column] || blank.properties[column].required) {
            keys.push_back(blank.properties[column].name);
        }
    }
    return keys;
}

} // namespace

/// The editors are the form's, which go to the session by themselves.
class RecordTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RecordTable& table) : QStyledItemDelegate{&table}, m_table{table} {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        // The edit of a field may ask a question, during which the table would delete the editor that sent
        // it.
        const PropertyPlace place = m_table.placeOf(index);
        const auto sending =
            place.record.list == ContentList::Fields ? Qt::QueuedConnection : Qt::DirectConnection;
        QWidget* editor = makePropertyEditor(m_table.m_session, place, sending).widget;
        editor->setParent(parent);
        editor->setObjectName(cellEditorName);
        editor->setAutoFillBackground(true);
        return editor;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override
    {
        if (auto* number = qobject_cast<QSpinBox*>(editor)) {
            number->interpretText();
        }
    }

private:
    RecordTable& m_table;
};

void dressTable(QTableView& table)
{
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setIconSize({32, 32});
    table.setFrameShape(QFrame::NoFrame);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setTabKeyNavigation(false);
    table.setCornerButtonEnabled(false);
    table.verticalHeader()->setDefaultSectionSize(34);
    table.horizontalHeader()->setHighlightSections(false);
    table.setProperty("records", true);
}

RecordTable::RecordTable(ContentSession& session, const QString& id, const QString& spoken)
    : m_session{session}, m_cells{new QStandardItemModel{this}}, m_sorted{new QSortFilterProxyModel{this}}
{
    dressTable(*named(this, id, spoken));
    m_sorted->setSourceModel(m_cells);
    m_sorted->setSortRole(sortRole);
    m_sorted->setFilterKeyColumn(-1);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(m_sorted);
    setItemDelegate(new Delegate{*this});
    setSelectionBehavior(SelectRows);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
}

PropertyPlace RecordTable::placeOf(const QModelIndex& shown) const
{
    const QModelIndex cell = m_sorted->mapToSource(shown);
    if (m_session.place().list == ContentList::Rules) {
        return {m_session.place(), m_keys.at(cell.row())};
    }
    const RecordPlace record =
        m_rows.empty() ? RecordPlace{m_session.place().list, cell.row()} : m_session.place();
    return {record, m_keys.at(cell.column()), m_rows, cell.row()};
}

void RecordTable::display(const std::string& rows)
{
    const QScopedValueRollback filling{m_filling, true};
    m_rows = rows;
    const Records records = rows.empty() ? m_session.records(m_session.place().list)
                                         : *m_session.property({m_session.place(), rows}).rows;
    const bool hasOtherLines = closeStaleEditor(records.count());
    if (m_session.place().list == ContentList::Rules) {
        displaySettings();
        return;
    }
    const std::shared_ptr<const Snapshot>& snapshot = m_session.document().snapshot();
    if (std::exchange(m_filledFrom, snapshot) != snapshot || hasOtherLines) {
        fill(records);
    }
    if (rows.empty() && currentLine() != m_session.place().index) {
        setCurrentIndex(m_sorted->mapFromSource(m_cells->index(m_session.place().index, 0)));
    }
}

void RecordTable::fill(const Records& records)
{
    std::vector<std::string> keys = keysInUse(records, !m_rows.empty());
    if (m_session.place().list == ContentList::Kinds) {
        // Its picture shows those. Its help would push the rest out of sight.
        std::erase_if(keys, [](const std::string& key) { return key == "icon" || key == "color"; });
        if (std::erase(keys, "help") > 0) {
            keys.emplace_back("help");
        }
    }
    const bool isReshaped = std::exchange(m_keys, keys) != keys;
    if (isReshaped) {
        m_cells->clear();
        sortByColumn(-1, Qt::AscendingOrder);
        const Record blank = records.blank();
        for (int column = 0; column < countOf(keys); ++column) {
            m_cells->setHorizontalHeaderItem(column, new QStandardItem{labelFor(keys[column])});
            m_cells->horizontalHeaderItem(column)->setToolTip(qt(blank.find(keys[column])->help));
        }
    }
    m_cells->setRowCount(records.count());
    for (int line = 0; line < records.count(); ++line) {
        fillLine(line, records.at(line));
    }
    for (int column = 0; column < countOf(keys); ++column) {
        // Columns widen with what is typed, but never narrow under the pointer.
        const int wanted = std::max(sizeHintForColumn(column) + (column == 0 ? 16 : 0),
                                    horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column,
                       std::max(std::min(wanted, widestColumn), isReshaped ? 0 : columnWidth(column)));
    }
}

bool RecordTable::closeStaleEditor(int lines)
{
    const std::pair shape{m_rows.empty() ? RecordPlace{m_session.place().list} : m_session.place(), lines};
    if (std::exchange(m_shape, shape) == shape) {
        return false;
    }
    for (QWidget* editor : findChildren<QWidget*>(cellEditorName)) {
        if (!editor->isHidden()) {
            editor->blockSignals(true);
            closeEditor(editor, QAbstractItemDelegate::NoHint);
        }
    }
    return true;
}

void RecordTable::displaySettings()
{
    const Record rules = m_session.records(ContentList::Rules).at(0);
    const std::vector<std::string> keys = namesOf(rules.properties);
    if (std::exchange(m_keys, keys) != keys) {
        m_cells->clear();
        sortByColumn(-1, Qt::AscendingOrder);
        m_cells->setHorizontalHeaderLabels(
            {ContentSession::tr("Setting"), ContentSession::tr("Value"), ContentSession::tr("Meaning")});
        for (const Property& property : rules.properties) {
            const QList<QStandardItem*> line{new QStandardItem{labelFor(property.name)}, new QStandardItem,
                                             new QStandardItem{qt(property.help)}};
            line.front()->setData(line.front()->text(), sortRole);
            line.front()->setEditable(false);
            line.back()->setEditable(false);
            m_cells->appendRow(line);
        }
        resizeColumnToContents(0);
    }

    for (int line = 0; line < countOf(keys); ++line) {
        m_cells->item(line, 1)->setText(qt(summaryOf(rules.properties[line])));
    }
}

void RecordTable::fillLine(int line, const Record& record)
{
    for (int column = 0; column < countOf(m_keys); ++column) {
        const Property& property = *record.find(m_keys[column]);
        const QString text = qt(summaryOf(property));
        const bool isNumber = property.type == FieldType::Integer;
        const QModelIndex cell = m_cells->index(line, column);
        m_cells->itemFromIndex(cell)->setEditable(
            !property.rows && property.type != FieldType::Any
            && (!property.isList || property.type == FieldType::Choice));
        const bool isNew = cell.data().toString() != text;
        m_cells->setData(cell, text == "none" && column > 0 ? QString{} : text);
        m_cells->setData(cell, isNumber ? QVariant{text.toInt()} : QVariant{text}, sortRole);
        if (column == 0) {
            const QIcon picture = m_session.pictureOf(property.sourceList().value_or(m_session.place().list),
                                                      summaryOf(property));
            if (picture.cacheKey() != m_cells->itemFromIndex(cell)->icon().cacheKey()) {
                m_cells->setData(cell, picture.isNull() ? QVariant{} : picture, Qt::DecorationRole);
            }
        } else if (property.type == FieldType::Color && isNew) {
            QPixmap swatch{14, 14};
            swatch.fill(QColor{text});
            m_cells->setData(cell, swatch, Qt::DecorationRole);
        }
    }
}

void RecordTable::filter(const QString& text)
{
    {
        // The current line may be filtered out, and the session must not hear of that while the model is
        // changing.
        const QScopedValueRollback filling{m_filling, true};
        m_sorted->setFilterFixedString(text);
    }
    const QModelIndex own = m_sorted->mapFromSource(m_cells->index(m_session.place().index, 0));
    setCurrentIndex(own.isValid() ? own : m_sorted->index(0, 0));
    currentChanged(currentIndex(), currentIndex());
}

void RecordTable::clearFilter()
{
    const QScopedValueRollback filling{m_filling, true};
    m_sorted->setFilterFixedString({});
}

std::optional<int> RecordTable::currentLine() const
{
    return currentIndex().isValid() ? std::optional{m_sorted->mapToSource(currentIndex()).row()}
                                    : std::nullopt;
}

void RecordTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (!m_filling && m_rows.empty() && current.isValid() && placeOf(current).record != m_session.place()) {
        m_session.choose(placeOf(current).record);
    }
}

} // namespace mattock
