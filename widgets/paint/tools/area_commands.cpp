#include "widgets/paint/tools/area_commands.h"

#include "generators/learn/style_fill.h"
#include "model/project/edits/placing.h"
#include "model/project/edits/reshaping.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/resize_dialog.h"
#include "widgets/paint/tools/clipboard.h"

namespace mattock {

namespace {

/// Empty if only what is there already fits.
PaintEdit fillingInStyle(const Piece& piece, const TileSet& tiles, const CellSet& cells, const Rng& rng,
                         const IsCancelled& isCancelled)
{
    // A few cells can easily come out as they were.
    constexpr int tries = 8;
    PaintEdit edit{.piece = piece.name};
    for (int attempt = 0; attempt < tries && edit.empty(); ++attempt) {
        for (const FilledCell& cell : filledInStyle(piece, tiles, cells, rng.fork(attempt), isCancelled)) {
            setCell(edit, piece.map, cell.at, cell.tile);
        }
    }
    return edit;
}

} // namespace

AreaCommands::AreaCommands(PaintSession& session, QMenu& menu)
    : m_session{session}, m_filling{[this](auto result) { finishFill(std::move(result)); }}
{
    const auto cancelFill = [this] { m_filling.cancel(); };
    connect(&session, &PaintSession::opened, this, cancelFill);
    connect(&session, &PaintSession::painted, this, cancelFill);
    connect(&session, &PaintSession::restyled, this, cancelFill);
    connect(&session, &PaintSession::cellsChanged, this, cancelFill);

    QMenu* group = menu.addMenu(tr("Selection"));
    const auto add = [&](const ActionLook& look, std::function<void()> command) {
        group->addAction(makeAction(this, look, [this, command = std::move(command)] {
            if (m_session.piece()) {
                command();
            }
        }));
    };
    add({"select_all", tr("Select all"), {}, {QKeySequence::SelectAll}}, [this] {
        Q_EMIT selectToolWanted();
        m_session.selectCells(CellSet{m_session.piece()->map.bounds()});
    });
    add({"select_none", tr("Select nothing"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
        [this] { m_session.selectCells({}); });
    add({"select_inverse", tr("Invert the selection")}, [this] {
        m_session.selectCells(CellSet{m_session.piece()->map.bounds()}.without(m_session.cells()));
    });
    add({"cut", tr("Cut"), {}, {QKeySequence::Cut}}, [this] {
        if (needSelection() && m_session.mayPaint()) {
            copy();
            m_session.clearSelection(tr("Cut"));
        }
    });
    add({"copy", tr("Copy"), "copy", {QKeySequence::Copy}}, [this] { copy(); });
    add({"paste", tr("Paste as a stamp"), {}, {QKeySequence::Paste}}, [this] { paste(); });
    add({"fill_in_style", tr("Fill in the style of the rest"), {}, {Qt::SHIFT | Qt::Key_F}},
        [this] { fillInStyle(); });
    group->addSeparator();
    add({"flip_x", tr("Flip left to right"), {}, {Qt::Key_X}}, [this] { turn({1}); });
    add({"flip_y", tr("Flip top to bottom"), {}, {Qt::Key_Y}}, [this] { turn({2}); });
    add({"rotate_right", tr("Rotate clockwise"), {}, {Qt::Key_Z}}, [this] { turn({5}); });
    add({"rotate_left", tr("Rotate anticlockwise"), {}, {Qt::SHIFT | Qt::Key_Z}}, [this] { turn({6}); });

    group = menu.addMenu(tr("Size"));
    add({"resize_piece", tr("Resize the piece…"), "resize", {Qt::CTRL | Qt::Key_R}},
        [this, &menu] { resizeByDialog(m_session, menu.parentWidget()); });
    add({"crop_to_selection", tr("Crop to the selection")}, [this] {
        if (needSelection()) {
            cropTo(m_session.cells().bounds());
        }
    });
    add({"trim_piece", tr("Trim the void away")}, [this] { cropTo(paintedArea(m_session.piece()->map)); });
}

bool AreaCommands::needSelection()
{
    if (m_session.cells().empty()) {
        Q_EMIT m_session.message(tr("Select some cells first, with R or W."));
    }
    return !m_session.cells().empty();
}

void AreaCommands::copy()
{
    const Map& map = m_session.piece()->map;
    const Stamp copied =
        m_session.lift(m_session.cells().empty() ? CellSet{map.bounds()} : m_session.cells());
    const Size size = copied.map.size();
    copyToClipboard(copied.map, m_session.document(), m_session.piece()->name);
    Q_EMIT m_session.message(
        (copied.isSprites ? tr("Copied %1×%2 cells of this layer.") : tr("Copied %1×%2 cells, also as text."))
            .arg(size.width)
            .arg(size.height));
}

void AreaCommands::paste()
{
    try {
        Stamp stamp{mapOnClipboard(m_session.document())};
        stamp.isSprites = m_session.row().isArt() && holdsOnlySprites(stamp.map);
        m_session.setInk(std::move(stamp), homeOfClipboard(m_session.document()));
        m_session.selectCells({});
        Q_EMIT brushWanted();
        Q_EMIT m_session.message(tr("Click to stamp it. X and Y flip it, and Z turns it."));
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.optionAdvice.clear();
        Q_EMIT m_session.message(tr("Nothing was pasted: %1.").arg(qt(describe(problem))));
    }
}

bool AreaCommands::turnEntity(Orientation orientation)
{
    const auto* ink = std::get_if<Entity>(&m_session.ink());
    if (m_painting && ink != nullptr && canTurn(*ink)) {
        m_session.setInk(turnedInPlace(*ink, orientation), m_session.inkHome());
        return true;
    }
    const Entity* selected = m_session.entity();
    if (selected == nullptr || !canTurn(*selected)
        || (m_painting && std::holds_alternative<Stamp>(m_session.ink()))) {
        return false;
    }
    Entity entity = turnedInPlace(*selected, orientation);
    if (entity.kind == kinds::oneWay) {
        // Facing along its wall, it would let everyone through.
        entity.facing =
            facingThrough(m_session.piece()->map, entity.at, opposite(selected->facing.value_or(Side::Down)));
    }
    const Rect map = m_session.piece()->map.bounds();
    entity.at = slidInto(entity.footprint(), map).corner();
    if (map.contains(entity.footprint())) {
        m_session.changeEntity(tr("Turn an entity"), entity);
    } else {
        Q_EMIT m_session.message(tr("Turned, it would not fit on the piece."));
    }
    return true;
}

void AreaCommands::turn(Orientation orientation)
{
    if (turnEntity(orientation)) {
        return;
    }
    const auto* stamp = std::get_if<Stamp>(&m_session.ink());
    const CellSet& cells = m_session.cells();
    if (stamp != nullptr && (cells.empty() || !m_selecting)) {
        m_session.setInk(Stamp{.map = stamp->map.oriented(orientation), .isSprites = stamp->isSprites},
                         m_session.inkHome());
    } else if (cells.count() == m_session.piece()->map.size().area() && !m_session.row().isArt()) {
        turnPiece(orientation);
    } else if (!cells.empty()) {
        SelectTool{m_session}.turn(orientation);
    } else {
        Q_EMIT m_session.message(
            tr("Select some cells with R, or right-drag to take them as a stamp, and then turn them."));
    }
}

void AreaCommands::turnPiece(Orientation orientation)
{
    Piece piece = *m_session.piece();
    piece.map = piece.map.oriented(orientation);
    m_session.changePiece(tr("Turn the piece"), std::move(piece));
    m_session.selectCells(CellSet{m_session.piece()->map.bounds()});
}

void AreaCommands::fillInStyle()
{
    if (m_session.row().isArt()) {
        Q_EMIT m_session.message(
            tr("This fills tiles, and an art layer is chosen. Choose the tiles in Layers."));
        return;
    }
    if (!needSelection()) {
        return;
    }
    Q_EMIT m_session.message(tr("Filling the selection… Esc cancels."));
    m_filling.start([piece = m_session.piece(), content = m_session.document().project().content,
                     cells = m_session.cells(), rng = Rng{++m_fills}](const IsCancelled& isCancelled) {
        return fillingInStyle(*piece, content->tiles, cells, rng, isCancelled);
    });
}

void AreaCommands::finishFill(LatestJob<PaintEdit>::ResultOrProblem result)
{
    if (const auto* problem = std::get_if<Problem>(&result)) {
        Q_EMIT m_session.message(
            tr("The rest of the piece is too little to learn from: %1.").arg(qt(problem->message)));
    } else if (std::get<PaintEdit>(result).empty()) {
        Q_EMIT m_session.message(tr("Nothing else fits there. Select more cells."));
    } else {
        m_session.apply(tr("Fill in the style of the rest"), std::get<PaintEdit>(std::move(result)));
        Q_EMIT m_session.message(tr("Filled in the style of the rest. Do it again for another result."));
    }
}

void AreaCommands::cropTo(Rect area)
{
    const Piece& piece = *m_session.piece();
    if (area == piece.map.bounds()) {
        Q_EMIT m_session.message(tr("There is nothing to cut away."));
    } else if (!isLargeEnough(area.size(), piece.kind)) {
        Q_EMIT m_session.message(tr("A piece must be at least 3×3."));
    } else {
        if (!area.contains(spriteArea(piece.map.art))) {
            Q_EMIT m_session.message(tr("Painted sprites were cut off too. Undo brings them back."));
        }
        m_session.changePiece(tr("Crop"), resized(piece, area));
    }
}

} // namespace mattock
