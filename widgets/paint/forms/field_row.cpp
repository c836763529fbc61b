#include "widgets/paint/forms/field_row.h"

#include "model/fields/field_wording.h"
#include "model/map/map_values.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/forms/form_parts.h"
#include "widgets/paint/session/field_picker.h"
#include "widgets/paint/session/subject_fields.h"

#include <QLineEdit>

namespace mattock {
namespace {

FieldValue newItemOf(const Field& field)
{
    switch (field.type) {
    case FieldType::Integer: return std::min(std::max(0, field.wholeMin()), field.wholeMax());
    case FieldType::Number: return std::min(std::max(0., field.min), field.max);
    case FieldType::Flag: return false;
    case FieldType::Color: return Color{255, 255, 255};
    case FieldType::Choice: return field.choices.empty() ? std::string{} : field.choices.front();
    default: return std::string{};
    }
}

QToolButton* makeTightButton(const QString& id, const QString& spoken, const QString& iconName)
{
    QToolButton* button = makeSmallButton(id, spoken, iconName);
    button->setProperty("tight", true);
    return button;
}

} // namespace

FieldRow::FieldRow(PaintSession& session, std::string_view sort, CustomField field)
    : m_session{session},
      m_sort{sort},
      m_field{std::move(field)},
      m_single{m_field},
      m_id{QStringLiteral("%1_field_%2").arg(qt(sort), qt(m_field.name))},
      m_colorGesture{session.document().newGesture()},
      m_column{makeColumn({}, 3)},
      m_clear{makeTightButton(
          "clear_" + m_id,
          (m_field.hasDefault() ? tr("Return %1 to its default") : tr("Clear %1")).arg(qt(m_field.name)),
          "erase")}
{
    m_single.isList = false;
    layOut(this, {}, m_column);
    m_column->addWidget(m_field.isList ? makeAddLine() : m_lines.emplace_back(makeLine({}, m_clear)).holder);
    connect(m_clear, &QToolButton::clicked, this, [this] { store(std::nullopt); });
    connect(&session.picker(), &FieldPicker::changed, this, &FieldRow::refresh);
}

QString FieldRow::explanation() const
{
    QStringList lines{qt(m_field.name), qt(m_field.help)};
    if (m_field.owners.empty()) {
        lines << tr("The project does not define this field here.");
    } else if (m_field.type != FieldType::Flag) {
        lines << tr("Takes %1.").arg(qt(describeAllowed(m_field)));
    }
    if (m_field.hasDefault()) {
        lines << tr("Default: %1").arg(qt(fieldText(m_field.defaultValue)));
    }
    lines.removeAll(QString{});
    return lines.join('\n');
}

QString FieldRow::blankText(Item item) const
{
    if (item) {
        // An integer without one would get a spin box, which enforces its range in silence.
        return m_field.type == FieldType::Integer ? tr("A number") : QString{};
    }
    return m_field.hasDefault() ? tr("%1 (default)").arg(qt(fieldText(m_field.defaultValue))) : tr("Not set");
}

FieldRow::Line FieldRow::makeLine(Item item, QToolButton* last)
{
    const FieldBinding binding{.id = item ? QStringLiteral("%1_%2").arg(m_id).arg(*item) : m_id,
                               .spoken =
                                   item ? tr("%1, item %2").arg(qt(m_field.name), QString::number(*item + 1))
                                        : qt(m_field.name),
                               .blankText = blankText(item),
                               .get = [this, item] { return shown(item); },
                               .set = [this, item](const FieldValue& value) { edit(item, value); },
                               .finish = [this] { m_colorGesture = m_session.document().newGesture(); }};
    Line line{.editor = makeFieldEditor(m_single, binding, *this)};
    line.editor.widget->setToolTip(plainTip(explanation()));
    line.editor.widget->setAccessibleDescription(explanation());
    line.editor.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (auto* box = qobject_cast<QLineEdit*>(line.editor.widget)) {
        line.warning = box->addAction(icon("warning"), QLineEdit::TrailingPosition);
    }
    QBoxLayout* row = makeRow({{line.editor.widget, 1}}, 3);
    if (isPickedOnMap(m_field)) {
        const QString spoken = m_field.type == FieldType::Points ? tr("Add waypoints to %1 on the map")
                                                                 : tr("Choose %1 on the map");
        line.pick = makeTightButton("pick_" + binding.id, spoken.arg(binding.spoken), "target");
        connectPicking(*line.pick, item);
        row->addWidget(line.pick);
    }
    row->addWidget(last);
    line.holder = layOut(new QWidget, {}, row);
    return line;
}

QWidget* FieldRow::makeAddLine()
{
    m_add = makeSmallButton("add_" + m_id, tr("Add to %1").arg(qt(m_field.name)),
                            isPickedOnMap(m_field) ? "target" : "add");
    m_add->setText(tr("Add"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (isPickedOnMap(m_field)) {
        connectPicking(*m_add, {});
    } else {
        connect(m_add, &QToolButton::clicked, this, &FieldRow::addItem);
    }
    return layOut(new QWidget, {}, makeRow({m_add, emptySpace, m_clear}, 3));
}

void FieldRow::connectPicking(QToolButton& button, Item item)
{
    button.setCheckable(true);
    connect(&button, &QToolButton::clicked, this, [this, item] {
        finishTyping();
        if (isPicking(item)) {
            m_session.picker().finish();
        } else if (subjectSortOf(m_session) == m_sort) {
            m_session.picker().start({m_field, item});
        }
    });
}

bool FieldRow::isPicking(Item item) const
{
    const FieldPicker::Request* request = m_session.picker().request();
    return request != nullptr && request->field.name == m_field.name && request->item == item;
}

void FieldRow::display(std::optional<FieldValue> value)
{
    m_value = std::move(value);
    const std::size_t wanted = m_field.isList ? items().size() : 1;
    for (; m_lines.size() > wanted; m_lines.pop_back()) {
        retireControls(*m_lines.back().holder);
    }
    for (std::size_t index = m_lines.size(); index < wanted; ++index) {
        QToolButton* remove = makeTightButton(
            QStringLiteral("remove_%1_%2").arg(m_id).arg(index),
            tr("Remove item %2 of %1").arg(qt(m_field.name), QString::number(index + 1)), "delete");
        connect(remove, &QToolButton::clicked, this, [this, index] { removeItem(index); });
        m_column->insertWidget(m_column->count() - 1, m_lines.emplace_back(makeLine(index, remove)).holder);
    }
    refresh();
}

void FieldRow::refresh()
{
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const Line& line = m_lines[index];
        const Item item = m_field.isList ? Item{index} : Item{};
        line.editor.display();
        if (line.pick != nullptr) {
            line.pick->setChecked(isPicking(item));
        }
        if (line.warning != nullptr) {
            const bool isJudged = m_value && m_session.piece() && !m_field.owners.empty();
            const QString objection = isJudged ? objectionTo(shown(item)) : QString{};
            line.warning->setVisible(!objection.isEmpty());
            line.warning->setToolTip(plainTip(objection));
        }
    }
    if (m_add != nullptr) {
        m_add->setChecked(isPicking({}));
    }
    m_clear->setEnabled(m_value.has_value());
}

FieldList FieldRow::items() const
{
    const FieldValue value = m_value.value_or(m_field.defaultValue);
    const auto* list = std::get_if<FieldList>(&value);
    return list != nullptr ? *list : FieldList{{value}};
}

FieldValue FieldRow::shown(Item item) const
{
    if (item) {
        return items().at(*item).value;
    }
    // A check box and a swatch have no placeholder to show the default in.
    const bool showsDefault =
        m_field.hasDefault() && (m_field.type == FieldType::Flag || m_field.type == FieldType::Color);
    return m_value.value_or(showsDefault ? m_field.defaultValue : FieldValue{std::string{}});
}

QString FieldRow::objectionTo(const FieldValue& value) const
{
    if (!suits(value, m_single)) {
        return tr("%1 must be %2, not “%3”.")
            .arg(qt(m_field.name), qt(describeAllowed(m_single)), qt(fieldText(value)));
    }
    const Map& map = m_session.piece()->map;
    QString objection;
    forEachIn<Point>(value, [&](Point cell) {
        if (!map.tiles.contains(cell)) {
            objection = tr("%1,%2 is off the piece, which is %3×%4.")
                            .arg(cell.x)
                            .arg(cell.y)
                            .arg(map.size().width)
                            .arg(map.size().height);
        }
    });
    forEachIn<EntityRef>(value, [&](const EntityRef& reference) {
        if (findById(map, reference.id) == nullptr) {
            objection = tr("Nothing in this piece has the id “%1”.").arg(qt(reference.id));
        }
    });
    return objection;
}

void FieldRow::edit(Item item, const FieldValue& value)
{
    if (subjectSortOf(m_session) != m_sort) {
        return;
    }
    const QString gesture = m_field.type == FieldType::Color ? m_colorGesture : QString{};
    const bool isBlank = fieldText(value).empty();
    if (isBlank && item) {
        removeItem(*item);
    } else if (isBlank) {
        store(std::nullopt);
    } else if (const QString objection = objectionTo(value); !objection.isEmpty()) {
        Q_EMIT m_session.message(objection);
        refresh();
    } else if (item) {
        FieldList list = items();
        list.at(*item).value = value;
        store(list, gesture);
    } else {
        store(value, gesture);
    }
}

void FieldRow::addItem()
{
    finishTyping();
    FieldList list = items();
    list.push_back({newItemOf(m_field)});
    store(list);
    if (!m_lines.empty()) {
        m_lines.back().holder->show();
        m_lines.back().editor.widget->setFocus(Qt::TabFocusReason);
    }
}

void FieldRow::removeItem(std::size_t index)
{
    FieldList list = items();
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    // Only against a default does an empty list say anything.
    store(list.empty() && !m_field.hasDefault() ? std::nullopt : std::optional<FieldValue>{list});
}

void FieldRow::store(const std::optional<FieldValue>& value, const QString& gesture)
{
    if (subjectSortOf(m_session) == m_sort) {
        setSubjectField(m_session, m_field.name, value, gesture);
    }
}

} // namespace mattock
