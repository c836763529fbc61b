#include "widgets/content/content_workspace.h"

#include "generators/checks/endless_gold.h"
#include "model/game/content/game_presence.h"
#include "model/game/replay/showroom.h"
#include "model/problems/problem.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/content/list_chooser.h"
#include "widgets/content/notes_panel.h"
#include "widgets/content/record_form.h"
#include "widgets/content/record_table.h"
#include "widgets/content/scatter_preview.h"
#include "widgets/content/weapon_matrix.h"

#include <QMenu>
#include <QToolBar>

namespace mattock {

namespace {

constexpr int showroomHeight = 228;

} // namespace

ContentWorkspace::ContentWorkspace(Document& document)
    : Workspace{tr("C&ontent")},
      m_session{new ContentSession{document}},
      m_lists{new ListChooser},
      m_records{new RecordTable{*m_session, "records", tr("Records")}},
      m_lines{new RecordTable{*m_session, "table_lines", tr("Lines of the table")}},
      m_matrix{new WeaponMatrix},
      m_form{new RecordForm{*m_session}},
      m_notes{new NotesPanel{*m_session}}
{
    m_session->setParent(this);
    arrange(makeTables(), &canvas());
    static_cast<QVBoxLayout*>(layout())->setStretch(0, 100);
    addPanel(makeDock("content_lists_dock", tr("Content"), m_lists), Qt::LeftDockWidgetArea, {190, 440});
    addPanel(makeDock("content_notes_dock", tr("Notes"), m_notes), Qt::LeftDockWidgetArea, {190, 160});
    addPanel(makeDock("content_form_dock", tr("Properties"), m_form), Qt::RightDockWidgetArea, {310, 600});

    addGameToggle();

    connect(m_lists, &ListChooser::chosen, this, &ContentWorkspace::chooseList);
    connect(m_session, &ContentSession::added, m_form, &RecordForm::editName);
    connect(m_session, &ContentSession::changed, this, &ContentWorkspace::display);
    connect(m_session, &ContentSession::revisited, this, &Workspace::attentionWanted);
    connect(m_session, &ContentSession::message, this, &Workspace::message);
    connect(m_notes, &NotesPanel::chosen, this, &ContentWorkspace::goTo);
    connect(m_matrix, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && row != m_session->place().index) {
            m_session->choose({ContentList::Monsters, row});
        }
    });
}

QWidget* ContentWorkspace::makeTables()
{
    QToolBar* lineBar = makeToolBar("line_bar", tr("Lines"));
    lineBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    lineBar->addAction(
        makeAction(this, {"add_line", tr("Add a line"), "add"}, [this] { m_session->addRow(m_linesKey); }));
    lineBar->addAction(makeAction(this, {"remove_line", tr("Remove the line"), "delete"}, [this] {
        if (const std::optional<int> line = m_lines->currentLine()) {
            m_session->removeRow(m_linesKey, *line);
        }
    }));
    m_linesBox = layOut(new QWidget, {}, makeColumn({lineBar, m_lines}, 0));
    return layOut(new QWidget, {}, makeColumn({makeBar(), m_records, m_linesBox, m_matrix}, 0));
}

QWidget* ContentWorkspace::makeBar()
{
    const auto add = [this](bool asCopy) {
        finishTyping();
        m_search->clear();
        m_session->add(asCopy);
    };
    m_add =
        makeAction(this, {"new_record", tr("&New"), "add", {Qt::CTRL | Qt::Key_N}}, [add] { add(false); });
    m_duplicate =
        makeAction(this, {"duplicate_record", tr("D&uplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}},
                   [add] { add(true); });
    m_delete = makeAction(this, {"delete_record", tr("&Delete"), "delete", {Qt::CTRL | Qt::Key_Delete}},
                          [this] { m_session->remove(); });
    m_fight = makeAction(this, {"fight_this", tr("&Fight this"), "sword"}, [this] { Q_EMIT playWanted(); });
    menu().addActions({m_add, m_duplicate, m_delete, m_fight});

    m_search = new TextField{"record_search", tr("Search the list"), tr("Search")};
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, m_records, &RecordTable::filter);
    const auto makeNumber = [this](const QString& id, const QString& spoken, int max) {
        QSpinBox* box = makeSpinBox(id, spoken, 1, max);
        box->setFixedWidth(46);
        connect(box, &QSpinBox::valueChanged, this, &ContentWorkspace::display);
        return box;
    };
    m_depth = makeNumber("content_depth", tr("Depth"), limits::depth);
    m_experience = makeNumber("content_level", tr("The player's experience level"), limits::experienceLevel);

    QToolBar* bar = makeToolBar("content_bar", tr("Content"));
    bar->addActions({m_add, m_duplicate, m_delete});
    bar->addSeparator();
    m_searching = bar->addWidget(m_search);
    m_matrixOnly = {bar->addWidget(makeLabel(tr("Average blows to kill"))), bar->addWidget(makeSpacer()),
                    bar->addWidget(makeLabel(tr("Player's level "))), bar->addWidget(m_experience)};
    m_depthControls = {bar->addWidget(makeLabel(tr("  Depth "))), bar->addWidget(m_depth)};
    bar->addSeparator();
    bar->addWidget(makeButton(m_fight, Qt::ToolButtonTextBesideIcon));
    return bar;
}

void ContentWorkspace::addGameToggle()
{
    m_showGame =
        makeToggle(this, {"show_game_lists", tr("Show the built-in &game's lists")}, [this](bool on) {
            if (!on && isGameList(m_session->place().list)) {
                chooseList(ContentList::Kinds);
            }
            display();
        });
    menu().addSeparator();
    menu().addAction(m_showGame);
    connect(&m_session->document(), &Document::replaced, this, [this] {
        const QSignalBlocker quiet{m_showGame};
        m_showGame->setChecked(false);
        display();
    });
}

void ContentWorkspace::chooseList(std::optional<ContentList> list)
{
    m_search->clear();
    m_showsMatrix = !list;
    const ContentList shown = list.value_or(ContentList::Monsters);
    m_session->choose(shown == m_session->place().list ? m_session->place() : RecordPlace{shown});
}

bool ContentWorkspace::goToRecordOf(const Problem& problem)
{
    const std::optional<RecordProblem> found = findSourceOfGold(problem, m_session->document().project());
    if (found) {
        goTo({ContentUse::By::Record, found->record, found->list});
    }
    return found.has_value();
}

void ContentWorkspace::goTo(const ContentUse& use)
{
    if (use.by == ContentUse::By::Record) {
        m_search->clear();
        m_session->choose(
            {use.list, use.index.value_or(m_session->records(use.list).find(use.name).value_or(0))});
    } else if (use.by == ContentUse::By::Piece) {
        Q_EMIT pieceChosen(use.name, use.cell);
    } else if (use.by == ContentUse::By::Preset) {
        // The list of uses follows only the content, so a reload may have taken the preset.
        if (const Preset* preset = findNamed(m_session->document().project().presets, use.name)) {
            Q_EMIT levelChosen({*preset, Seed{1}});
        }
    } else if (use.by == ContentUse::By::Dressing) {
        Q_EMIT message(tr("The dressing %1 is in the Generate workspace, with the presets that name it.")
                           .arg(qt(use.name)));
    } else if (use.by == ContentUse::By::Flow) {
        Q_EMIT flowChosen({use.name});
    } else {
        Q_EMIT message(tr("The campaign %1 is in the Campaign workspace (Alt+5).").arg(qt(use.name)));
    }
}

void ContentWorkspace::showEvent(QShowEvent* /*event*/)
{
    display();
}

void ContentWorkspace::display()
{
    if (!isVisible()) {
        return;
    }
    const ContentList list = m_session->place().list;
    m_showsMatrix = m_showsMatrix && list == ContentList::Monsters;
    const bool usesGame = usesBuiltInGame(m_session->content());
    // An undo or a deletion can leave one of the game's lists in hand when nothing of the game remains.
    if (!usesGame && isGameList(list)) {
        const QSignalBlocker quiet{m_showGame};
        m_showGame->setChecked(true);
    }
    m_showGame->setVisible(!usesGame);
    m_lists->display(m_showsMatrix ? std::nullopt : std::optional{list}, usesGame || m_showGame->isChecked());
    // A search for one list's names would hide the record that a link has led to in another.
    if (std::exchange(m_searched, list) != list) {
        const QSignalBlocker quiet{m_search};
        m_search->clear();
        m_records->clearFilter();
    }
    showBar();
    showTables();
    m_form->display();
    m_notes->display();
    m_room = std::make_shared<const Level>(makeRoom());
    restoreCanvas();
}

Level ContentWorkspace::makeRoom()
{
    const Project& project = m_session->document().project();
    const RecordPlace place = m_session->place();
    if (place.list == ContentList::Scatter && place.index < countOf(project.content->scatterTables)) {
        try {
            return scatterPreviewOf(project, place.index, m_depth->value());
        } catch (const Failure& failure) {
            Q_EMIT message(tr("The table has no preview: %1.").arg(qt(failure.what())));
        }
    }
    return showroomOf(project, place, m_depth->value());
}

void ContentWorkspace::showBar()
{
    const ContentList list = m_session->place().list;
    const bool hasRecord = list != ContentList::Rules && !m_session->record().properties.empty();
    m_add->setEnabled(list != ContentList::Rules);
    m_duplicate->setEnabled(hasRecord);
    m_delete->setEnabled(hasRecord);
    m_fight->setText(list == ContentList::Monsters || list == ContentList::Encounters ? tr("&Fight this")
                                                                                      : tr("&Try this"));
    m_searching->setVisible(!m_showsMatrix);
    for (QAction* action : std::as_const(m_matrixOnly)) {
        action->setVisible(m_showsMatrix);
    }
    for (QAction* action : std::as_const(m_depthControls)) {
        action->setVisible(isGameList(list) || list == ContentList::Scatter);
    }
}

void ContentWorkspace::showTables()
{
    m_linesKey.clear();
    for (const Property& property : m_session->record().properties) {
        m_linesKey = property.rows && property.rows->isWide() ? property.name : m_linesKey;
    }
    m_matrix->setVisible(m_showsMatrix);
    m_records->setVisible(!m_showsMatrix);
    m_records->setMaximumHeight(m_linesKey.empty() ? QWIDGETSIZE_MAX : 134);
    m_linesBox->setVisible(!m_linesKey.empty());
    if (m_showsMatrix) {
        m_matrix->display(*m_session->document().snapshot(), m_depth->value(), m_experience->value());
    } else {
        m_records->display();
    }
    if (!m_linesKey.empty()) {
        m_lines->display(m_linesKey);
    }
}

void ContentWorkspace::restoreCanvas()
{
    canvas().setMinimumHeight(playing() ? 0 : showroomHeight);
    if (!playing() && m_room) {
        canvas().setScene(m_session->document().snapshot()->sceneOf(m_room));
    }
}

} // namespace mattock
