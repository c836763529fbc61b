#include "widgets/paint/forms/form_parts.h"

#include "model/collections.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

QLabel* makeTitle()
{
    QLabel* title = makeLabel();
    QFont bold = title->font();
    bold.setBold(true);
    title->setFont(bold);
    // It must not wrap: Qt 6.4 loses a row of a form that has both wrapping text and hidden rows.
    title->setMinimumWidth(1);
    return title;
}

NumberField* makeBareNumber(const QString& id, const QString& spoken, int min, int max, const QString& suffix)
{
    auto* field = new NumberField{id, spoken, min, max, suffix};
    field->setSliderVisible(false);
    field->layout()->setAlignment(Qt::AlignLeft);
    field->setToolTip(spoken);
    return field;
}

QWidget* inRow(std::initializer_list<QWidget*> widgets)
{
    QBoxLayout* row = makeRow({}, 4);
    for (QWidget* widget : widgets) {
        const bool grows = widget->inherits("QLineEdit") || widget->inherits("QComboBox");
        row->addWidget(widget, grows ? 1 : 0);
    }
    row->addStretch(0);
    return layOut(new QWidget, {}, row);
}

QToolButton* makeSmallButton(const QString& id, const QString& spoken, const QString& iconName)
{
    auto* button = named(new QToolButton, id, spoken);
    button->setToolTip(plainTip(spoken));
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    return button;
}

DepthRange withLeast(DepthRange depths, int min)
{
    return {min, depths.max ? std::optional{std::max(min, *depths.max)} : std::nullopt};
}

DepthRange withGreatest(DepthRange depths, int max)
{
    return max == 0 ? DepthRange{depths.min} : DepthRange{std::min(max, depths.min), max};
}

std::vector<std::string> namesIn(const QString& text)
{
    std::vector<std::string> names;
    for (const QString& part : text.split(',')) {
        if (const std::string name = part.trimmed().toStdString(); !name.empty() && !contains(names, name)) {
            names.push_back(name);
        }
    }
    return names;
}

QString withCommas(const std::vector<std::string>& names)
{
    return qt(fieldText(listOf(names)));
}

} // namespace mattock
