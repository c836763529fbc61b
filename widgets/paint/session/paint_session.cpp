#include "widgets/paint/session/paint_session.h"

#include "model/map/map_values.h"
#include "model/project/chunk_sizes.h"
#include "model/project/edits/starter_pieces.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/session/field_picker.h"
#include "widgets/paint/session/patch_effect.h"

namespace mattock {
PaintSession::PaintSession(Document& document, QObject* parent)
    : QObject{parent}, m_document{document}, m_picker{new FieldPicker{*this}}
{
    connect(&document, &Document::changed, this, &PaintSession::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_ink = TileId::Wall;
        m_sprites = noSprites();
        openFirst();
        chooseRow(LayerRow::tiles());
        Q_EMIT inkChanged();
        Q_EMIT restyled();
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
    m_chosen.clear();
    open(best == pieces.end() ? "" : (*best)->name);
}

void PaintSession::open(const std::string& name)
{
    const PiecePtr piece = m_document.project().findPiece(name);
    if (piece != m_piece || !piece) {
        const PiecePtr former = std::exchange(m_piece, piece);
        ++m_entityRevision;
        if (!contains(m_chosen, name)) {
            m_chosen = {name};
        }
        select({});
        selectCells({});
        followLayer(former);
        Q_EMIT opened();
    }
}

std::vector<PiecePtr> PaintSession::chosen() const
{
    std::vector<PiecePtr> pieces;
    for (const std::string& name : m_chosen) {
        if (PiecePtr piece = m_document.project().findPiece(name)) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

void PaintSession::choose(std::vector<std::string> names)
{
    m_chosen = std::move(names);
    select({});
    if (!m_piece || !contains(m_chosen, m_piece->name)) {
        open(std::string{m_chosen.front()});
    }
    Q_EMIT chosenChanged();
}

const ChunkCatalogue& PaintSession::chunks() const
{
    m_chunks.update(m_document.project());
    return m_chunks;
}

std::shared_ptr<const ThemeArt> PaintSession::art() const
{
    return m_document.snapshot()->artOf(m_piece ? m_piece->theme : std::string{});
}

Scene PaintSession::sceneOf(const PiecePtr& piece) const
{
    return {{piece, &piece->map},
            m_document.content().tiles,
            m_document.snapshot()->artOf(piece->theme),
            piece->map.art.seed.value_or(0)};
}

void PaintSession::selectCells(CellSet cells)
{
    m_cells = std::move(cells);
    Q_EMIT cellsChanged();
}

void PaintSession::select(Subject subject)
{
    if (subject != m_subject) {
        m_subject = std::move(subject);
        Q_EMIT selectionChanged();
    }
}

const NamedRegion* PaintSession::region() const
{
    const auto* index = std::get_if<RegionIndex>(&m_subject);
    const bool exists =
        index != nullptr && m_piece && static_cast<std::size_t>(*index) < m_piece->map.regions.size();
    return exists ? &m_piece->map.regions[static_cast<std::size_t>(*index)] : nullptr;
}

void PaintSession::changeEntity(const QString& title, const Entity& changed, const QString& gesture)
{
    PaintEdit edit = entity() != nullptr ? replaceEntity(*m_piece, *entity(), changed) : PaintEdit{};
    if (!edit.empty()) {
        m_subject = changed;
        apply(title, std::move(edit), gesture);
        Q_EMIT selectionChanged();
    }
}

void PaintSession::changeJoint(const QString& title, const std::function<void(Entity&)>& edit,
                               const QString& gesture)
{
    if (entity() != nullptr) {
        Entity changed = *entity();
        PaintEdit changes = changeJointMarkers(*m_piece, changed, edit);
        edit(changed);
        m_subject = std::move(changed);
        apply(title, std::move(changes), gesture);
        Q_EMIT selectionChanged();
    }
}

void PaintSession::changeChance(const QString& title, const Chance& changed)
{
    PaintEdit edit = paintCells(*m_piece, cellsWith(m_piece->map, *chance()), changed);
    m_subject = changed;
    apply(title, std::move(edit));
    Q_EMIT selectionChanged();
}

void PaintSession::changeRegion(const QString& title, const NamedRegion& changed, const QString& gesture)
{
    if (region() != nullptr) {
        std::vector<NamedRegion> regions = m_piece->map.regions;
        regions[region() - m_piece->map.regions.data()] = changed;
        apply(title, replaceRegions(*m_piece, std::move(regions)), gesture);
    }
}

void PaintSession::apply(const QString& title, PaintEdit edit, const QString& gesture)
{
    if (!edit.empty()) {
        m_removedSprites =
            m_removedSprites || std::ranges::any_of(edit.sprites, [](const SpriteChange& change) {
                return change.before != noSprite;
            });
        Patch patch;
        patch.emplace_back(std::move(edit));
        m_document.apply(title, std::move(patch), gesture);
    }
}

void PaintSession::changePiece(const QString& title, Piece changed, const QString& gesture)
{
    if (changed != *m_piece) {
        m_document.apply(title, {EditOf<Piece>{m_piece, std::make_shared<const Piece>(std::move(changed))}},
                         gesture);
    }
}

void PaintSession::addPieces(const QString& title, const std::vector<PiecePtr>& pieces)
{
    Patch patch;
    std::ranges::transform(pieces, std::back_inserter(patch),
                           [](const PiecePtr& piece) { return EditOf<Piece>{nullptr, piece}; });
    m_document.apply(title, std::move(patch));
    choose({pieces.front()->name});
}

void PaintSession::addPiece(Piece piece)
{
    piece.name = m_document.project().freeName<Piece>(piece.name);
    const QString title = tr("Add %1").arg(qt(piece.name));
    addPieces(title, {std::make_shared<const Piece>(std::move(piece))});
}

Size PaintSession::chunkSize() const
{
    return m_piece && m_piece->kind == PieceKind::Chunk ? m_piece->map.size()
                                                        : usualChunkSize(document().project());
}

void PaintSession::addChunk(Sides openings, DepthRange depths)
{
    Piece chunk = starterChunk(openings, "new-chunk", chunkSize());
    chunk.depths = depths;
    addPiece(std::move(chunk));
}

bool PaintSession::subjectRemains() const
{
    const Map& map = m_piece->map;
    return std::visit(
        Overloaded{[](std::monostate) { return true; },
                   [&map](const Entity& held) { return contains(entitiesAt(map, held.at), held); },
                   [this](RegionIndex) { return region() != nullptr; },
                   [&map](const Chance& held) { return !cellsWith(map, held).empty(); }},
        m_subject);
}

void PaintSession::followContent(const Patch& patch)
{
    if (!keepUpWith(m_ink, patch)) {
        m_ink = TileId::Wall;
    }
    keepUpWith(m_sprites, patch);
    if (renumbersTiles(patch)) {
        select({});
    }
}

void PaintSession::followSubject(const Patch& patch, bool fromHistory)
{
    if (!subjectRemains()) {
        const Entity* revised =
            fromHistory && entity() != nullptr ? revisedIn(patch, *entity(), *m_piece) : nullptr;
        select(revised != nullptr ? Subject{*revised} : Subject{});
    }
}

void PaintSession::follow(const Patch& patch, bool fromHistory)
{
    followContent(patch);
    const std::string wasOpen = m_piece ? m_piece->name : "";
    PatchEffect effect = effectOf(patch, wasOpen, false);
    // An undo or redo turns to the piece that it changed.
    if (fromHistory && !effect.any()) {
        effect = effectOf(patch, wasOpen, true);
    }
    const std::vector<PiecePtr>& pieces = m_document.project().pieces;
    if (!m_document.project().findPiece(effect.piece) && !pieces.empty()) {
        const auto next = std::ranges::lower_bound(pieces, effect.piece, {}, &Piece::name);
        effect.piece = (next == pieces.end() ? pieces.back() : *next)->name;
    }
    const bool restyles = std::ranges::any_of(patch, changesLook);
    if (effect.replacedWhole || effect.piece != wasOpen) {
        open(effect.piece);
    } else if (!effect.painted.empty()) {
        m_piece = m_document.project().findPiece(effect.piece);
        m_entityRevision += effect.changedEntities ? 1 : 0;
        followSubject(patch, fromHistory);
        Q_EMIT painted(effect.painted);
    }
    if (restyles) {
        // A change of kinds binds each piece to them afresh, with no edit of its own.
        m_piece = m_document.project().findPiece(effect.piece);
        ++m_entityRevision;
        if (auto* held = std::get_if<Entity>(&m_subject)) {
            bindKinds({held, 1}, m_document.content());
        }
        Q_EMIT restyled();
    }
    if (fromHistory && effect.any() && !restyles) {
        Q_EMIT attentionWanted();
        Q_EMIT revisited(effect.painted);
    }
}

} // namespace mattock
