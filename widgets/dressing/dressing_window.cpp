#include "widgets/dressing/dressing_window.h"

#include "widgets/common/controls/command_palette.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/dressing/choices_panel.h"
#include "widgets/dressing/dressing_preview.h"
#include "widgets/dressing/pattern_panel.h"
#include "widgets/dressing/rule_edits.h"
#include "widgets/dressing/rule_form.h"
#include "widgets/dressing/rule_pattern.h"
#include "widgets/dressing/rules_panel.h"
#include "widgets/dressing/starting_page.h"

#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>

namespace mattock {

namespace {
constexpr auto dressingGeometryKey = "dressing_geometry";
}

DressingWindow::DressingWindow(Document& document, QWidget* parent)
    : QMainWindow{parent},
      m_session{document},
      m_pages{new QStackedWidget},
      m_ruleName{new TextField{"rule_name", tr("The rule's name")}}
{
    setObjectName("dressing_window");
    m_ruleName->setToolTip(
        plainTip(tr("The name also seeds its chance, so another name gives other places")));
    setContextMenuPolicy(Qt::NoContextMenu);
    QMenu& dressingMenu = *menuBar()->addMenu(tr("&Dressing"));
    QMenu& editMenu = *menuBar()->addMenu(tr("&Edit"));
    QMenu& ruleMenu = *menuBar()->addMenu(tr("&Rule"));
    QMenu& patternMenu = *menuBar()->addMenu(tr("&Pattern"));
    auto* rules = new RulesPanel{m_session, dressingMenu, ruleMenu};
    m_pages->addWidget(new StartingPage{m_session});
    m_pages->addWidget(makeRulePage(ruleMenu, patternMenu));
    auto* preview = new DressingPreview{m_session, *menuBar()->addMenu(tr("Pre&view"))};
    addProjectCommands(dressingMenu, editMenu);

    auto* columns = new QSplitter;
    columns->setChildrenCollapsible(false);
    columns->setHandleWidth(1);
    columns->setStyleSheet("QSplitter::handle { background: palette(mid); }");
    for (QWidget* column : std::initializer_list<QWidget*>{rules, m_pages, preview}) {
        columns->addWidget(column);
    }
    columns->setStretchFactor(2, 1);
    columns->setSizes({256, 470, 500});
    setCentralWidget(columns);
    if (!restoreGeometry(QSettings{}.value(dressingGeometryKey).toByteArray())) {
        resizeWithinScreen(*this, usualSizeOf(*this));
    }

    for (QWidget* control : findChildren<QWidget*>()) {
        if (control->inherits("QLineEdit") || control->inherits("QAbstractSpinBox")) {
            control->installEventFilter(this);
        }
    }
    connect(preview, &DressingPreview::counted, &rules->list(), &RuleList::setCounts);
    connect(m_ruleName, &TextField::edited, this, &DressingWindow::renameRule);
    connect(&m_session, &DressingSession::changed, this, &DressingWindow::display);
    connect(&document.history(), &QUndoStack::indexChanged, this, &DressingWindow::display);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &DressingWindow::display);
    rules->list().setFocus();
}

DressingWindow::~DressingWindow()
{
    // Qt would delete the panels only after the session that they refer to has gone.
    retireControls(*centralWidget());
    delete centralWidget();
}

QWidget* DressingWindow::makeRulePage(QMenu& ruleMenu, QMenu& patternMenu)
{
    return layOut(new QWidget, {10, 8, 10, 10},
                  makeColumn({makeRow({makeLabel(tr("Rule")), {m_ruleName, 1}}, 8),
                              {new PatternPanel{new RulePattern{m_session}, patternMenu}, 1},
                              new ChoicesPanel{m_session, ruleMenu},
                              new RuleForm{m_session}},
                             4));
}

void DressingWindow::addProjectCommands(QMenu& dressingMenu, QMenu& editMenu)
{
    dressingMenu.addSeparator();
    dressingMenu.addAction(
        makeAction(this, {"save_from_dressing", tr("&Save the project"), "save", {QKeySequence::Save}},
                   [this] { Q_EMIT saveWanted(); }));
    dressingMenu.addAction(
        makeAction(this, {"close_dressing", tr("&Close"), {}, {Qt::CTRL | Qt::Key_W}}, [this] { close(); }));

    QUndoStack& history = m_session.document().history();
    m_undo = makeAction(this, {"undo_in_dressing", tr("&Undo"), "undo", {Qt::CTRL | Qt::Key_Z}}, [&history] {
        finishTyping();
        history.undo();
    });
    m_redo = makeAction(
        this,
        {"redo_in_dressing", tr("&Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [&history] { history.redo(); });
    editMenu.addActions({m_undo, m_redo});
    editMenu.addSeparator();
    editMenu.addAction(makeAction(
        this, {"dressing_commands", tr("&Find a command…"), "search", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
        [this] { CommandPalette{*menuBar()}.exec(); }));
}

void DressingWindow::openOn(const LevelRequest& request)
{
    m_session.setRequest(request);
    const Preset* preset = m_session.preset();
    if (const std::string name = preset != nullptr ? textIn(preset->values(), dressingParameter) : "";
        !name.empty()) {
        m_session.open(name);
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

bool DressingWindow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A field would keep these keys for its own text, long after that has gone into the document.
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const QKeySequence keys{static_cast<QKeyEvent*>(event)->keyCombination()};
    return m_undo->shortcuts().contains(keys) || m_redo->shortcuts().contains(keys);
}

void DressingWindow::closeEvent(QCloseEvent* /*event*/)
{
    finishTyping();
    QSettings{}.setValue(dressingGeometryKey, saveGeometry());
}

void DressingWindow::renameRule(const QString& name)
{
    m_session.change(tr("Rename a rule"), [&](Dressing& dressing) {
        if (m_session.rule() != nullptr && !name.isEmpty() && name != qt(m_session.rule()->name)) {
            dressing.rules[m_session.ruleIndex()].name = freeRuleName(dressing, name.toStdString());
        }
    });
    display();
}

void DressingWindow::display()
{
    const Dressing* dressing = m_session.dressing();
    const DressingRule* rule = m_session.rule();
    setWindowTitle(dressing != nullptr ? tr("%1[*] – Dressing rules").arg(qt(dressing->name))
                                       : tr("Dressing rules[*]"));
    setWindowModified(m_session.document().isModified());
    m_pages->setCurrentIndex(rule != nullptr ? 1 : 0);
    m_ruleName->display(rule != nullptr ? qt(rule->name) : QString{});

    const QUndoStack& history = m_session.document().history();
    m_undo->setEnabled(history.canUndo());
    m_redo->setEnabled(history.canRedo());
    m_undo->setText(history.canUndo() ? tr("&Undo: %1").arg(withoutMnemonic(history.undoText()))
                                      : tr("&Undo"));
    m_redo->setText(history.canRedo() ? tr("&Redo: %1").arg(withoutMnemonic(history.redoText()))
                                      : tr("&Redo"));
}

} // namespace mattock
