#pragma once

#include "widgets/common/controls/field_editor.h"
#include "widgets/common/controls/fields.h"
#include "widgets/paint/forms/field_values_form.h"

namespace mattock {

/// The selected region's name, place and custom fields.
class RegionForm : public QWidget {
    Q_OBJECT

public:
    explicit RegionForm(PaintSession& session);

private:
    QWidget* makeNumber(const QString& id, const QString& spoken, int Rect::* part);
    void change(const std::function<void(NamedRegion&)>& edit);
    void display();

    PaintSession& m_session;
    QFormLayout* m_form;
    TextField* m_name;
    std::vector<std::pair<NumberField*, int Rect::*>> m_numbers;
    FieldEditor m_keepOut;
    FieldValuesForm* m_fields = nullptr;
};

} // namespace mattock
