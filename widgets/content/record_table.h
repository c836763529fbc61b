#pragma once

#include "widgets/content/content_session.h"

#include <QTableView>

class QSortFilterProxyModel;
class QStandardItemModel;

namespace mattock {

/// Gives a table the look that all of the Content workspace's have.
void dressTable(QTableView& table);

/// The records of a list, or the rows of one record, sortable and editable in place. It has a column for each
/// property that any of them uses. The rule settings, which are one record, get a line each instead.
class RecordTable : public QTableView {
public:
    RecordTable(ContentSession& session, const QString& id, const QString& spoken);

    /// The session's list, or with `rows` those rows of the record in hand.
    void display(const std::string& rows = {});
    void filter(const QString& text);
    /// Leaves the record in hand as it is.
    void clearFilter();
    /// Its place in the list; nothing if no line is current.
    std::optional<int> currentLine() const;

private:
    class Delegate;

    PropertyPlace placeOf(const QModelIndex& shown) const;
    void fillLine(int line, const Record& record);
    void fill(const Records& records);
    void displaySettings();
    /// An open editor is bound to a place, which means something else once lines come or go.
    /// Returns whether they have.
    bool closeStaleEditor(int lines);
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

    ContentSession& m_session;
    QStandardItemModel* m_cells;
    QSortFilterProxyModel* m_sorted;
    std::string m_rows;
    std::vector<std::string> m_keys;
    /// Whose lines are shown, and how many.
    std::pair<RecordPlace, int> m_shape;
    /// What the cells were filled from, so that choosing another line leaves them alone.
    std::shared_ptr<const Snapshot> m_filledFrom;
    bool m_filling = false;
};

} // namespace mattock
