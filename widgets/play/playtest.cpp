#include "widgets/play/playtest.h"

#include "model/play/narration.h"
#include "widgets/common/controls.h"
#include "widgets/common/strings.h"
#include "widgets/play/play_keys.h"

#include <QGuiApplication>
#include <QPushButton>

namespace mattock {

Playtest::Playtest(Document& document, QWidget& window)
    : m_document{document}, m_player{new PlayerPanel}, m_log{named(new QListWidget, "log", tr("Messages"))}
{
    m_log->setSelectionMode(QAbstractItemView::NoSelection);
    m_log->setFocusPolicy(Qt::TabFocus);
    m_log->setMinimumHeight(48);
    m_panels = {{makeDock("player_dock", tr("Player"), m_player), Qt::RightDockWidgetArea, {250, 500}},
                {makeDock("log_dock", tr("Messages"), m_log), Qt::BottomDockWidgetArea, {600, 100}}};
    makeOverlays(window);
    connect(m_player, &PlayerPanel::done, this, [this] {
        if (m_workspace != nullptr) {
            m_workspace->canvas().setFocus();
        }
    });
}

void Playtest::makeOverlays(QWidget& window)
{
    m_help = named(new QFrame{&window}, "play_help", tr("Keys"));
    QFormLayout* keys = makeForm(m_help);
    keys->setContentsMargins(14, 12, 14, 12);
    keys->setHorizontalSpacing(16);
    for (const auto& [key, meaning] : playKeyHelp()) {
        QLabel* label = makeLabel(key);
        label->setProperty("muted", true);
        keys->addRow(label, makeLabel(meaning));
    }

    m_ending = named(new QFrame{&window}, "play_ending", tr("The end of the run"));
    m_verdict = named(makeLabel(), "play_verdict", {});
    auto* again = new QPushButton{tr("Play again (F5)")};
    auto* back = new QPushButton{tr("Back to editing (Esc)")};
    auto* row = new QHBoxLayout{m_ending};
    row->setContentsMargins(16, 10, 10, 10);
    row->addWidget(m_verdict);
    row->addSpacing(12);
    row->addWidget(again);
    row->addWidget(back);
    connect(again, &QPushButton::clicked, this, &Playtest::restartWanted);
    connect(back, &QPushButton::clicked, this, &Playtest::stop);
    for (QFrame* overlay : {m_help, m_ending}) {
        makeFloating(*overlay);
        overlay->hide();
    }
}

void Playtest::start(Workspace& workspace, std::optional<Point> from)
{
    const std::shared_ptr<const Level> level = workspace.level();
    if (!level) {
        throw Failure{"nothing-to-play", tr("there is no map on the canvas to play").toStdString()};
    }
    auto session = std::make_unique<PlaySession>(
        Replay{level, m_document.project().content, level->origin.value_or(Origin{}).seed, from});
    Canvas& canvas = workspace.canvas();
    if (m_workspace == nullptr) {
        m_borrowedView = canvas.view();
    }
    m_workspace = &workspace;
    canvas.setView({canvas.camera(), false});
    workspace.setPlaying(true);
    m_layer.reset();
    m_session = std::move(session);

    // About 17 cells from top to bottom, in whole pixels of the art.
    const double wanted = workspace.window()->height() * canvas.devicePixelRatioF() * 0.75 / 17;
    canvas.setScale(std::max(2, qRound(wanted / spritePixels)) * spritePixels);
    m_layer = std::make_unique<PlayLayer>(*m_session, canvas);
    canvas.setLayers({m_layer.get()});
    canvas.addOverlay(m_help, Qt::AlignTop | Qt::AlignLeft);
    canvas.addOverlay(m_ending, Qt::AlignTop | Qt::AlignHCenter);
    m_ending->hide();

    m_player->follow(*m_session, canvas.scene().art);
    m_log->clear();
    log((level->exit() ? tr("Find the stairs down.")
                       : tr("This map has no exit; look around for as long as you like."))
            .toStdString());
    connect(m_session.get(), &PlaySession::turned, this, &Playtest::showTurn);
    connect(m_session.get(), &PlaySession::refused, this,
            [this](const Refusal& refusal) { log(narrate(refusal), QPalette::PlaceholderText); });
    Q_EMIT startedOrStopped();
    canvas.setFocus();
}

void Playtest::stop()
{
    Workspace* workspace = std::exchange(m_workspace, nullptr);
    if (workspace == nullptr) {
        return;
    }
    m_help->hide();
    m_ending->hide();
    workspace->setPlaying(false);
    workspace->canvas().setView(m_borrowedView);
    m_layer.reset();
    m_session.reset();
    Q_EMIT startedOrStopped();
    workspace->canvas().setFocus();
}

void Playtest::toggleHelp()
{
    m_help->setVisible(!m_help->isVisible());
}

void Playtest::showTurn(const Events& events)
{
    const Run& run = m_session->run();
    for (const Event& happened : events) {
        const auto* attack = std::get_if<event::Attack>(&happened);
        log(narrate(happened, run),
            attack != nullptr && attack->target == CreatureId::Player ? QPalette::Link : QPalette::Text);
    }
    if (run.over()) {
        const QString text = run.outcome == Outcome::Exit
                                 ? tr("You reached the exit in %1 turns,\nwith %2 points and %3 gold.")
                                 : tr("You died after %1 turns,\nwith %2 points and %3 gold.");
        m_verdict->setText(text.arg(run.turn).arg(run.points).arg(run.inventory.gold));
        m_ending->show();
    }
}

void Playtest::log(const std::string& sentence, QPalette::ColorRole role)
{
    constexpr int mostLines = 300;
    const QString text = qt(sentence);
    // Holding a key against a wall should not fill the log.
    const bool repeats = role == QPalette::PlaceholderText && m_log->count() > 0
                         && m_log->item(m_log->count() - 1)->text() == text;
    if (text.isEmpty() || repeats) {
        return;
    }
    auto* line = new QListWidgetItem{text, m_log};
    line->setForeground(QGuiApplication::palette().color(role));
    line->setSizeHint({0, m_log->fontMetrics().height() + 3});
    if (m_log->count() > mostLines) {
        delete m_log->takeItem(0);
    }
    m_log->scrollToBottom();
}

} // namespace mattock
