#include "widgets/paint/forms/field_values_form.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/field_editor.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {

FieldValuesForm::FieldValuesForm(PaintSession& session, std::string_view owner, QFormLayout& form)
    : QObject{&form},
      m_session{session},
      m_owner{owner},
      m_form{form},
      m_colorGesture{session.document().newGesture()}
{
}

void FieldValuesForm::display(const FieldValues& values)
{
    m_values = values;
    std::vector<CustomField> fields = m_session.document().content().fields;
    std::erase_if(fields, [this](const CustomField& field) { return !contains(field.owners, m_owner); });
    for (const auto& [name, value] : values) {
        if (findNamed(fields, name) == nullptr) {
            fields.emplace_back(name);
        }
    }
    if (std::exchange(m_fields, fields) != fields) {
        for (const Row& row : std::exchange(m_rows, {})) {
            const QFormLayout::TakeRowResult taken = m_form.takeRow(row.holder);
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
        m_rows[index].display();
        m_rows[index].clear->setEnabled(m_values.contains(fields[index].name));
    }
}

void FieldValuesForm::addRow(const Field& field)
{
    constexpr int widestLabel = 80;
    const QString name = qt(field.name);
    const QString hint = field.type == FieldType::Number ? tr("A number") : tr("Text");
    const FieldBinding binding{
        .id = QStringLiteral("%1_field_%2").arg(qt(m_owner), name),
        .spoken = name,
        .blankText = field.type == FieldType::Choice || field.type == FieldType::Color ? tr("Not set") : hint,
        .get = [this, key = field.name] { return m_values.contains(key) ? m_values.at(key) : ""; },
        .set = [this, field](const FieldValue& value) { set(field, value); },
        .finish = [this] { m_colorGesture = m_session.document().newGesture(); }};
    FieldEditor editor = makeFieldEditor(field, binding, *this);
    QToolButton* clear = makeSmallButton("clear_" + binding.id, tr("Clear %1").arg(name), "erase");
    connect(clear, &QToolButton::clicked, this, [this, field] { set(field, ""); });
    QLabel* label = makeLabel(editor.widget->fontMetrics().elidedText(name, Qt::ElideRight, widestLabel));
    label->setToolTip(plainTip(name));
    QWidget* holder = inRow({editor.widget, clear});
    m_form.addRow(label, holder);
    m_rows.push_back({holder, clear, std::move(editor.display)});
}

void FieldValuesForm::set(const Field& field, const FieldValue& value)
{
    FieldValues values = m_values;
    if (fieldText(value).empty()) {
        values.erase(field.name);
    } else if (suits(value, field)) {
        values[field.name] = value;
    } else {
        Q_EMIT m_session.message(
            tr("%1 takes a number such as 3 or 0.5, not “%2”.").arg(qt(field.name), qt(fieldText(value))));
        display(values);
        return;
    }
    Q_EMIT edited(values, std::holds_alternative<Color>(value) ? m_colorGesture : QString{});
}

} // namespace mattock
