#include "widgets/flow/forms/value_rows.h"

#include "model/fields/field_wording.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/field_editor.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/form_parts.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace mattock {

void setOrUnset(FieldValues& values, const std::string& name, const FieldValue* value)
{
    if (value != nullptr) {
        values[name] = *value;
    } else {
        values.erase(name);
    }
}

ValueRows::ValueRows(QString id) : m_id{std::move(id)}
{
    layOut(this, {}, new QVBoxLayout);
}

void ValueRows::display(const std::vector<CustomField>& fields, const FieldValues& values)
{
    display(transformed(fields, [](const Field& field) { return field; }), values);
}

void ValueRows::display(std::vector<Field> fields, const FieldValues& values)
{
    for (const auto& [name, value] : values) {
        if (findNamed(fields, name) == nullptr) {
            fields.push_back({.name = name, .defaultValue = noValue()});
        }
    }
    m_values = values;
    if (fields != m_fields) {
        m_fields = std::move(fields);
        build();
    }
    setVisible(!m_fields.empty());
    refresh();
}

void ValueRows::refresh() const
{
    for (const std::function<void()>& show : m_displays) {
        show();
    }
}

void ValueRows::build()
{
    m_displays.clear();
    if (m_rows != nullptr) {
        retireControls(*m_rows);
        m_rows->setParent(nullptr);
    }
    m_rows = new QWidget;
    QFormLayout* form = makeForm(m_rows);
    const int labelWidth = fontMetrics().horizontalAdvance("Direction");
    for (const Field& field : m_fields) {
        const QString title = labelFor(field.name).replace('.', ' ');
        QLabel* label = makeLabel(fontMetrics().elidedText(title, Qt::ElideRight, labelWidth * 3 / 2));
        label->setMinimumWidth(labelWidth);
        label->setToolTip(plainTip(
            QStringLiteral("%1: %2\n%3").arg(title, qt(describeAllowed(field)), qt(field.help)).trimmed()));
        form->addRow(label, makeEditor(field));
    }
    layout()->addWidget(m_rows);
    m_rows->show();
}

QWidget* ValueRows::makeEditor(const Field& field)
{
    const std::string usual = fieldText(field.defaultValue);
    FieldBinding binding{.id = m_id + '_' + qt(field.name),
                         .spoken = labelFor(field.name),
                         .blankText = usual.empty() ? tr("Not set") : tr("%1 (default)").arg(qt(usual)),
                         .finish = [this] { Q_EMIT finished(); }};
    binding.get = [this, field]() -> FieldValue {
        if (const auto set = m_values.find(field.name); set != m_values.end()) {
            return set->second;
        }
        return field.type == FieldType::Flag ? field.defaultValue : FieldValue{std::string{}};
    };
    binding.set = [this, field](const FieldValue& value) {
        if (fieldText(value).empty()) {
            Q_EMIT edited(field.name, nullptr);
        } else if (suits(value, field)) {
            Q_EMIT edited(field.name, &value);
        } else {
            Q_EMIT refused(tr("%1 must be %2.").arg(labelFor(field.name), qt(describeAllowed(field))));
            refresh();
        }
    };
    FieldEditor editor = makeFieldEditor(field, binding, *this);
    editor.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor.widget->setMaximumHeight(4 * fontMetrics().lineSpacing());
    QToolButton* unset =
        makeSmallButton("unset_" + binding.id, tr("Unset %1").arg(binding.spoken), "restart");
    connect(unset, &QToolButton::clicked, this, [this, name = field.name] {
        Q_EMIT edited(name, nullptr);
        Q_EMIT finished();
    });
    m_displays.push_back(std::move(editor.display));
    m_displays.emplace_back([this, unset, name = field.name] { unset->setEnabled(m_values.contains(name)); });
    return layOut(new QWidget, {}, makeRow({{editor.widget, 1}, unset}, 0));
}

} // namespace mattock
