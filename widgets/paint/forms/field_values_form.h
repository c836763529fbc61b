#pragma once

#include "widgets/paint/session/paint_session.h"

#include <QFormLayout>

namespace mattock {

class FieldRow;

/// A row for each custom field that an entity, a region or a piece can have, at the end of its form.
class FieldValuesForm : public QObject {
    Q_OBJECT

public:
    /// `sort` is the one of `owners::all` that the form is for.
    FieldValuesForm(PaintSession& session, std::string_view sort, QFormLayout& form);

    /// For an entity, `owner` is the name of its kind.
    void display(std::string_view owner, const FieldValues& values);

private:
    void addRow(const CustomField& field);

    PaintSession& m_session;
    std::string_view m_sort;
    QFormLayout& m_form;
    /// One for each row. A value that the project does not define is shown as text.
    std::vector<CustomField> m_fields;
    std::vector<FieldRow*> m_rows;
};

} // namespace mattock
