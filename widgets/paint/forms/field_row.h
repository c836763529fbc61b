#pragma once

#include "widgets/common/controls/field_editor.h"
#include "widgets/paint/session/paint_session.h"

#include <QBoxLayout>
#include <QToolButton>

namespace mattock {

/// Edits one custom field of what is selected. A list has a line for each item.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    /// `sort` is the one of `owners::all` that its form is for.
    FieldRow(PaintSession& session, std::string_view sort, CustomField field);

    /// Nothing for a field that is not set.
    void display(std::optional<FieldValue> value);

    /// Its name, its help, what it takes and its default.
    QString explanation() const;

private:
    /// An item of the list; without one, the field itself.
    using Item = std::optional<std::size_t>;

    struct Line {
        QWidget* holder = nullptr;
        FieldEditor editor;
        QToolButton* pick = nullptr;
        /// Shown in a text box whose value the field cannot take, such as a broken reference.
        QAction* warning = nullptr;
    };

    Line makeLine(Item item, QToolButton* last);
    QWidget* makeAddLine();
    void connectPicking(QToolButton& button, Item item);
    QString blankText(Item item) const;
    void refresh();
    bool isPicking(Item item) const;

    /// Those of the default, while it is not set.
    FieldList items() const;
    FieldValue shown(Item item) const;
    /// Why the field cannot take this one value; empty if it can.
    QString objectionTo(const FieldValue& value) const;
    void edit(Item item, const FieldValue& value);
    void addItem();
    void removeItem(std::size_t index);
    void store(const std::optional<FieldValue>& value, const QString& gesture = {});

    PaintSession& m_session;
    std::string_view m_sort;
    CustomField m_field;
    /// As `m_field`, but never a list.
    CustomField m_single;
    QString m_id;
    QString m_colorGesture;
    std::optional<FieldValue> m_value;
    QBoxLayout* m_column;
    QToolButton* m_clear;
    QToolButton* m_add = nullptr;
    std::vector<Line> m_lines;
};

} // namespace mattock
