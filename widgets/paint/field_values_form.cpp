#include "widgets/paint/field_values_form.h"

#include "model/project/field_changes.h"
#include "widgets/common/controls.h"
#include "widgets/common/strings.h"
#include "widgets/common/typing.h"
#include "widgets/paint/form_parts.h"

#include <QCheckBox>

namespace mattock {
namespace {

std::string textOrNothing(const FieldValue* value)
{
    return value != nullptr ? fieldText(*value) : std::string{};
}

} // namespace

FieldValuesForm::FieldValuesForm(PaintSession& session, FieldOwner owner, QFormLayout& form)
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
    std::vector<FieldDefinition> fields = m_session.document().content().fields;
    std::erase_if(fields, [this](const FieldDefinition& field) { return !contains(field.owners, m_owner); });
    for (const auto& [name, value] : values) {
        if (findNamed(fields, name) == nullptr) {
            fields.push_back({.name = name});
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
        for (const FieldDefinition& field : fields) {
            addRow(field);
        }
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto value = m_values.find(fields[index].name);
        m_rows[index].show(value != m_values.end() ? &value->second : nullptr);
        m_rows[index].clear->setEnabled(value != m_values.end());
    }
}

void FieldValuesForm::addRow(const FieldDefinition& field)
{
    constexpr int widestLabel = 80;
    const QString name = qt(field.name);
    auto [editor, show] = makeEditor(field);
    QToolButton* clear = makeSmallButton("clear_" + editor->objectName(), tr("Clear %1").arg(name), "erase");
    connect(clear, &QToolButton::clicked, this, [this, key = field.name] { set(key, std::nullopt); });
    QLabel* label = makeLabel(editor->fontMetrics().elidedText(name, Qt::ElideRight, widestLabel));
    label->setToolTip(plainTip(name));
    QWidget* holder = inRow({editor, clear});
    m_form.addRow(label, holder);
    m_rows.push_back({holder, clear, std::move(show)});
}

std::pair<QWidget*, FieldValuesForm::Show> FieldValuesForm::makeEditor(const FieldDefinition& field)
{
    const QString name = qt(field.name);
    const QString id = QStringLiteral("%1_field_%2").arg(qt(fieldOwnerNames[m_owner]), name);
    if (field.type == FieldType::Flag) {
        auto* box = named(new QCheckBox, id, name);
        connect(box, &QCheckBox::clicked, this, [this, field](bool on) { set(field.name, on); });
        return {box, [box](const FieldValue* value) { box->setChecked(textOrNothing(value) == "true"); }};
    }
    if (field.type == FieldType::Choice) {
        auto* choice = new ChoiceField{id, name};
        choice->offer(field.choices, tr("Not set"));
        connect(choice, &ChoiceField::edited, this,
                [this, field](const std::string& text) { setFromText(field, qt(text)); });
        return {choice, [choice](const FieldValue* value) { choice->display(textOrNothing(value)); }};
    }
    if (field.type == FieldType::Color) {
        auto* swatch = new ColorField{id, name};
        connect(swatch, &ColorField::edited, this,
                [this, field](Color color) { set(field.name, color, m_colorGesture); });
        connect(swatch, &ColorField::finished, this,
                [this] { m_colorGesture = m_session.document().newGesture(); });
        return {swatch, [swatch](const FieldValue* value) {
                    const auto* color = std::get_if<Color>(value);
                    swatch->display(color != nullptr ? *color : Color{128, 128, 128});
                    if (color == nullptr) {
                        swatch->setIcon({});
                        swatch->setText(tr("Not set"));
                    }
                }};
    }
    auto* line = new TextField{id, name, field.type == FieldType::Number ? tr("A number") : tr("Text")};
    connect(line, &TextField::edited, this, [this, field](const QString& text) { setFromText(field, text); });
    return {line, [line](const FieldValue* value) { line->display(qt(textOrNothing(value))); }};
}

void FieldValuesForm::set(const std::string& name, const std::optional<FieldValue>& value,
                          const QString& gesture)
{
    FieldValues values = m_values;
    if (value) {
        values[name] = *value;
    } else {
        values.erase(name);
    }
    Q_EMIT edited(values, gesture);
}

void FieldValuesForm::setFromText(const FieldDefinition& field, const QString& text)
{
    const auto value = text.isEmpty() ? std::nullopt : parseFieldValue(text.toStdString(), field);
    if (value || text.isEmpty()) {
        set(field.name, value);
    } else {
        Q_EMIT m_session.message(
            tr("%1 takes a number such as 3 or 0.5, not “%2”.").arg(qt(field.name), text));
        display(FieldValues{m_values});
    }
}

} // namespace mattock
