#include "widgets/common/controls/field_editor.h"

#include "model/collections.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/strings.h"

#include <QCheckBox>
#include <QMenu>
#include <QPlainTextEdit>

namespace mattock {

namespace {

using FieldTexts = std::vector<std::string>;

void setAndFinish(const FieldBinding& binding, const FieldValue& value)
{
    binding.set(value);
    binding.finish();
}

FieldEditor sliderEditor(const Field& field, const FieldBinding& binding, QObject& owner)
{
    const bool isPercent = field.unit == FieldUnit::Percent || field.unit == FieldUnit::Share;
    auto* number =
        new NumberField{binding.id, binding.spoken, field.wholeMin(), field.wholeMax(), isPercent ? "%" : ""};
    QObject::connect(number, &NumberField::edited, &owner, [binding](int value) { binding.set(value); });
    QObject::connect(number, &NumberField::finished, &owner, binding.finish);
    return {number, [binding, number] { number->display(std::get<int>(binding.get())); }};
}

FieldEditor spinEditor(const Field& field, const FieldBinding& binding, QObject& owner)
{
    QSpinBox* box = makeSpinBox(binding.id, binding.spoken, field.wholeMin(), field.wholeMax());
    box->setKeyboardTracking(false);
    box->setSpecialValueText(field.unit == FieldUnit::Limit ? QObject::tr("any") : QString{});
    ignoreWheelUnlessFocused(box);
    QObject::connect(box, &QSpinBox::valueChanged, &owner,
                     [binding](int value) { setAndFinish(binding, value); });
    return {box, [binding, box] {
                const QSignalBlocker quiet{box};
                box->setValue(std::get<int>(binding.get()));
            }};
}

FieldEditor flagEditor(const FieldBinding& binding, QObject& owner)
{
    auto* box = named(new QCheckBox, binding.id, binding.spoken);
    QObject::connect(box, &QCheckBox::clicked, &owner, [binding](bool on) { setAndFinish(binding, on); });
    return {box, [binding, box] { box->setChecked(fieldText(binding.get()) == "true"); }};
}

FieldEditor textEditor(const Field& field, const FieldBinding& binding, QObject& owner)
{
    auto* line = new TextField{binding.id, binding.spoken, binding.blankText};
    QObject::connect(line, &TextField::edited, &owner, [binding, field](const QString& text) {
        setAndFinish(binding, text.isEmpty() ? std::string{} : parseValue(text.toStdString(), field));
    });
    return {line, [binding, line] { line->display(qt(fieldText(binding.get()))); }};
}

FieldEditor colorEditor(const FieldBinding& binding, QObject& owner)
{
    auto* swatch = new ColorField{binding.id, binding.spoken};
    QObject::connect(swatch, &ColorField::edited, &owner, [binding](Color color) { binding.set(color); });
    QObject::connect(swatch, &ColorField::finished, &owner, binding.finish);
    return {swatch, [binding, swatch] {
                const FieldValue value = binding.get();
                const auto* color = std::get_if<Color>(&value);
                swatch->display(color != nullptr ? *color : Color{128, 128, 128});
                if (color == nullptr) {
                    swatch->setIcon({});
                    swatch->setText(binding.blankText);
                }
            }};
}

FieldEditor choiceEditor(const Field& field, const FieldBinding& binding, QObject& owner)
{
    auto* box = new ChoiceField{binding.id, binding.spoken};
    box->offer(field.choices, binding.blankText);
    QObject::connect(box, &ChoiceField::edited, &owner,
                     [binding](const std::string& name) { setAndFinish(binding, name); });
    return {box, [binding, box] {
                if (binding.choices) {
                    box->offer(binding.choices(), binding.blankText);
                }
                box->display(fieldText(binding.get()));
            }};
}

FieldEditor choicesEditor(const Field& field, const FieldBinding& binding, QObject& owner)
{
    auto* button = named(new QPushButton, binding.id, binding.spoken);
    auto* menu = new QMenu{button};
    button->setMenu(menu);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setProperty("choices", true);
    QObject::connect(menu, &QMenu::aboutToShow, &owner, [binding, menu, usual = field.choices] {
        const auto chosen = textsOf(binding.get());
        menu->clear();
        for (const std::string& option : binding.choices ? binding.choices() : usual) {
            QAction* action =
                menu->addAction(withoutMnemonic(qt(option)), [binding, changed = chosen, option]() mutable {
                    if (std::erase(changed, option) == 0) {
                        changed.push_back(option);
                    }
                    setAndFinish(binding, listOf(changed));
                });
            action->setCheckable(true);
            action->setChecked(contains(chosen, option));
        }
    });
    return {button, [binding, button] {
                const QString summary = qt(fieldText(binding.get()));
                button->setText(summary.isEmpty() ? QObject::tr("none") : withoutMnemonic(summary));
            }};
}

FieldEditor textsEditor(const FieldBinding& binding, QObject& owner)
{
    auto* edit = named(new QPlainTextEdit, binding.id, binding.spoken);
    edit->setPlaceholderText(QObject::tr("One to a line"));
    edit->setTabChangesFocus(true);
    edit->setStyleSheet("QPlainTextEdit { background: palette(base); }");
    const auto typed = [edit] {
        FieldTexts texts;
        for (const QString& line : edit->toPlainText().split('\n', Qt::SkipEmptyParts)) {
            texts.push_back(line.toStdString());
        }
        return texts;
    };
    QObject::connect(edit, &QPlainTextEdit::textChanged, &owner,
                     [binding, typed] { binding.set(listOf(typed())); });
    return {edit, [binding, edit, typed] {
                const auto texts = textsOf(binding.get());
                QStringList lines;
                std::ranges::transform(texts, std::back_inserter(lines), qt);
                const QSignalBlocker quiet{edit};
                if (typed() != texts) {
                    edit->setPlainText(lines.join('\n'));
                }
            }};
}

} // namespace

FieldEditor makeFieldEditor(const Field& field, const FieldBinding& binding, QObject& owner)
{
    if (field.isList) {
        if (field.type == FieldType::Choice) {
            return choicesEditor(field, binding, owner);
        }
        return field.type == FieldType::Text ? textsEditor(binding, owner)
                                             : textEditor(field, binding, owner);
    }
    // A spin box cannot be left empty.
    if (field.type == FieldType::Integer && binding.blankText.isEmpty()) {
        return binding.hasSlider ? sliderEditor(field, binding, owner) : spinEditor(field, binding, owner);
    }
    switch (field.type) {
    case FieldType::Flag: return flagEditor(binding, owner);
    case FieldType::Color: return colorEditor(binding, owner);
    case FieldType::Choice: return choiceEditor(field, binding, owner);
    default: return textEditor(field, binding, owner);
    }
}

} // namespace mattock
