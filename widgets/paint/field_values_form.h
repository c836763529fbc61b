#pragma once

#include "widgets/paint/paint_session.h"

#include <QFormLayout>
#include <QWidget>

namespace mattock {

/// A row for each custom field that an entity, a region or a piece can have, at the end of its form.
class FieldValuesForm : public QObject {
    Q_OBJECT

public:
    FieldValuesForm(PaintSession& session, FieldOwner owner, QFormLayout& form);

    void display(const FieldValues& values);

Q_SIGNALS:
    /// Changes with the same `gesture`, if it is not empty, belong to one undo step.
    void edited(const mattock::FieldValues& values, const QString& gesture);

private:
    /// Shows a value, or that there is none.
    using Show = std::function<void(const FieldValue*)>;
    struct Row {
        QWidget* holder;
        QWidget* clear;
        Show show;
    };

    void addRow(const FieldDefinition& field);
    std::pair<QWidget*, Show> makeEditor(const FieldDefinition& field);
    void set(const std::string& name, const std::optional<FieldValue>& value, const QString& gesture = {});
    void setFromText(const FieldDefinition& field, const QString& text);

    PaintSession& m_session;
    FieldOwner m_owner;
    QFormLayout& m_form;
    /// One for each row. A value that the project does not define is shown as text.
    std::vector<FieldDefinition> m_fields;
    std::vector<Row> m_rows;
    FieldValues m_values;
    QString m_colorGesture;
};

} // namespace mattock
