#include "tests/benchmarks/window/stage.h"

#include "model/project/edits/document_edits.h"
#include "tests/benchmarks/window/material.h"
#include "widgets/common/document/latest_job.h"

#include <QApplication>
#include <QEventLoop>
#include <QTimer>
#include <QWheelEvent>

namespace mattock::test {

void PaintCounter::awaitAfter(const std::function<void()>& cause) const
{
    const int before = m_paints;
    cause();
    QCoreApplication::processEvents();
    for (const QDeadlineTimer patience{std::chrono::seconds{10}}; m_paints == before;) {
        if (patience.hasExpired()) {
            throw std::runtime_error{"the widget was never painted"};
        }
        QCoreApplication::processEvents();
    }
}

bool PaintCounter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    m_paints += event->type() == QEvent::Paint ? 1 : 0;
    return false;
}

Stage::Stage()
{
    restoreCanvasSize();
}

void Stage::restoreCanvasSize()
{
    // The docks take a share of what is added, so it takes a few tries.
    constexpr int mostTries = 20;
    settle();
    for (int tries = 0; canvas().size() != canvasSize; ++tries) {
        if (tries == mostTries) {
            throw std::runtime_error{"the canvas cannot be brought to its size"};
        }
        window().resize(window().size() + canvasSize - canvas().size());
        settle();
    }
}

void Stage::useOwnArt()
{
    const std::shared_ptr<const Theme> theme = project().theme({});
    const auto paint = [&theme](Piece& piece) { addArtLayers(piece.map, theme->name); };
    window().document().apply(
        "Use own art",
        changingEach(project(), paint,
                     {EditOf<Theme>{theme, std::make_shared<const Theme>(ownArtTheme(*theme))}}));
    m_hasOwnArt = true;
    restoreCanvasSize();
}

void Stage::openLevel(Map cells)
{
    if (m_hasOwnArt) {
        addArtLayers(cells, project().theme({})->name);
    }
    session().addPiece({.name = "measured", .kind = PieceKind::Level, .map = std::move(cells)});
    restoreCanvasSize();
}

void Stage::turnWheel(QPoint eighthsOfADegree, Qt::KeyboardModifiers modifiers)
{
    const QPointF middle = canvas().rect().center();
    QWheelEvent event{middle,
                      canvas().mapToGlobal(middle),
                      {},
                      eighthsOfADegree,
                      Qt::NoButton,
                      modifiers,
                      Qt::NoScrollPhase,
                      false};
    QCoreApplication::sendEvent(&canvas(), &event);
}

void runEventsFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void settle()
{
    // A job's result may start another.
    for (int quietRounds = 0; quietRounds < 3;) {
        runEventsFor(std::chrono::milliseconds{2});
        quietRounds = workerPool().activeThreadCount() == 0 ? quietRounds + 1 : 0;
    }
}

} // namespace mattock::test
