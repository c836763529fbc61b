#pragma once

#include "widgets/paint/session/paint_session.h"

#include <QFormLayout>
#include <QWidget>

namespace mattock {

/// A row for each custom field that an entity, a region or a piece can have, at the end of its form.
class FieldValuesForm : public QObject {
    Q_OBJECT

public:
    FieldValuesForm(PaintSession& session, std::string_view owner, QFormLayout& form);

    void display(const FieldValues& values);

Q_SIGNALS:
    /// Changes with the same `gesture`, if it is not empty, belong to one undo step.
    void edited(const mattock::FieldValues& values, const QString& gesture);

private:
    struct Row {
        QWidget* holder;
        QWidget* clear;
        std::function<void()> display;
    };

    void addRow(const Field& field);
    /// Empty text clears the field.
    void set(const Field& field, const FieldValue& value);

    PaintSession& m_session;
    std::string_view m_owner;
    QFormLayout& m_form;
    /// One for each row. A value that the project does not define is shown as text.
    std::vector<CustomField> m_fields;
    std::vector<Row> m_rows;
    FieldValues m_values;
    QString m_colorGesture;
};

} // namespace mattock
