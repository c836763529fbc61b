#include "widgets/paint/area_commands.h"

#include "widgets/common/controls.h"
#include "widgets/common/strings.h"
#include "widgets/paint/clipboard.h"

namespace mattock {

AreaCommands::AreaCommands(PaintSession& session, SelectTool& selection, QMenu& menu)
    : m_session{session}, m_selection{selection}
{
    const auto add = [&](const ActionLook& look, std::function<void()> command) {
        menu.addAction(makeAction(this, look, [this, command = std::move(command)] {
            if (m_session.piece()) {
                command();
                Q_EMIT changed();
            }
        }));
    };
    menu.addSeparator();
    add({"select_all", tr("Select all"), {}, {QKeySequence::SelectAll}}, [this] {
        Q_EMIT selectToolWanted();
        m_selection.select(m_session.piece()->map.bounds());
    });
    add({"cut", tr("Cut"), {}, {QKeySequence::Cut}}, [this] {
        copy();
        m_selection.erase();
    });
    add({"copy", tr("Copy"), "copy", {QKeySequence::Copy}}, [this] { copy(); });
    add({"paste", tr("Paste as a stamp"), {}, {QKeySequence::Paste}}, [this] { paste(); });
    add({"flip_x", tr("Flip left to right"), {}, {Qt::Key_X}}, [this] { turn({1}); });
    add({"flip_y", tr("Flip top to bottom"), {}, {Qt::Key_Y}}, [this] { turn({2}); });
    add({"rotate_right", tr("Rotate clockwise"), {}, {Qt::Key_Z}}, [this] { turn({5}); });
    add({"rotate_left", tr("Rotate anticlockwise"), {}, {Qt::SHIFT | Qt::Key_Z}}, [this] { turn({6}); });
}

void AreaCommands::copy()
{
    const Map& map = m_session.piece()->map;
    const Rect area = m_selection.area().empty() ? map.bounds() : m_selection.area();
    copyToClipboard(map.cropped(area, TileId::Void), m_session.document().content().tiles);
    Q_EMIT m_session.message(tr("Copied %1×%2 cells, also as text.").arg(area.width).arg(area.height));
}

void AreaCommands::paste()
{
    try {
        m_session.setInk(Stamp{mapOnClipboard(m_session.document().content())});
        Q_EMIT brushWanted();
        Q_EMIT m_session.message(tr("Click to stamp it. X and Y flip it, and Z turns it."));
    } catch (const Failure& failure) {
        // The rest of such a message is advice for the command line.
        Q_EMIT m_session.message(
            tr("Nothing was pasted: %1.").arg(qt(failure.what()).section("; name its tile", 0, 0)));
    }
}

void AreaCommands::turn(Orientation orientation)
{
    if (!m_selection.area().empty()) {
        m_selection.turn(orientation);
    } else if (const auto* stamp = std::get_if<Stamp>(&m_session.ink())) {
        m_session.setInk(Stamp{stamp->map.oriented(orientation)});
    } else {
        Q_EMIT m_session.message(
            tr("Select some cells with R, or right-drag to take them as a stamp, and then turn them."));
    }
}

} // namespace mattock
