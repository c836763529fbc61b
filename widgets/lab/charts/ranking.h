#pragma once

#include "widgets/lab/session/lab_page.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace mattock {

/// A titled card that lists things with a bar each. Choosing one searches for its levels, and opening one
/// goes to its piece.
class Ranking : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    struct Entry {
        QString title;
        QString detail;
        QString value;
        Tone tone = Tone::Plain;
        /// The length of its bar, and where the baseline's would end, from 0 to 1.
        std::optional<double> share;
        std::optional<double> baselineShare;
        QString search;
        /// Shown beside it: the piece, or else a line icon.
        std::string piece;
        std::optional<Point> cell;
        QString iconName;
        /// Where opening it leads if it has no piece.
        FlowPlace inFlow;
    };

    Ranking(LabSession& session, const QString& id, const QString& title);
    /// One that searches for nothing, and only signals where its entries lead.
    Ranking(Document& document, const QString& id, const QString& title);

    void setTitle(const QString& title) { m_title->setText(title); }
    /// `whenEmpty` says what would fill it.
    void display(std::vector<Entry> entries, const QString& whenEmpty);
    /// -1 if none is chosen.
    int current() const { return m_list->currentRow(); }
    void setCurrent(int row) { m_list->setCurrentRow(row); }
    void addCommand(QAction* action);

Q_SIGNALS:
    void currentChanged();
    void searchChosen(const QString& search);
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);
    void flowChosen(const mattock::FlowPlace& place);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    void choose(int row);
    QImage pictureOf(const std::string& piece);

    Document& m_document;
    QLabel* m_title;
    QHBoxLayout* m_heading;
    QListWidget* m_list;
    QLabel* m_hint;
    std::vector<Entry> m_entries;
    std::shared_ptr<const Snapshot> m_pictured;
    std::map<std::string, QImage> m_pictures;
};

} // namespace mattock
