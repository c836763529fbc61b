#include "widgets/generate/parameter_form.h"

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
#include "widgets/paint/forms/form_parts.h"

#include <QLineEdit>

#include <numeric>

namespace mattock {

namespace {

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

ParameterForm::ParameterForm(bool opensEditors) : m_opensEditors{opensEditors}
{
    layOut(this, {}, new QVBoxLayout);
    connect(this, &ParameterForm::finished, this, [this] { m_grabbedShare.clear(); });
}

void ParameterForm::display(const Generator* generator, const Project& project, const FieldValues& values)
{
    m_dressings = namesOf(project.dressings);
    m_flows = namesOf(project.flows);
    if (generator != m_generator || project.content != m_content) {
        m_generator = generator;
        m_content = project.content;
        build();
    }
    m_values.clear();
    for (const Parameter& parameter : generator != nullptr ? generator->parameters : Parameters{}) {
        const auto given = values.find(parameter.name);
        const bool fits = given != values.end() && given->second.index() == parameter.defaultValue.index();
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
    for (const Parameter& parameter : m_generator != nullptr ? m_generator->parameters : Parameters{}) {
        if (!appliesTo(*m_content, parameter)) {
            continue;
        }
        grouped.emplace(parameter.group, parameter);
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(labelFor(parameter.name)) + 2);
    }
    std::map<ParameterGroup, QFormLayout*> forms;
    for (const auto& [group, parameter] : grouped) {
        QFormLayout*& form = forms[group];
        form = form != nullptr ? form : addSection(group);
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

QFormLayout* ParameterForm::addSection(ParameterGroup group)
{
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
    if (parameter.source == "terrains") {
        parameter.choices = terrainNames();
        binding.blankText = tr("Any");
    } else if (parameter.source == "scatter") {
        parameter.choices = namesOf(m_content->scatterTables);
        binding.blankText = tr("Default");
    } else if (!parameter.source.empty()) {
        parameter.choices = namesOf(parameter.source == "loot" ? m_content->loot : m_content->encounters);
        binding.blankText = tr("Default");
    }
    FieldEditor editor = makeFieldEditor(parameter, binding, *this);
    m_displays.push_back(std::move(editor.display));
    return editor.widget;
}

QWidget* ParameterForm::addDocumentChoice(const std::string& name, FieldBinding binding,
                                          const std::vector<std::string>& documents,
                                          const std::vector<QWidget*>& buttons)
{
    binding.choices = [this, name, &documents] {
        // One that is missing is still shown, since that is why no level can be made.
        std::vector<std::string> names = documents;
        if (const std::string chosen = textIn(m_values, name); !chosen.empty() && !contains(names, chosen)) {
            names.push_back(chosen);
        }
        return names;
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
    if (m_opensEditors) {
        QToolButton* add = makeSmallButton("new_dressing", tr("New dressing"), "add");
        QToolButton* edit = makeSmallButton("open_dressing", tr("Edit the dressing's rules"), "brush");
        connect(add, &QToolButton::clicked, this, [this] { Q_EMIT dressingWanted(true); });
        connect(edit, &QToolButton::clicked, this, [this] { Q_EMIT dressingWanted(false); });
        m_displays.emplace_back(
            [this, edit] { edit->setEnabled(contains(m_dressings, textIn(m_values, dressingParameter))); });
        buttons = {add, edit};
    }
    return addDocumentChoice(std::string{dressingParameter}, std::move(binding), m_dressings, buttons);
}

QWidget* ParameterForm::addFlowEditor(FieldBinding binding)
{
    binding.blankText = tr("The first");
    std::vector<QWidget*> buttons;
    if (m_opensEditors) {
        QToolButton* edit = makeSmallButton("open_flow", tr("Open the flow"), "flow");
        connect(edit, &QToolButton::clicked, this, [this] {
            const std::string name = textIn(m_values, flowParameter);
            Q_EMIT flowWanted(name.empty() && !m_flows.empty() ? m_flows.front() : name);
        });
        buttons = {edit};
    }
    return addDocumentChoice(std::string{flowParameter}, std::move(binding), m_flows, buttons);
}

void ParameterForm::editShare(const std::string& name, int value)
{
    if (std::exchange(m_grabbedShare, name) != name) {
        m_sharesAtGrab = m_values;
    }
    std::vector<std::string> names;
    std::vector<int> shares;
    for (const Parameter& parameter : m_generator->parameters) {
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
