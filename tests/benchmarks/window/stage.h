#pragma once

#include "tests/benchmarks/support/measures.h"
#include "tests/support/window/studio.h"

namespace mattock::test {

/// Counts how often a widget is painted.
class PaintCounter : public QObject {
public:
    explicit PaintCounter(QWidget& widget) { widget.installEventFilter(this); }

    /// Does `cause`, and returns once the widget has been painted.
    void awaitAfter(const std::function<void()>& cause) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int m_paints = 0;
};

/// The real window in its Paint workspace, with a canvas of 1920×1080 pixels.
class Stage : public Studio {
public:
    static constexpr QSize canvasSize{1920, 1080};

    Stage();

    PaintSession& session() { return find<PaintWorkspace>("paint").session(); }
    /// Gives the default theme sprites of 32 pixels, and every piece four art layers, those opened later too.
    void useOwnArt();
    void openLevel(Map cells);
    /// Does `cause`, and returns once the canvas has been painted.
    void redraw(const std::function<void()>& cause) { m_paints.awaitAfter(cause); }
    /// Turns the wheel over the middle of the canvas. With Ctrl it zooms.
    void turnWheel(QPoint eighthsOfADegree, Qt::KeyboardModifiers modifiers = {});
    /// Where a position in the canvas lies in the window.
    QPoint place(QPoint inCanvas) { return canvas().mapTo(&window(), inCanvas); }
    /// After a bar has come or gone.
    void restoreCanvasSize();

private:
    PaintCounter m_paints{canvas()};
    bool m_hasOwnArt = false;
};

/// Runs the event loop, asleep while nothing happens.
void runEventsFor(std::chrono::milliseconds time);
/// Returns once no job is left in the background.
void settle();

/// Registers a benchmark that makes just so many passes, since setting a window up takes far longer than one.
template <class Run, class... Arguments>
void addPasses(const std::string& name, int passes, Run run, const Arguments&... arguments)
{
    addBenchmark(name, run, arguments...)->Iterations(passes)->UseRealTime();
}

} // namespace mattock::test
