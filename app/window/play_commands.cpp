#include "app/window/play_commands.h"

#include "model/disk/files.h"
#include "model/disk/output_guard.h"
#include "model/game/files/run_files.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/paint/paint_workspace.h"

#include <QDir>
#include <QFileDialog>

namespace mattock {

PlayCommands::PlayCommands(const Document& document, Playtest& playtest, QWidget& window,
                           std::function<Workspace&()> workspace)
    : m_document{document}, m_playtest{playtest}, m_window{window}, m_workspace{std::move(workspace)}
{
    m_actions = {
        makeAction(this, {"play", tr("&Play"), "play", {Qt::Key_F5}}, [this] { play(); }),
        makeAction(this, {"play_here", tr("Play from the p&ointer"), {}, {Qt::SHIFT | Qt::Key_F5}},
                   [this] { playFromPointer(); }),
        makeAction(this, {"open_replay", tr("Watch a replay…"), "open"}, [this] { chooseReplay(); })};
    connect(&playtest, &Playtest::saveWanted, this, &PlayCommands::saveReplay);
    connect(&playtest, &Playtest::freshStartWanted, this, &PlayCommands::startAfresh);
    connect(&playtest, &Playtest::setAside, this,
            [this] { Q_EMIT message(tr("Shift+F8 goes back to the run.")); });
}

void PlayCommands::play(std::optional<Point> from)
{
    if (m_playtest.session() != nullptr) {
        attempt(m_window, tr("This cannot be played."), [&] { m_playtest.restart(from); });
    } else {
        startAfresh(from);
    }
}

void PlayCommands::startAfresh(std::optional<Point> from)
{
    auto* paint = qobject_cast<PaintWorkspace*>(&m_workspace());
    const PiecePtr piece = paint != nullptr ? paint->session().piece() : nullptr;
    attempt(m_window, tr("This cannot be played."),
            [&] { m_playtest.start(m_workspace(), from, piece ? piece->name : ""); });
}

void PlayCommands::playFromPointer()
{
    if (const std::optional<Pointer> pointer = m_workspace().canvas().pointer()) {
        play(pointer->cell);
    } else {
        Q_EMIT message(tr("Point at the cell to start from, and press Shift+F5."));
    }
}

void PlayCommands::watch(Workspace& workspace, const Replay& replay, int step)
{
    attempt(m_window, tr("The replay cannot be watched."),
            [&] { m_playtest.watch(workspace, replay, step); });
}

void PlayCommands::chooseReplay()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Watch a replay"), {}, tr("Replays (*.json)"));
    if (!path.isEmpty()) {
        attempt(m_window, tr("The replay cannot be read."),
                [&] { watch(m_workspace(), readReplay(readJsonFile(path)), 0); });
    }
}

void PlayCommands::saveReplay()
{
    const QString path =
        QFileDialog::getSaveFileName(&m_window, tr("Save the replay"), "replay.json", tr("Replays (*.json)"));
    if (!path.isEmpty()) {
        attempt(m_window, tr("The replay was not saved."), [&] {
            requireFreeForOutput(path, {m_document.folder()});
            writeReadableFile(path, writeReplay(m_playtest.session()->timeline().replay()).file());
            Q_EMIT message(tr("Saved the replay as %1").arg(QDir::toNativeSeparators(path)));
        });
    }
}

} // namespace mattock
