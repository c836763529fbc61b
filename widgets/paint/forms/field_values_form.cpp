#include "widgets/paint/forms/field_values_form.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/field_row.h"

namespace mattock {

FieldValuesForm::FieldValuesForm(PaintSession& session, std::string_view sort, QFormLayout& form)
    : QObject{&form}, m_session{session}, m_sort{sort}, m_form{form}
{
}

void FieldValuesForm::display(std::string_view owner, const FieldValues& values)
{
    std::vector<CustomField> fields = m_session.document().content().fieldsOf(owner);
    for (const auto& [name, value] : values) {
        if (findNamed(fields, name) == nullptr) {
            fields.emplace_back(name);
        }
    }
    if (fields != m_fields) {
        m_fields = fields;
        for (FieldRow* row : std::exchange(m_rows, {})) {
            const QFormLayout::TakeRowResult taken = m_form.takeRow(row);
            for (QLayoutItem* item : {taken.labelItem, taken.fieldItem}) {
                retireControls(*item->widget());
                delete item;
            }
        }
        for (const CustomField& field : fields) {
            addRow(field);
        }
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto value = values.find(fields[index].name);
        m_rows[index]->display(value != values.end() ? std::optional{value->second} : std::nullopt);
    }
}

void FieldValuesForm::addRow(const CustomField& field)
{
    constexpr int widestLabel = 80;
    auto* row = new FieldRow{m_session, m_sort, field};
    QLabel* label = makeLabel(row->fontMetrics().elidedText(qt(field.name), Qt::ElideRight, widestLabel));
    label->setToolTip(plainTip(row->explanation()));
    m_form.addRow(label, row);
    m_rows.push_back(row);
}

} // namespace mattock
