#include "widgets/paint/paint_session.h"

#include "widgets/common/preset_lookup.h"
#include "widgets/common/strings.h"

namespace mattock {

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

void PaintSession::pickInk(Point cell)
{
    if (const Entity* entity = topEntityAt(m_piece->map, cell)) {
        setInk(*entity);
    } else if (m_piece->map.tiles.contains(cell)) {
        setInk(m_piece->map.tiles[cell]);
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
    std::string shown = wasOpen;
    bool replacedWhole = false;
    bool touchesPieces = false;
    Rect changed;
    for (const Edit& edit : patch) {
        if (const auto* paint = std::get_if<PaintEdit>(&edit);
            paint != nullptr && (fromHistory || paint->piece == shown)) {
            shown = paint->piece;
            changed = changed.united(paint->area());
        } else if (const auto* whole = std::get_if<PieceEdit>(&edit);
                   whole != nullptr && (fromHistory || (whole->before && whole->before->name == shown))) {
            shown = whole->after ? whole->after->name : shown;
            replacedWhole = true;
        }
        touchesPieces = touchesPieces || !std::holds_alternative<PresetEdit>(edit);
    }
    const std::vector<PiecePtr>& pieces = m_document.project().pieces;
    if (!m_document.project().findPiece(shown) && !pieces.empty()) {
        const auto next = std::ranges::lower_bound(pieces, shown, {}, &Piece::name);
        shown = (next == pieces.end() ? pieces.back() : *next)->name;
    }
    if (replacedWhole || shown != wasOpen) {
        open(shown);
    } else if (!changed.empty()) {
        m_piece = m_document.project().findPiece(shown);
        if (m_selection && !contains(m_piece->map.entities, *m_selection)) {
            select(std::nullopt);
        }
        Q_EMIT painted(changed);
    }
    if (fromHistory && touchesPieces) {
        Q_EMIT attentionWanted();
    }
}

} // namespace mattock
