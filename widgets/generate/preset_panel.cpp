#include "widgets/generate/preset_panel.h"

#include "model/project/edits/document_edits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"

namespace mattock {

PresetPanel::PresetPanel(GenerateSession& session, QMenu& menu)
    : m_session{session},
      m_presets{new ChoiceField{"presets", tr("Preset")}},
      m_details{new QWidget},
      m_summary{makeHint()},
      m_name{new TextField{"preset_name", tr("Name")}},
      m_theme{new ChoiceField{"preset_theme", tr("Theme")}},
      m_tagThemes{new TagThemesForm},
      m_ambient{new ColorField{"preset_ambient", tr("Ambient light")}},
      m_parameters{new ParameterForm{true}}
{
    QMenu& tags = m_tagThemes->addingMenu();
    auto* look = new QWidget;
    QFormLayout* form = makeForm(look);
    form->addRow(tr("Name"), m_name);
    form->addRow(
        tr("Theme"),
        makeRow({{m_theme, 1}, makeMenuButton(tags.title(), "room-tag", &tags, Qt::ToolButtonIconOnly)}, 2));
    form->addRow(tr("Ambient"), m_ambient);
    layOut(m_details, {8, 2, 8, 8}, makeColumn({m_summary, look, m_tagThemes, m_parameters, emptySpace}));
    layOut(this, {0, 2, 0, 0}, makeColumn({makeChooser(menu), {inScrollArea(m_details), 1}}));

    menu.addMenu(&tags);

    connectFields();
    connect(&session, &GenerateSession::requestChanged, this, &PresetPanel::display);
    endGesture();
    display();
}

QLayout* PresetPanel::makeChooser(QMenu& menu)
{
    auto* generators = new QMenu{tr("New preset"), this};
    for (const Generator& generator : allGenerators()) {
        QAction* action = makeAction(this, {"new_preset_" + qt(generator.id), qt(generator.id)},
                                     [this, id = generator.id] { m_session.addPreset(defaultPreset(id)); });
        action->setStatusTip(qt(generator.summary));
        generators->addAction(action);
    }
    m_needPreset = {
        makeAction(this, {"duplicate_preset", tr("Duplicate preset"), "duplicate", {Qt::CTRL | Qt::Key_D}},
                   [this] {
                       finishTyping();
                       m_session.addPreset(*m_session.preset());
                   }),
        makeAction(this, {"delete_preset", tr("Delete preset"), "delete"}, [this] { remove(); })};
    menu.addSeparator();
    menu.addMenu(generators);
    menu.addActions(m_needPreset);

    QToolButton* add = makeMenuButton(tr("New preset"), "add", generators, Qt::ToolButtonIconOnly);
    QBoxLayout* row = makeRow({{m_presets, 1}, add}, 2);
    row->setContentsMargins(8, 0, 6, 0);
    for (QAction* action : std::as_const(m_needPreset)) {
        row->addWidget(makeButton(action));
    }
    return row;
}

void PresetPanel::connectFields()
{
    connect(m_presets, &ChoiceField::edited, this, [this](const std::string& name) {
        if (name != m_session.request().preset) {
            m_session.setRequest({name, m_session.request().seed, m_session.request().depth});
        }
        endGesture();
    });
    connect(m_name, &TextField::edited, this, &PresetPanel::rename);
    connect(m_theme, &ChoiceField::edited, this, [this](const std::string& theme) {
        change(tr("Change the theme"), [&](Preset& preset) { preset.theme = theme; });
        endGesture();
    });
    connect(m_tagThemes, &TagThemesForm::edited, this, [this](const TagThemes& themes) {
        change(tr("Change the themes by room tag"), [&](Preset& preset) { preset.tagThemes = themes; });
        endGesture();
    });
    connect(m_ambient, &ColorField::edited, this, [this](Color color) {
        change(tr("Change the ambient light"), [&](Preset& preset) { preset.ambient = color; });
    });
    connect(m_ambient, &ColorField::finished, this, &PresetPanel::endGesture);
    connect(m_parameters, &ParameterForm::edited, this,
            [this](const std::string& name, const FieldValues& changes) {
                change(tr("Change %1").arg(labelFor(name).toLower()), [&](Preset& preset) {
                    for (const auto& [key, value] : changes) {
                        preset.parameters[key] = value;
                    }
                });
            });
    connect(m_parameters, &ParameterForm::finished, this, &PresetPanel::endGesture);
    connect(m_parameters, &ParameterForm::flowWanted, this, &PresetPanel::flowWanted);
    connect(m_parameters, &ParameterForm::dressingWanted, this, &PresetPanel::dressingWanted);
}

void PresetPanel::change(const QString& title, const std::function<void(Preset&)>& edit)
{
    if (const Preset* preset = m_session.preset()) {
        Preset changed = *preset;
        edit(changed);
        if (changed != *preset) {
            m_session.document().apply(title, {EditOf<Preset>{*preset, std::move(changed)}},
                                       m_gesture + title);
        }
    }
}

void PresetPanel::rename(const QString& name)
{
    const Preset* other = findNamed(m_session.document().project().presets, name.toStdString());
    if (name.isEmpty() || (other != nullptr && other != m_session.preset())) {
        Q_EMIT m_session.message(name.isEmpty() ? tr("A preset needs a name.")
                                                : tr("Another preset is called %1 already.").arg(name));
    } else if (const Preset* preset = m_session.preset(); preset != nullptr && other == nullptr) {
        m_session.document().apply(tr("Rename"), renamingDocument<Preset>(m_session.document().project(),
                                                                          preset->name, name.toStdString()));
    }
    display();
}

void PresetPanel::remove()
{
    const Preset& preset = *m_session.preset();
    const std::vector<std::string> users =
        namesOf(documentsNaming<Preset>(m_session.document().project(), preset.name));
    if (users.empty()) {
        m_session.document().apply(tr("Delete the preset %1").arg(qt(preset.name)),
                                   {EditOf<Preset>{preset, std::nullopt}});
    } else {
        Q_EMIT m_session.message(
            tr("This preset is used by the campaign %1. Take it out there first.").arg(qt(listed(users))));
    }
}

void PresetPanel::display()
{
    const Project& project = m_session.document().project();
    const Preset* preset = m_session.preset();
    const Generator* generator = m_session.generator();
    m_presets->offer(namesOf(project.presets));
    m_details->setVisible(preset != nullptr);
    for (QAction* action : std::as_const(m_needPreset)) {
        action->setEnabled(preset != nullptr);
    }
    m_tagThemes->addingMenu().setEnabled(preset != nullptr);
    if (preset == nullptr) {
        return;
    }
    m_presets->display(preset->name);
    m_summary->setText(generator != nullptr
                           ? QStringLiteral("%1: %2.").arg(qt(generator->id), qt(generator->summary))
                           : QString{});
    m_name->display(qt(preset->name));
    m_theme->offer(namesOf(project.themes), tr("Default"));
    m_theme->display(preset->theme);
    m_tagThemes->display(project, *preset);
    m_ambient->display(preset->ambient);
    m_parameters->display(generator, project, preset->parameters);
}

} // namespace mattock
