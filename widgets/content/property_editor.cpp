#include "widgets/content/property_editor.h"

#include "widgets/common/controls.h"
#include "widgets/common/fields.h"
#include "widgets/common/strings.h"

#include <QCheckBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace mattock {

namespace {

using Texts = std::vector<std::string>;

/// What each kind of control needs to reach its value.
struct Binding {
    ContentSession* session;
    PropertyPlace place;
    QString id;
    QString label;

    Property property() const { return session->property(place); }
    template <class T>
    T value() const
    {
        return std::get<T>(property().get());
    }
    void set(const PropertyValue& given) const { session->set(place, given); }

    /// With those of `chosen` that the content lacks, so that they show.
    Texts options(const Texts& chosen) const
    {
        const Property own = property();
        Texts names = own.source ? session->records(*own.source).names() : own.options;
        std::ranges::copy_if(chosen, std::back_inserter(names), [names](const std::string& name) {
            return !name.empty() && !contains(names, name);
        });
        return names;
    }
};

PropertyEditor numberEditor(const Binding& binding)
{
    auto* box = named(new QSpinBox, binding.id, binding.label);
    const Property property = binding.property();
    box->setRange(property.min, property.max);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setSpecialValueText(property.type == PropertyType::Limit ? ContentSession::tr("any") : QString{});
    ignoreWheelUnlessFocused(box);
    QObject::connect(box, &QSpinBox::valueChanged, box, [binding](int value) { binding.set(value); });
    return {box, [binding, box] {
                const QSignalBlocker quiet{box};
                box->setValue(binding.value<int>());
            }};
}

PropertyEditor flagEditor(const Binding& binding)
{
    auto* box = named(new QCheckBox, binding.id, binding.label);
    QObject::connect(box, &QCheckBox::clicked, box, [binding](bool on) { binding.set(on); });
    return {box, [binding, box] { box->setChecked(binding.value<bool>()); }};
}

PropertyEditor textEditor(const Binding& binding)
{
    auto* field = new TextField{binding.id, binding.label};
    QObject::connect(field, &TextField::edited, field,
                     [binding](const QString& text) { binding.set(text.toStdString()); });
    return {field, [binding, field] { field->display(qt(binding.value<std::string>())); }};
}

PropertyEditor colorEditor(const Binding& binding)
{
    auto* field = new ColorField{binding.id, binding.label};
    QObject::connect(field, &ColorField::edited, field,
                     [binding](Color color) { binding.set(color.text()); });
    return {field, [binding, field] {
                field->display(Color::parse(binding.value<std::string>()).value_or(Color{}));
            }};
}

PropertyEditor choiceEditor(const Binding& binding)
{
    auto* field = new ChoiceField{binding.id, binding.label};
    QObject::connect(field, &ChoiceField::edited, field,
                     [binding](const std::string& name) { binding.set(name); });
    return {field, [binding, field] {
                const Property property = binding.property();
                const auto chosen = binding.value<std::string>();
                field->offer(binding.options({chosen}),
                             property.source && !property.required ? ContentSession::tr("none") : QString{});
                field->display(chosen);
            }};
}

PropertyEditor choicesEditor(const Binding& binding)
{
    auto* button = named(new QPushButton, binding.id, binding.label);
    auto* menu = new QMenu{button};
    button->setMenu(menu);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setProperty("choices", true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [binding, menu] {
        const auto chosen = binding.value<Texts>();
        menu->clear();
        for (const std::string& option : binding.options(chosen)) {
            QAction* action =
                menu->addAction(withoutMnemonic(qt(option)), [binding, changed = chosen, option]() mutable {
                    if (std::erase(changed, option) == 0) {
                        changed.push_back(option);
                    }
                    binding.set(changed);
                });
            action->setCheckable(true);
            action->setChecked(contains(chosen, option));
        }
    });
    return {button, [binding, button] {
                const QString summary = qt(summaryOf(binding.property()));
                button->setText(summary.isEmpty() ? ContentSession::tr("none") : withoutMnemonic(summary));
            }};
}

PropertyEditor textsEditor(const Binding& binding)
{
    auto* edit = named(new QPlainTextEdit, binding.id, binding.label);
    edit->setPlaceholderText(ContentSession::tr("One to a line"));
    edit->setTabChangesFocus(true);
    edit->setStyleSheet("QPlainTextEdit { background: palette(base); }");
    const auto typed = [edit] {
        Texts texts;
        for (const QString& line : edit->toPlainText().split('\n', Qt::SkipEmptyParts)) {
            texts.push_back(line.toStdString());
        }
        return texts;
    };
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit, [binding, typed] { binding.set(typed()); });
    return {edit, [binding, edit, typed] {
                QStringList lines;
                std::ranges::transform(binding.value<Texts>(), std::back_inserter(lines), qt);
                const QSignalBlocker quiet{edit};
                if (typed() != binding.value<Texts>()) {
                    edit->setPlainText(lines.join('\n'));
                }
            }};
}

PropertyEditor editorFor(const Binding& binding)
{
    switch (binding.property().type) {
    case PropertyType::Number:
    case PropertyType::Limit: return numberEditor(binding);
    case PropertyType::Flag: return flagEditor(binding);
    case PropertyType::Color: return colorEditor(binding);
    case PropertyType::Choice: return choiceEditor(binding);
    case PropertyType::Choices: return choicesEditor(binding);
    case PropertyType::Texts: return textsEditor(binding);
    default: return textEditor(binding);
    }
}

} // namespace

PropertyEditor makePropertyEditor(ContentSession& session, const PropertyPlace& place)
{
    const QString id =
        place.rows.empty()
            ? "content_" + qt(place.key)
            : QStringLiteral("content_%1_%2_%3").arg(qt(place.rows)).arg(place.row + 1).arg(qt(place.key));
    PropertyEditor editor = editorFor({&session, place, id, labelFor(place.key)});
    editor.widget->setToolTip(qt(session.property(place).help));
    editor.display();
    return editor;
}

} // namespace mattock
