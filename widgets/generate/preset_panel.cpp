#include "widgets/generate/preset_panel.h"

#include "generators/editing/pass_edits.h"
#include "model/project/edits/document_edits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/common/document/preset_lookup.h"

namespace mattock {

PresetPanel::PresetPanel(PassStack& stack, PassPreviews& previews, ScopeLayer& layer, QMenu& menu)
    : m_stack{stack},
      m_session{stack.session()},
      m_presets{new ChoiceField{"presets", tr("Preset")}},
      m_details{new QWidget},
      m_summary{makeHint()},
      m_name{new TextField{"preset_name", tr("Name")}},
      m_theme{new ChoiceField{"preset_theme", tr("Theme")}},
      m_tagThemes{new TagThemesForm},
      m_ambient{new ColorField{"preset_ambient", tr("Ambient light")}},
      m_parameters{new ParameterForm{ParameterForm::Subject::Preset}},
      m_passMenu{new QMenu{tr("Passes"), this}},
      m_passes{new PassesPanel{stack, previews, layer, *m_passMenu}},
      m_tabs{named(new QTabBar, "preset_tabs", tr("Parts of the preset"))},
      m_tabRow{makeTabRow()},
      m_pages{new QStackedWidget},
      m_openUp{
          makeAction(this, {"open_up_preset", tr("Open up into passes"), "layers"}, [this] { openUp(); })},
      m_openUpButton{makeButton(m_openUp, Qt::ToolButtonTextBesideIcon)}
{
    QMenu& tags = m_tagThemes->addingMenu();
    auto* look = new QWidget;
    QFormLayout* form = makeForm(look);
    form->addRow(tr("Name"), m_name);
    form->addRow(
        tr("Theme"),
        makeRow({{m_theme, 1}, makeMenuButton(tags.title(), "room-tag", &tags, Qt::ToolButtonIconOnly)}, 2));
    form->addRow(tr("Ambient"), m_ambient);
    m_openUp->setIconText(tr("Passes"));
    m_openUp->setToolTip(
        plainTip(tr("Opens the preset up into its list of passes, which makes the same levels. You "
                    "can then add, move and change them.")));
    m_openUpButton->setAccessibleName(m_openUp->text());
    layOut(m_details, {8, 2, 8, 8},
           makeColumn(
               {makeRow({{m_summary, 1}, m_openUpButton}, 2), look, m_tagThemes, m_parameters, emptySpace}));
    m_pages->addWidget(m_passes);
    m_pages->addWidget(inScrollArea(m_details));
    layOut(this, {0, 2, 0, 0}, makeColumn({makeChooser(menu), m_tabRow, {m_pages, 1}}, 4));

    menu.addMenu(&tags);
    menu.addAction(m_openUp);
    menu.addMenu(m_passMenu);

    connectFields();
    connect(&m_session, &GenerateSession::requestChanged, this, &PresetPanel::display);
    endGesture();
    display();
}

QLayout* PresetPanel::makeChooser(QMenu& menu)
{
    auto* generators = new QMenu{tr("New preset"), this};
    for (const Generator& generator : allGenerators()) {
        QAction* action =
            makeAction(this, {"new_preset_" + qt(generator.id), qt(generator.id)}, [this, id = generator.id] {
                m_session.addPreset(defaultPreset(id));
                showPasses();
            });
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

QWidget* PresetPanel::makeTabRow()
{
    m_tabs->addTab(tr("Passes"));
    m_tabs->addTab(tr("Size and look"));
    m_tabs->setDrawBase(false);
    QMenu& adding = m_passes->commands().addingMenu();
    QToolButton* add = makeMenuButton(tr("Add pass"), "add", &adding, Qt::ToolButtonTextBesideIcon);
    return layOut(new QWidget, {8, 0, 6, 0},
                  makeRow({m_tabs, emptySpace, named(add, "add_pass", adding.title())}));
}

void PresetPanel::openUp()
{
    finishTyping();
    attempt(*this, tr("This preset cannot be opened up."), [this] { m_stack.openUp(); });
    showPasses();
}

void PresetPanel::connectFields()
{
    connect(m_tabs, &QTabBar::currentChanged, this, &PresetPanel::turnPage);
    connect(&m_passes->commands(), &PassCommands::used, this, &PresetPanel::showPasses);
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
    for (const ParameterForm* form :
         std::array<const ParameterForm*, 2>{m_parameters, &m_passes->parameters()}) {
        connect(form, &ParameterForm::flowWanted, this, &PresetPanel::flowWanted);
        connect(form, &ParameterForm::dressingWanted, this, &PresetPanel::dressingWanted);
        connect(form, &ParameterForm::pieceWanted, this, &PresetPanel::pieceWanted);
    }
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
    const Generator* generator = preset != nullptr ? generatorOf(*preset) : nullptr;
    m_presets->offer(namesOf(project.presets));
    m_details->setVisible(preset != nullptr);
    for (QAction* action : std::as_const(m_needPreset)) {
        action->setEnabled(preset != nullptr);
    }
    m_tagThemes->addingMenu().setEnabled(preset != nullptr);
    m_openUp->setEnabled(generator != nullptr && !m_stack.isList());
    m_openUpButton->setVisible(m_openUp->isEnabled());
    m_passMenu->menuAction()->setVisible(m_stack.isList());
    m_tabRow->setVisible(m_stack.isList());
    turnPage();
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
    m_parameters->display(generator != nullptr ? withoutIdleSize(generator->parameters, *preset)
                                               : Parameters{},
                          project, preset->parameters);
}

void PresetPanel::turnPage()
{
    m_pages->setCurrentIndex(m_stack.isList() ? m_tabs->currentIndex() : 1);
}

} // namespace mattock
