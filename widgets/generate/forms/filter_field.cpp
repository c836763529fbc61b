#include "widgets/generate/forms/filter_field.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {

FilterField::FilterField(const QString& id, const QString& spoken, Names names)
    : m_text{new TextField{id, spoken, tr("Anywhere")}},
      m_menu{named(new QMenu{this}, id + "_menu", spoken)},
      m_names{std::move(names)}
{
    m_menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    const QString choosing = tr("%1: choose").arg(spoken);
    QToolButton* button = makeMenuButton(choosing, "chevron-down", m_menu, Qt::ToolButtonIconOnly);
    layOut(this, {}, makeRow({{m_text, 1}, named(button, id + "_choose", choosing)}, 0));
    setFocusProxy(m_text);
    connect(m_text, &TextField::edited, this,
            [this](const QString& text) { Q_EMIT edited(text.toStdString()); });
    connect(m_menu, &QMenu::aboutToShow, this, &FilterField::listNames);
}

void FilterField::display(const std::string& filter)
{
    m_text->display(qt(filter));
}

void FilterField::listNames()
{
    const std::vector<std::string> names = m_names();
    const std::vector<std::string> terms = namesIn(m_text->text());
    m_menu->clear();
    for (const bool isBarred : {false, true}) {
        m_menu->addSeparator();
        for (const std::string& name : names) {
            const std::string term = isBarred ? '-' + name : name;
            std::vector<std::string> toggled = terms;
            std::erase(toggled, isBarred ? name : '-' + name);
            if (std::erase(toggled, term) == 0) {
                toggled.push_back(term);
            }
            QAction* action = m_menu->addAction(
                withoutMnemonic((isBarred ? tr("Outside %1") : tr("In %1")).arg(qt(name))), this,
                [this, toggled] { Q_EMIT edited(withCommas(toggled).toStdString()); });
            action->setCheckable(true);
            action->setChecked(contains(terms, term));
        }
    }
    if (names.empty()) {
        m_menu->addAction(tr("There are none to choose from"))->setEnabled(false);
    }
}

} // namespace mattock
