#pragma once

#include "model/project/painting.h"
#include "widgets/common/document.h"

namespace mattock {

/// What the Paint workspace's tools and panels share: the open piece, the ink, and the selected entity.
class PaintSession : public QObject {
    Q_OBJECT

public:
    explicit PaintSession(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    /// Null where the library is empty.
    const PiecePtr& piece() const { return m_piece; }
    void open(const std::string& name);
    /// The art that a piece of this kind is painted in: that of the first preset that uses the kind.
    std::shared_ptr<const ThemeArt> artFor(PieceKind kind) const;
    Scene sceneOf(const PiecePtr& piece) const;

    const Ink& ink() const { return m_ink; }
    void setInk(Ink ink);
    /// Takes several cells as a stamp; of one cell, its entity or else its tile.
    void pickInk(Rect area);

    const std::optional<Entity>& selection() const { return m_selection; }
    void select(std::optional<Entity> entity);
    void changeSelection(const QString& title, const Entity& changed, const QString& gesture = {});

    /// Does nothing if the edit is empty.
    void apply(const QString& title, PaintEdit edit, const QString& gesture = {});
    /// Replaces the open piece with a changed copy of itself.
    void changePiece(const QString& title, Piece changed, const QString& gesture = {});
    /// Adds pieces and opens the first.
    void addPieces(const QString& title, const std::vector<PiecePtr>& pieces);
    void removePiece();

Q_SIGNALS:
    /// Another piece is open, or this one has been replaced whole.
    void opened();
    void painted(mattock::Rect cells);
    void inkChanged();
    void selectionChanged();
    void attentionWanted();
    void message(const QString& text);

private:
    void openFirst();
    void follow(const Patch& patch, bool fromHistory);

    Document& m_document;
    PiecePtr m_piece;
    Ink m_ink = TileId::Wall;
    std::optional<Entity> m_selection;
};

} // namespace mattock
