#include "widgets/generate/forms/parameter_form.h"

#include "generators/dressing/dressing_choices.h"
#include "generators/editing/pass_edits.h"
#include "generators/game/population.h"
#include "generators/passes/passes.h"
#include "model/game/content/game_presence.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/field_editor.h"
#include "widgets/common/controls/fold.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/dressing/rule_edits.h"
#include "widgets/paint/forms/form_parts.h"

#include <QLineEdit>

#include <numeric>

namespace mattock {

namespace {

constexpr std::string_view kindsSource = "kinds";
/// It goes with the parameter of that source.
constexpr std::string_view typeOfKindParameter = "type";

/// Spells out below a field any text that is too long to be read in it.
void addOverflow(QFormLayout& form, QLineEdit& field)
{
    constexpr int longestReadable = 22;
    QLabel* whole = makeHint();
    form.addRow(whole);
    // Not `setRowVisible`: with wrapping text in the form, that makes Qt 6.4 write outside its arrays.
    whole->hide();
    QObject::connect(&field, &QLineEdit::textChanged, whole, [whole](const QString& text) {
        whole->setText(text);
        whole->setVisible(text.size() > longestReadable);
    });
}

/// A parameter is left out of the form where the content has nothing that it could place.
bool appliesTo(const Content& content, const Parameter& parameter)
{
    if (isOfBuiltInGame(parameter)) {
        return usesBuiltInGame(content);
    }
    static const Parameters ownKinds = kindsPass().parameters;
    if (findNamed(ownKinds, parameter.name) != nullptr) {
        return !content.scatterTables.empty();
    }
    return parameter.name != "decor_chance" || !content.decor.empty();
}

/// Whether they have the same fields, whatever their defaults.
bool makeSameForm(const Parameters& some, const Parameters& others)
{
    return std::ranges::equal(some, others, [](const Parameter& one, const Parameter& other) {
        return one.name == other.name && one.help == other.help && one.min == other.min
               && one.max == other.max && one.choices == other.choices;
    });
}

} // namespace

std::vector<int> rebalanced(std::vector<int> shares, std::size_t changed, int value)
{
    shares[changed] = 0;
    if (std::reduce(shares.begin(), shares.end()) == 0) {
        std::ranges::fill(shares, 1);
        shares[changed] = 0;
    }
    // Rounding running totals, and not each share, is what makes them add up exactly.
    const int before = std::reduce(shares.begin(), shares.end());
    int running = 0;
    int given = 0;
    for (int& share : shares) {
        running += share;
        share = (((running * (100 - value)) + (before / 2)) / before) - given;
        given += share;
    }
    shares[changed] = value;
    return shares;
}

ParameterForm::ParameterForm(Subject subject) : m_subject{subject}
{
    layOut(this, {}, new QVBoxLayout);
    connect(this, &ParameterForm::finished, this, [this] { m_grabbedShare.clear(); });
}

void ParameterForm::display(const Parameters& parameters, const Project& project, const FieldValues& values)
{
    m_dressings = namesOf(project.dressings);
    m_flows = namesOf(project.flows);
    m_pieces = contains(transformed(parameters, [](const Parameter& each) { return each.source; }), "pieces")
                   ? namesOf(project.pieces)
                   : std::vector<std::string>{};
    if (!makeSameForm(parameters, m_parameters) || project.content != m_content) {
        m_parameters = parameters;
        m_content = project.content;
        build();
    }
    m_values.clear();
    for (const Parameter& parameter : parameters) {
        const auto given = values.find(parameter.name);
        const bool fits =
            given != values.end()
            && (parameter.type == FieldType::Any || given->second.index() == parameter.defaultValue.index());
        m_values[parameter.name] = fits ? given->second : parameter.defaultValue;
    }
    for (const std::function<void()>& show : m_displays) {
        show();
    }
}

void ParameterForm::build()
{
    m_displays.clear();
    if (m_sections != nullptr) {
        retireControls(*m_sections);
        m_sections->setParent(nullptr);
    }
    m_sections = layOut(new QWidget, {}, makeColumn({}, 3));
    std::multimap<ParameterGroup, Parameter> grouped;
    int labelWidth = 0;
    for (const Parameter& parameter : m_parameters) {
        if (parameter.source == patternSource || parameter.source == replacementSource
            || !appliesTo(*m_content, parameter)) {
            continue;
        }
        grouped.emplace(parameter.group, parameter);
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(labelFor(parameter.name)) + 2);
    }
    std::map<ParameterGroup, QFormLayout*> forms;
    for (const auto& [group, parameter] : grouped) {
        QFormLayout*& form = forms[group];
        form = form != nullptr ? form : addSection(group, forms.size() == 1);
        QLabel* label = makeLabel(labelFor(parameter.name));
        label->setFixedWidth(labelWidth);
        QWidget* field = addEditor(parameter);
        label->setBuddy(field);
        for (QWidget* part : {static_cast<QWidget*>(label), field}) {
            part->setToolTip(plainTip(qt(parameter.help)));
        }
        form->addRow(label, field);
        if (auto* text = qobject_cast<QLineEdit*>(field)) {
            addOverflow(*form, *text);
        }
    }
    layout()->addWidget(m_sections);
    m_sections->show();
}

QFormLayout* ParameterForm::addSection(ParameterGroup group, bool isFirst)
{
    if (isFirst && m_subject == Subject::Pass) {
        auto* body = new QWidget;
        m_sections->layout()->addWidget(body);
        return makeForm(body);
    }
    const std::array titles{tr("Layout"),     tr("Pieces"), tr("Loops and locks"),
                            tr("Population"), tr("Decor"),  tr("Kept rerolls")};
    auto* fold = new Fold{titles.at(static_cast<std::size_t>(group))};
    m_sections->layout()->addWidget(fold);
    fold->setOpen(m_unfolded.try_emplace(group, true).first->second);
    connect(fold->heading(), &QToolButton::clicked, this,
            [this, group, fold] { m_unfolded[group] = fold->isOpen(); });
    return makeForm(fold->body());
}

QWidget* ParameterForm::addEditor(Parameter parameter)
{
    FieldBinding binding{.id = qt(parameter.name),
                         .spoken = labelFor(parameter.name),
                         .hasSlider = true,
                         .get = [this, name = parameter.name] { return m_values.at(name); },
                         .finish = [this] { Q_EMIT finished(); }};
    binding.set = [this, name = parameter.name, unit = parameter.unit](const FieldValue& value) {
        if (unit == FieldUnit::Share) {
            editShare(name, std::get<int>(value));
        } else {
            Q_EMIT edited(name, {{name, value}});
        }
    };
    if (parameter.name == dressingParameter) {
        return addDressingEditor(binding);
    }
    if (parameter.name == flowParameter) {
        return addFlowEditor(binding);
    }
    if (parameter.source == "pieces") {
        return addPieceEditor(parameter.name, binding);
    }
    if (parameter.source == kindsSource) {
        return addKindEditor(parameter.name, binding);
    }
    if (const auto kind = std::ranges::find(m_parameters, kindsSource, &Parameter::source);
        parameter.name == typeOfKindParameter && kind != m_parameters.end()) {
        binding.blankText = tr("Any");
        return addChoice(parameter.name, binding,
                         [this, name = kind->name] { return typesOf(textIn(m_values, name)); });
    }
    if (parameter.source == "tiles") {
        binding.blankText = fieldText(parameter.defaultValue).empty() ? tr("None") : QString{};
        return addChoice(parameter.name, binding, [this] { return namesOf(m_content->tiles.all()); });
    }
    if (namesParts(parameter.name) && m_parts) {
        return addPartsEditor(binding);
    }
    if (parameter.source == "terrains") {
        parameter.choices = terrainNames();
        binding.blankText = tr("Any");
    } else if (parameter.source == "scatter") {
        parameter.choices = namesOf(m_content->scatterTables);
        binding.blankText = tr("Default");
    } else if (parameter.source == "loot" || parameter.source == "encounters") {
        parameter.choices = namesOf(parameter.source == "loot" ? m_content->loot : m_content->encounters);
        binding.blankText = tr("Default");
    }
    FieldEditor editor = makeFieldEditor(parameter, binding, *this);
    m_displays.push_back(std::move(editor.display));
    return editor.widget;
}

QWidget* ParameterForm::addChoice(const std::string& name, FieldBinding binding,
                                  const FilterField::Names& names, const std::vector<QWidget*>& buttons)
{
    binding.choices = [this, name, names] {
        // One that is missing is still shown, since that is why no level can be made.
        std::vector<std::string> offered = names();
        if (const std::string chosen = textIn(m_values, name);
            !chosen.empty() && !contains(offered, chosen)) {
            offered.push_back(chosen);
        }
        return offered;
    };
    FieldEditor editor = makeFieldEditor({.type = FieldType::Choice}, binding, *this);
    m_displays.push_back(std::move(editor.display));
    if (buttons.empty()) {
        return editor.widget;
    }
    QWidget* row = layOut(new QWidget, {}, makeRow({{editor.widget, 1}}, 0));
    for (QWidget* button : buttons) {
        row->layout()->addWidget(button);
    }
    row->setFocusProxy(editor.widget);
    return row;
}

QWidget* ParameterForm::addDressingEditor(FieldBinding binding)
{
    binding.blankText = tr("None");
    std::vector<QWidget*> buttons;
    if (m_subject != Subject::Overrides) {
        QToolButton* add = makeSmallButton("new_dressing", tr("New dressing"), "add");
        QToolButton* edit = makeSmallButton("open_dressing", tr("Edit the dressing's rules"), "brush");
        connect(add, &QToolButton::clicked, this, [this] { Q_EMIT dressingWanted(true); });
        connect(edit, &QToolButton::clicked, this, [this] { Q_EMIT dressingWanted(false); });
        m_displays.emplace_back(
            [this, edit] { edit->setEnabled(contains(m_dressings, textIn(m_values, dressingParameter))); });
        buttons = {add, edit};
    }
    return addChoice(
        std::string{dressingParameter}, std::move(binding), [this] { return m_dressings; }, buttons);
}

QWidget* ParameterForm::addFlowEditor(FieldBinding binding)
{
    binding.blankText = tr("The first");
    std::vector<QWidget*> buttons;
    if (m_subject != Subject::Overrides) {
        QToolButton* edit = makeSmallButton("open_flow", tr("Open the flow"), "flow");
        connect(edit, &QToolButton::clicked, this, [this] {
            const std::string name = textIn(m_values, flowParameter);
            Q_EMIT flowWanted(name.empty() && !m_flows.empty() ? m_flows.front() : name);
        });
        buttons = {edit};
    }
    return addChoice(std::string{flowParameter}, std::move(binding), [this] { return m_flows; }, buttons);
}

QWidget* ParameterForm::addPieceEditor(const std::string& name, FieldBinding binding)
{
    binding.blankText = tr("By their tags");
    std::vector<QWidget*> buttons;
    if (m_subject != Subject::Overrides) {
        QToolButton* edit = makeSmallButton("open_" + qt(name), tr("Open the piece in Paint"), "brush");
        connect(edit, &QToolButton::clicked, this,
                [this, name] { Q_EMIT pieceWanted(textIn(m_values, name)); });
        m_displays.emplace_back(
            [this, edit, name] { edit->setEnabled(contains(m_pieces, textIn(m_values, name))); });
        buttons = {edit};
    }
    return addChoice(name, std::move(binding), [this] { return m_pieces; }, buttons);
}

QWidget* ParameterForm::addKindEditor(const std::string& name, FieldBinding binding)
{
    // The type of one kind means nothing to another.
    binding.set = [this, name](const FieldValue& kind) {
        FieldValues changes{{name, kind}};
        if (const std::string type = textIn(m_values, typeOfKindParameter);
            !type.empty() && !contains(typesOf(fieldText(kind)), type)) {
            changes[std::string{typeOfKindParameter}] = std::string{};
        }
        Q_EMIT edited(name, changes);
    };
    return addChoice(name, std::move(binding), [this] {
        return transformed(kindsToPut(*m_content), [](const EntityKind& kind) { return kind->name; });
    });
}

std::vector<std::string> ParameterForm::typesOf(std::string_view kind) const
{
    const std::optional<EntityKind> found = m_content->findKind(kind);
    return found ? typesToDressWith(*found, *m_content).value_or(std::vector<std::string>{})
                 : std::vector<std::string>{};
}

QWidget* ParameterForm::addPartsEditor(const FieldBinding& binding)
{
    auto* field = new FilterField{binding.id, binding.spoken, m_parts};
    connect(field, &FilterField::edited, this, [binding](const std::string& parts) {
        binding.set(parts);
        binding.finish();
    });
    m_displays.emplace_back([field, binding] { field->display(fieldText(binding.get())); });
    return field;
}

void ParameterForm::editShare(const std::string& name, int value)
{
    if (std::exchange(m_grabbedShare, name) != name) {
        m_sharesAtGrab = m_values;
    }
    std::vector<std::string> names;
    std::vector<int> shares;
    for (const Parameter& parameter : m_parameters) {
        if (parameter.unit == FieldUnit::Share) {
            names.push_back(parameter.name);
            shares.push_back(std::clamp(std::get<int>(m_sharesAtGrab.at(parameter.name)), 0, 100));
        }
    }
    shares = rebalanced(shares, std::ranges::find(names, name) - names.begin(), value);
    FieldValues changes;
    for (std::size_t i = 0; i < names.size(); ++i) {
        changes[names[i]] = shares[i];
    }
    Q_EMIT edited(name, changes);
}

} // namespace mattock
