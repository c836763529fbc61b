#pragma once

#include "model/fields/custom_field.h"

#include <QWidget>

#include <functional>

namespace mattock {

/// A row for each of some fields, any of which may be left unset.
class ValueRows : public QWidget {
    Q_OBJECT

public:
    /// It starts the names of its controls.
    explicit ValueRows(QString id);

    /// The rows are built anew only when the fields are others. A value without a field is shown as text.
    void display(std::vector<Field> fields, const FieldValues& values);
    void display(const std::vector<CustomField>& fields, const FieldValues& values);

Q_SIGNALS:
    /// Without a value, it is to be unset.
    void edited(const std::string& name, const mattock::FieldValue* value);
    /// A drag or a single edit has ended.
    void finished();
    void refused(const QString& reason);

private:
    void build();
    QWidget* makeEditor(const Field& field);
    void refresh() const;

    QString m_id;
    std::vector<Field> m_fields;
    FieldValues m_values;
    QWidget* m_rows = nullptr;
    std::vector<std::function<void()>> m_displays;
};

/// Carries out what `ValueRows::edited` says.
void setOrUnset(FieldValues& values, const std::string& name, const FieldValue* value);

} // namespace mattock
