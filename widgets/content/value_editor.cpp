#include "widgets/content/value_editor.h"

#include "model/fields/field_wording.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"

#include <QToolButton>

namespace mattock {

ValueEditor::ValueEditor(FieldBinding binding)
    : m_binding{std::move(binding)},
      m_clear{makeButton(makeAction(this, {"clear_" + m_binding.id, QObject::tr("Clear"), "erase"},
                                    [this] { m_binding.set(std::string{}); }))}
{
    m_clear->setAccessibleName(QObject::tr("Clear %1").arg(m_binding.spoken));
    layOut(this, {}, makeRow({m_clear}, 2));
}

void ValueEditor::display(const Field& field)
{
    if (std::exchange(m_field, field) != field || m_editor.widget == nullptr) {
        if (m_editor.widget != nullptr) {
            m_editor.widget->setObjectName({});
            retireControls(*m_editor.widget);
        }
        FieldBinding binding = m_binding;
        const QString usual = qt(fieldText(field.defaultValue));
        binding.blankText = usual.isEmpty() ? QObject::tr("Not set") : QObject::tr("%1 (default)").arg(usual);
        // A check box has no way to show a default but as its state.
        if (field.type == FieldType::Flag && !field.isList) {
            binding.get = [this] {
                return fieldText(m_binding.get()).empty() ? m_field.defaultValue : m_binding.get();
            };
        }
        m_editor = makeFieldEditor(field, binding, *this);
        m_editor.widget->setMaximumHeight(4 * fontMetrics().lineSpacing());
        m_editor.widget->setToolTip(
            plainTip(field.help.empty() ? capitalised(qt(describeAllowed(field))) : qt(field.help)));
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_editor.widget, 1);
        m_editor.widget->show();
        // A new control is last in the window's order, until it has changed places with the button.
        setTabOrder(m_clear, m_editor.widget);
        setTabOrder(m_editor.widget, m_clear);
    }
    m_editor.display();
    m_clear->defaultAction()->setEnabled(!fieldText(m_binding.get()).empty());
}

} // namespace mattock
