#include "widgets/content/form_page.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/content/property_editor.h"

#include <QToolButton>

namespace mattock {

FormPage::FormPage(ContentSession& session) : m_session{session}, m_form{makeForm(this)}
{
    m_form->setContentsMargins(8, 2, 8, 8);
}

void FormPage::display() const
{
    for (const std::function<void()>& show : m_displays) {
        show();
    }
}

void FormPage::showRowWhile(QWidget* row, std::function<bool()> applies)
{
    onDisplay([this, row, test = std::move(applies)] { m_form->setRowVisible(row, test()); });
}

QWidget* FormPage::makeEditor(const PropertyPlace& place)
{
    FieldEditor editor = makePropertyEditor(m_session, place);
    onDisplay(std::move(editor.display));
    return editor.widget;
}

QWidget* FormPage::addProperty(const std::string& key)
{
    QWidget* editor = makeEditor({m_session.place(), key});
    m_form->addRow(labelFor(key), editor);
    return editor;
}

void FormPage::addLight()
{
    const PropertyPlace radius{m_session.place(), "light_radius"};
    m_form->addRow(makeHeading(ContentSession::tr("Light")));
    QWidget* reach = makeEditor(radius);
    reach->setProperty("specialValueText", ContentSession::tr("no light"));
    m_form->addRow(ContentSession::tr("Radius"), reach);
    for (const std::string key : {"color", "intensity", "flicker"}) {
        QWidget* editor = makeEditor({m_session.place(), "light_" + key});
        m_form->addRow(labelFor(key), editor);
        showRowWhile(editor, [this, radius] { return m_session.property(radius).get() != FieldValue{0}; });
    }
}

void FormPage::addFieldButton(std::function<std::string()> owner)
{
    QAction* add = makeAction(this, {"add_field", ContentSession::tr("Add a field"), "add"},
                              [this, ownerNow = std::move(owner)] {
                                  finishTyping();
                                  m_session.addField(ownerNow());
                              });
    QToolButton* button = makeButton(add, Qt::ToolButtonTextBesideIcon);
    m_form->addRow(button);
}

} // namespace mattock
