#include "widgets/paint/paint_session.h"

#include "widgets/common/preset_lookup.h"
#include "widgets/common/strings.h"

namespace mattock {

namespace {

/// What a patch means for the canvas: which piece to show, and how much of it is new.
struct Effect {
    std::string piece;
    bool replacedWhole = false;
    Rect painted;
};

/// An undo or redo turns to the piece that it changed. Any other patch matters only if it touches the open
/// one.
Effect effectOf(const Patch& patch, const std::string& openPiece, bool fromHistory)
{
    Effect effect{openPiece};
    for (const Edit& edit : patch) {
        const auto* paint = std::get_if<PaintEdit>(&edit);
        const auto* whole = std::get_if<PieceEdit>(&edit);
        if (paint != nullptr && (fromHistory || paint->piece == effect.piece)) {
            effect.piece = paint->piece;
            effect.painted = effect.painted.united(paint->area());
        } else if (whole != nullptr
                   && (fromHistory || (whole->before && whole->before->name == effect.piece))) {
            effect.piece = whole->after ? whole->after->name : effect.piece;
            effect.replacedWhole = true;
        }
    }
    return effect;
}

} // namespace

PaintSession::PaintSession(Document& document, QObject* parent) : QObject{parent}, m_document{document}
{
    connect(&document, &Document::changed, this, &PaintSession::follow);
    connect(&document, &Document::replaced, this, [this] {
        setInk(TileId::Wall);
        openFirst();
    });
    openFirst();
}

void PaintSession::openFirst()
{
    // The richest chunk makes the best first sight of a project.
    const std::vector<PiecePtr>& pieces = m_document.project().pieces;
    const auto best = std::ranges::max_element(pieces, {}, [](const PiecePtr& piece) {
        return std::pair{piece->kind == PieceKind::Chunk, piece->map.entities.size()};
    });
    m_piece = nullptr;
    open(best == pieces.end() ? "" : (*best)->name);
}

void PaintSession::open(const std::string& name)
{
    const PiecePtr piece = m_document.project().findPiece(name);
    if (piece != m_piece || !piece) {
        m_piece = piece;
        select(std::nullopt);
        Q_EMIT opened();
    }
}

std::shared_ptr<const ThemeArt> PaintSession::artFor(PieceKind kind) const
{
    const Project& project = m_document.project();
    const auto preset = std::ranges::find_if(project.presets, [&](const Preset& each) {
        return kindBuiltBy(each) == kind && contains(project.themeNames(), each.theme);
    });
    return m_document.snapshot()->artOf(preset == project.presets.end() ? "" : preset->theme);
}

Scene PaintSession::sceneOf(const PiecePtr& piece) const
{
    return {{piece, &piece->map}, m_document.content().tiles, artFor(piece->kind)};
}

void PaintSession::setInk(Ink ink)
{
    m_ink = std::move(ink);
    Q_EMIT inkChanged();
}

void PaintSession::pickInk(Rect area)
{
    area = area.intersected(m_piece->map.bounds());
    if (area.size().area() > 1) {
        setInk(Stamp{m_piece->map.cropped(area, TileId::Void)});
    } else if (!area.empty()) {
        const Entity* entity = topEntityAt(m_piece->map, area.corner());
        setInk(entity != nullptr ? Ink{*entity} : Ink{m_piece->map.tiles[area.corner()]});
    }
}

void PaintSession::select(std::optional<Entity> entity)
{
    if (entity != m_selection) {
        m_selection = std::move(entity);
        Q_EMIT selectionChanged();
    }
}

void PaintSession::changeSelection(const QString& title, const Entity& changed, const QString& gesture)
{
    PaintEdit edit = m_selection ? replaceEntity(*m_piece, *m_selection, changed) : PaintEdit{};
    if (!edit.empty()) {
        m_selection = changed;
        apply(title, std::move(edit), gesture);
        Q_EMIT selectionChanged();
    }
}

void PaintSession::apply(const QString& title, PaintEdit edit, const QString& gesture)
{
    if (!edit.empty()) {
        m_document.apply(title, {std::move(edit)}, gesture);
    }
}

void PaintSession::changePiece(const QString& title, Piece changed, const QString& gesture)
{
    if (changed != *m_piece) {
        m_document.apply(title, {PieceEdit{m_piece, std::make_shared<const Piece>(std::move(changed))}},
                         gesture);
    }
}

void PaintSession::addPieces(const QString& title, const std::vector<PiecePtr>& pieces)
{
    Patch patch;
    std::ranges::transform(pieces, std::back_inserter(patch),
                           [](const PiecePtr& piece) { return PieceEdit{nullptr, piece}; });
    m_document.apply(title, std::move(patch));
    open(pieces.front()->name);
}

void PaintSession::removePiece()
{
    const QString name = qt(m_piece->name);
    m_document.apply(tr("Delete %1").arg(name), {PieceEdit{m_piece, nullptr}});
    Q_EMIT message(tr("Deleted %1. Undo brings it back.").arg(name));
}

void PaintSession::follow(const Patch& patch, bool fromHistory)
{
    const std::string wasOpen = m_piece ? m_piece->name : "";
    Effect effect = effectOf(patch, wasOpen, fromHistory);
    const std::vector<PiecePtr>& pieces = m_document.project().pieces;
    if (!m_document.project().findPiece(effect.piece) && !pieces.empty()) {
        const auto next = std::ranges::lower_bound(pieces, effect.piece, {}, &Piece::name);
        effect.piece = (next == pieces.end() ? pieces.back() : *next)->name;
    }
    if (effect.replacedWhole || effect.piece != wasOpen) {
        open(effect.piece);
    } else if (!effect.painted.empty()) {
        m_piece = m_document.project().findPiece(effect.piece);
        if (m_selection && !contains(m_piece->map.entities, *m_selection)) {
            select(std::nullopt);
        }
        Q_EMIT painted(effect.painted);
    }
    if (fromHistory && (effect.replacedWhole || !effect.painted.empty())) {
        Q_EMIT attentionWanted();
    }
}

} // namespace mattock
