// The commands of `Playtest`, and when each is on offer.

#include "model/game/content/game_presence.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/play/ending_panel.h"
#include "widgets/play/play_options.h"
#include "widgets/play/playtest.h"
#include "widgets/play/sound/play_sounds.h"

#include <QMenu>
#include <QToolButton>

namespace mattock {
namespace {

void showWith(const QAction& leader, QAction& follower)
{
    const auto keepUp = [&leader, &follower] { follower.setVisible(leader.isVisible()); };
    QObject::connect(&leader, &QAction::visibleChanged, &follower, keepUp);
    keepUp();
}

} // namespace

void Playtest::makeActions(QWidget& window)
{
    m_pause =
        makeAction(this, {"pause", tr("Pause and &edit"), "paint", {Qt::Key_F8}}, [this] { pause(true); });
    m_resume = makeAction(this, {"resume", tr("&Go on"), "play", {Qt::Key_F8}}, [this] { resume(); });
    const auto tryRestart = [this, &window] {
        attempt(window, tr("This cannot be played."), [this] { restart(); });
    };
    m_restart = makeAction(this, {"restart", tr("Start a&gain"), "restart"}, tryRestart);
    m_stop = makeAction(this, {"stop", tr("&Stop"), "stop"}, [this] { stop(); });
    m_goBack = makeAction(this, {"last_run", tr("Go back to the last r&un"), {}, {Qt::SHIFT | Qt::Key_F8}},
                          [this] { goBackToLastRun(); });
    m_save =
        makeAction(this, {"save_replay", tr("Save the &replay…"), "save"}, [this] { Q_EMIT saveWanted(); });
    m_options =
        makeAction(this, {"play_options", tr("&Loadout and options…"), "gear", {Qt::CTRL | Qt::Key_F5}},
                   [this, &window, tryRestart] {
                       if (PlayOptions::ask(m_document.content(), window) && session() != nullptr) {
                           tryRestart();
                       }
                   });
    m_bar->addActions(m_overlays.actions());
    showWith(*m_overlays.actions().front(), *m_bar->addSeparator());
    m_bar->addWidget(makeButton(m_pause, Qt::ToolButtonTextBesideIcon));
    m_bar->addActions({m_restart, m_options, m_save});
    for (QToolButton* button : m_bar->findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::NoFocus);
    }
}

void Playtest::addTo(QMenu& menu) const
{
    menu.addActions({m_options, m_restart, m_stop, m_pause, m_resume, m_goBack});
    menu.addSeparator();
    menu.addActions(m_bar->winding());
    menu.addAction(m_save);
    menu.addSeparator();
    QMenu* overlays = menu.addMenu(tr("O&verlays"));
    overlays->addActions(m_overlays.actions());
    showWith(*m_overlays.actions().front(), *overlays->menuAction());
    menu.addSeparator();
    menu.addActions(m_view.actions());
    menu.addAction(m_view.sounds().muteAction());
}

void Playtest::showState()
{
    const bool isShown = session() != nullptr;
    for (QAction* action : QList{m_pause, m_restart, m_save} + m_overlays.actions()) {
        action->setEnabled(isShown);
    }
    const bool hasGame = usesBuiltInGame(isShown ? *session()->run().content : m_document.content());
    for (QAction* action : m_overlays.actions()) {
        action->setVisible(hasGame);
        action->setChecked(action->isChecked() && hasGame);
    }
    m_options->setText(hasGame ? tr("&Loadout and options…") : tr("P&lay options…"));
    m_view.offerGame(hasGame);
    m_resume->setEnabled(isPaused());
    m_goBack->setEnabled(m_lastRun.has_value());
    m_stop->setEnabled(isShown || isPaused());
    // While editing, Esc has other work to do.
    m_stop->setShortcut(isShown ? QKeySequence{Qt::Key_Escape} : QKeySequence{});
    m_endingPanel->display(session());
}

} // namespace mattock
